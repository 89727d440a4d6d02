"""Jacquet's robot, which also chooses what a matador earns."""

from typing import Any

from games.core import Chance
from games.kit.boards.duel import Sight
from games.kit.boards.tablier.jacquet import State
from games.kit.dice.faces import throws
from games.race.matador.rules import RETHROW, is_choosing, privileges
from games.robots import Effort, Unit, Values
from games.robots.jacquet import JacquetRobot, merit


class MatadorRobot(JacquetRobot):
    def weigh(self, view: Sight[State], effort: Effort, chance: Chance) -> Values[Any]:
        state = view.state
        if not is_choosing(state):
            return super().weigh(view, effort, chance)
        offers = privileges(state)
        if effort.level == 1:
            return Values({move: sum(dice) for move, dice in offers.items()}, Unit.RANK)

        def worth(dice: tuple[int, ...]) -> float:
            if not dice:
                return sum(odds * worth(thrown[::-1]) for thrown, odds in throws(2))
            return max(merit(state, result) for result in state.throw(dice).results)

        # A new throw seldom beats a doublet picked at will, so only level 3 works it out.
        weighed = [move for move in offers if move != RETHROW or effort.level == 3] or [RETHROW]
        return Values({move: worth(offers[move]) for move in weighed}, Unit.ESTIMATE)
