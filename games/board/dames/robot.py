"""The dames robot. A pion is worth about 100."""

from games.board.dames.horizon import Horizon
from games.board.dames.judgement import estimate
from games.kit.boards.damier.board import Board
from games.robots.alphabeta import Limits
from games.robots.budget import Budget
from games.robots.damier import DamierRobot, DamierTree

LEVELS = {
    1: Limits(1, 200, blur=260),
    2: Limits(6, 15_000, blur=12),
    3: Limits(30, 80_000, selective=True),
}


class DamesTree(DamierTree):
    margin = 25

    def estimate(self, position: Board) -> int:
        return estimate(position.own, position.enemy, position.dames, position.side)

    def at_the_horizon(
        self, position: Board, depth: int, alpha: int, beta: int, budget: Budget
    ) -> int | None:
        return Horizon(self._ways, budget).value(position, depth, alpha, beta)


class DamesRobot(DamierRobot):
    tree = DamesTree
    levels = LEVELS
