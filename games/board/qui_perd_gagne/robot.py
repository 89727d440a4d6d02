"""How a position of qui perd gagne looks to a robot."""

from games.kit.boards.damier.board import Board
from games.robots.alphabeta import WIN, Effort
from games.robots.damier import DamierTree

EFFORTS = {1: Effort(1, 100, blur=40), 2: Effort(6, 20_000, blur=5), 3: Effort(30, 200_000)}


class GiveawayTree(DamierTree):
    def stuck(self, position: Board) -> int:
        return WIN

    def estimate(self, position: Board) -> int:
        return 10 * (position.enemy.bit_count() - position.own.bit_count())
