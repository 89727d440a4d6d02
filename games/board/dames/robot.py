"""The dames robot. A pion is worth about 100."""

from games.board.dames.horizon import DEEPEST, Horizon
from games.board.dames.judgement import estimate
from games.kit.boards.damier.board import Board
from games.kit.boards.damier.state import State
from games.robots.alphabeta import Limits
from games.robots.budget import Budget
from games.robots.damier import DamierRobot, DamierTree

LEVELS = {
    1: Limits(1, 200, blur=260),
    2: Limits(6, 15_000, blur=12),
    3: Limits(30, 36_000, selective=True),
}


class DamesTree(DamierTree):
    margin = 15
    reduces_from = DEEPEST + 1

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._horizon = Horizon(self._ways)

    def estimate(self, position: Board) -> int:
        return estimate(position.own, position.enemy, position.dames, position.side)

    def at_the_horizon(
        self, position: Board, depth: int, alpha: int, beta: int, budget: Budget
    ) -> int | None:
        if depth > DEEPEST or (position.dames and depth > 1):
            return None
        horizon, (white, black, dames, side) = self._horizon, position
        own, enemy, horizon.visited = (black, white, 0) if side else (white, black, 0)
        value = horizon.value(own, enemy, dames, side, depth, alpha, beta)
        budget.left -= horizon.visited // 2  # they are that much quicker
        return value


class DamesRobot(DamierRobot):
    tree = DamesTree
    levels = LEVELS
