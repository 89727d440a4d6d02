"""Level 1 bets on the look of its dice, and 2 on their odds.

Level 3 also reads the others' throws and bids, and bluffs.
"""

from functools import cache
from math import fsum, prod
from typing import Any

from games.core import Chance, Seat
from games.dice.bidou.scale import ORDER, PLACES, kind
from games.dice.bidou.state import BID, FOLD, HOLD, Betting, View
from games.kit.dice.faces import Dice, throws
from games.kit.dice.rethrows import RETHROW, THROWS
from games.kit.dice.three_dice import STOP
from games.robots import Effort, Robot, Unit, Values, unweighed

_ODDS = dict(throws(3))
_BELOW = {dice: sum(_ODDS[other] for other in ORDER[PLACES[dice] :]) for dice in ORDER}
# The share of throws that a hand must beat to be worth keeping, by rethrows left: that is the mean
# of what the rethrows would bring, 1/2 with one and 5/8 with two.
KEEP_FROM = (0, 1 / 2, 5 / 8)


class BidouRobot(Robot[View]):
    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[Any]:
        hand, betting = view.hand, view.state.betting
        if effort.level == 1:
            return unweighed(_by_the_look(view, chance))
        if betting:
            return _bets(view, betting, effort.level, chance)
        return Values({STOP: beats(hand.dice), RETHROW: KEEP_FROM[hand.left]}, Unit.ODDS)


def _by_the_look(view: View, chance: Chance) -> str:
    dice, betting = view.hand.dice, view.state.betting
    named = kind(dice) != "points"
    if not betting:
        return STOP if named or sum(dice) > 9 else RETHROW
    if betting.bid:
        return HOLD if named or chance.below("hold", 3) else FOLD
    return _bidding(1 + chance.below("stake", min(view.state.ceiling, 4)))


def _bidding(stake: int) -> str:
    return f"{BID} {stake}"


def beats(dice: Dice) -> float:
    """The share of throws that a hand beats, a tie counting half."""
    return _BELOW[dice] + _ODDS[dice] / 2


def _keeps(dice: Dice, left: int) -> bool:
    return beats(dice) >= KEEP_FROM[left]


def _bets(view: View, betting: Betting, level: int, chance: Chance) -> Values[Any]:
    state, bid = view.state, betting.bid
    wins, loses = showdown(view, betting, level)
    share = min(1, (wins - loses) * (1.6 if level == 3 else 1))
    stake = max(1, round(state.ceiling * share))
    if stake <= bid:
        # Holding may also cost the rival the whole stake, which folding never does.
        held = (wins * (level == 3) - loses) * bid
        return Values({HOLD: held, FOLD: -betting.fold_cost}, Unit.ESTIMATE)
    nearness = {other: -abs(other - stake) for other in range(bid + 1, state.ceiling + 1)}
    values = Values(nearness, Unit.RANK, name=_bidding)
    bluffs = level == 3 and not bid and loses > 0.6 and chance.below("bluff", 10) == 0
    return values.swayed_to(max(1, round(state.ceiling / 2))) if bluffs else values


def showdown(view: View, betting: Betting, level: int = 3) -> tuple[float, float]:
    """The chances of holding the best hand, and the worst, which alone pays."""
    rivals = [seat for seat in view.state.still_in if seat != view.seat]
    beaten_by = [_beaten_by(view, betting, seat, level) for seat in rivals]
    return prod(1 - odds for odds in beaten_by), prod(beaten_by)


def _beaten_by(view: View, betting: Betting, rival: Seat, level: int) -> float:
    if level == 2:
        return _stronger(view.hand.dice, range(1, THROWS + 1), 0)
    made = view.state.hands[rival].throws
    boldness = betting.staked.get(rival, 0) / view.state.ceiling
    return _stronger(view.hand.dice, range(made, made + 1), round(3 * boldness))


@cache
def _stronger(mine: Dice, counts: range, boldness: int) -> float:
    """The chance that a sensible rival, who stopped after so many throws, has the better hand."""
    weights = {
        dice: _ODDS[dice]
        * (0.1 + _BELOW[dice] ** boldness)
        * sum(_REACHES[made] * (0.1 + _keeps(dice, THROWS - made)) for made in counts)
        for dice in ORDER
    }
    above = fsum(weights[dice] for dice in ORDER[: PLACES[mine] - 1]) + weights[mine] / 2
    return above / fsum(weights.values())


_REACHES = {1: 1, 2: KEEP_FROM[2], 3: KEEP_FROM[2] * KEEP_FROM[1]}  # each throw, how often
