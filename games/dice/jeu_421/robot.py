"""Level 1 always chases 4-2-1, 2 plays for a good hand, and 3 for the round as it stands."""

from functools import cache
from math import fsum

from games.dice.jeu_421.scale import BEST, Scale
from games.dice.jeu_421.state import State
from games.kit.dice.faces import Dice, throws
from games.kit.dice.rethrows import THROWS
from games.robots import Unit, Values, unweighed
from games.robots.keeping import Keeper, ThreeDiceRobot

_RANKS_A_JETON = 10  # places in the order of hands that one more jeton of value is worth
_LEAVING = 4  # what going out is worth, in jetons


class QuatreVingtEtUnRobot(ThreeDiceRobot[State]):
    """Level 2's values are in places in the order of hands, and level 3's in jetons."""

    def keeps(self, state: State, level: int) -> Values[Dice]:
        hand = state.hand
        if level == 1:
            return unweighed(tuple(face for face in BEST if face in hand.dice))
        keeper = _for_a_good_hand(state.scale) if level == 2 else _for_jetons(state)
        return Values(keeper.values(hand.dice, hand.left), Unit.ESTIMATE)


@cache
def _for_a_good_hand(scale: Scale) -> Keeper:
    return Keeper(lambda dice, _: scale.rank(dice) + _RANKS_A_JETON * scale.value(dice))


@cache
def _likely(scale: Scale, limit: int) -> tuple[tuple[int, int, float], ...]:
    """The rank, value and chance of each hand of a sensible player, lowest first."""
    odds = dict.fromkeys(sorted(dict(throws(3)), key=scale.rank), 0.0)
    for (dice, _), chance in _for_a_good_hand(scale).endings(limit).items():
        odds[dice] += chance
    return tuple((scale.rank(dice), scale.value(dice), odds[dice]) for dice in odds)


def _for_jetons(state: State) -> Keeper:
    now, scale = state.round, state.scale
    made = [scale.rank(hand.dice) for hand in now.made.values()]
    to_come = len(now.order) - len(now.hands)
    mine = state.held[now.turn]
    theirs = max(state.held[seat] for seat in now.order if seat != now.turn)

    def all_within(low: int, high: int, likely: tuple[tuple[int, int, float], ...]) -> float:
        """The chance that every other hand ranks from `low` to `high`."""
        if not all(low <= rank <= high for rank in made):
            return 0
        return float(fsum(odds for _, _, odds in likely[low : high + 1]) ** to_come)

    def worth(dice: Dice, left: int) -> float:
        # By stopping early, the leader leaves the others fewer throws.
        likely = _likely(scale, state.hand.limit if made else THROWS - left)
        rank, given = scale.rank(dice), min(scale.value(dice), mine)
        wins = (all_within(0, rank - 1, likely) + all_within(0, rank, likely)) / 2
        taken = fsum(
            min(value, theirs)
            * (all_within(rank + 1, top, likely) - all_within(rank + 1, top - 1, likely))
            for top, value, _ in likely[rank + 1 :]
        )
        tied_last = all_within(rank, 55, likely) - all_within(rank + 1, 55, likely)
        return wins * (given + _LEAVING * (given == mine)) - taken - tied_last

    return Keeper(worth)
