"""A robot that follows the hints, and slips now and then."""

from games.core import Chance
from games.robots import Effort, Robot, Unit, Values, unweighed
from games.solo.taquin import solver
from games.solo.taquin.tray import State

SLIPS_IN_100 = {1: 20, 2: 4, 3: 0}  # by level


class TaquinRobot(Robot[State]):
    """A push is worth minus the slides that the present stage takes if it begins so."""

    def weigh(self, view: State, effort: Effort, chance: Chance) -> Values[int]:
        sliding = view.tray.sliding
        if chance.below("slip", 100) < SLIPS_IN_100[effort.level]:
            return unweighed(chance.pick("pion", sliding))
        hint = solver.hint(view.tray)
        # The search proves only that no other push is quicker.
        others = [pion for pion in sliding if pion != hint.pion]
        return Values(dict.fromkeys((hint.pion, *others), -hint.moves), Unit.POINTS, others)
