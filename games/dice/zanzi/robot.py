"""Level 1 keeps aces and sixes, 2 plays for the highest hand, and 3 to take the manche."""

from functools import cache
from math import fsum

from games.dice.zanzi.state import Scale, State, is_zanzi
from games.kit.dice.faces import Dice, throws
from games.kit.dice.rethrows import THROWS
from games.robots import Unit, Values, unweighed
from games.robots.keeping import Keeper, ThreeDiceRobot


class ZanziRobot(ThreeDiceRobot[State]):
    """Level 2's values are in places in the order of hands."""

    def keeps(self, state: State, level: int) -> Values[Dice]:
        hand = state.hand
        if level == 1:
            high = tuple(face for face in hand.dice if face in (1, 6))
            stops = is_zanzi(hand.dice) or len(high) > 1
            return unweighed(hand.dice if stops else high or hand.dice[2:])
        if level == 2:
            return Values(
                _for_rank(state.scale, hand.most).values(hand.dice, hand.left), Unit.ESTIMATE
            )
        return Values(_for_the_manche(state).values(hand.dice, hand.left), Unit.ODDS)


@cache
def _for_rank(scale: Scale, most: int) -> Keeper:
    order = sorted({scale.merit(dice) for dice, _ in throws(3)})
    return Keeper(lambda dice, _: order.index(scale.merit(dice)), most=most)


@cache
def _likely(scale: Scale, most: int, limit: int) -> tuple[tuple[int, float], ...]:
    """The merit and chance of each hand of a sensible player."""
    endings = _for_rank(scale, most).endings(limit)
    return tuple((scale.merit(dice, made), odds) for (dice, made), odds in endings.items())


def _for_the_manche(state: State) -> Keeper:
    now, hand = state.round, state.hand
    to_beat, to_come = max(state.merits.values(), default=0), len(now.order) - len(now.hands)

    def wins(dice: Dice, left: int) -> float:
        made = hand.limit - left
        merit = state.scale.merit(dice, made)
        limit = THROWS if not now.capped else hand.limit if now.made else made
        likely = _likely(state.scale, hand.most, limit)
        above_one = fsum(odds * _beats(merit, other) for other, odds in likely)
        return float(_beats(merit, to_beat) * above_one**to_come)

    return Keeper(wins, most=hand.most)


def _beats(merit: int, other: int) -> float:
    return 0.5 if merit == other else merit > other
