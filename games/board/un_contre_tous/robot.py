"""How a position of un contre tous looks to a robot."""

from games.kit.boards.damier.board import WHITE, Board
from games.robots.alphabeta import Limits
from games.robots.damier import DamierRobot, DamierTree

LEVELS = {
    1: Limits(1, 100, blur=500),
    2: Limits(6, 20_000, blur=10),
    3: Limits(30, 70_000, selective=True),
}


class FeedingTree(DamierTree):
    def stuck(self, position: Board) -> int:
        return _for_mover(position, 100)

    def estimate(self, position: Board) -> int:
        # While the manche lasts, White can hope to give most of the rest away.
        return _for_mover(position, 30)


def _for_mover(position: Board, each: int) -> int:
    burden = each * position.white.bit_count()
    return -burden if position.side == WHITE else burden


class FeedingRobot(DamierRobot):
    tree = FeedingTree
    levels = LEVELS
