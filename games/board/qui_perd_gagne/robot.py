"""How a position of qui perd gagne looks to a robot."""

from games.kit.boards.damier.board import Board
from games.robots.alphabeta import WIN, Limits
from games.robots.damier import DamierRobot, DamierTree

LEVELS = {
    1: Limits(1, 100, blur=40),
    2: Limits(6, 20_000, blur=5),
    3: Limits(30, 65_000, selective=True),
}


class GiveawayTree(DamierTree):
    def stuck(self, position: Board) -> int:
        return WIN

    def estimate(self, position: Board) -> int:
        return 10 * (position.enemy.bit_count() - position.own.bit_count())


class GiveawayRobot(DamierRobot):
    tree = GiveawayTree
    levels = LEVELS
