"""Level 1 takes any points, 2 plays for this coup's, and 3 for the whole turn's."""

from collections.abc import Callable
from math import exp

from games.dice.mille.state import State, points
from games.kit.dice.faces import Dice
from games.robots import Unit, Values, unweighed
from games.robots.keeping import Keeper, ThreeDiceRobot

MEAN_TURN = 288.8  # with the best rethrows, and no target


class MilleRobot(ThreeDiceRobot[State]):
    """Points past the target count for nothing."""

    def keeps(self, state: State, level: int) -> Values[Dice]:
        hand = state.hand
        if level == 1:
            return unweighed(hand.dice if points(hand.dice) else hand.dice[2:])
        worth: Callable[[int, int], float] = min if level == 2 else _worth
        keeper = Keeper(lambda dice, _: worth(points(dice), state.need), most=hand.most)
        return Values(keeper.values(hand.dice, hand.left), Unit.POINTS)


def _worth(scored: int, need: int) -> float:
    """The points, and the rest of the turn that they keep alive, as far as the target."""
    if not scored or scored >= need:
        return min(scored, need)
    return scored + MEAN_TURN * (1 - exp((scored - need) / MEAN_TURN))
