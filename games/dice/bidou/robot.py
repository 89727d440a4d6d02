"""Level 1 bets on the look of its dice, and 2 on their odds.

Level 3 also reads the others' throws and bids, and bluffs.
"""

from functools import cache
from math import prod

from games.core import Chance, Seat
from games.dice.bidou.scale import ORDER, PLACES, kind
from games.dice.bidou.state import BID, FOLD, HOLD, Betting, View
from games.kit.dice.faces import Dice, throws
from games.kit.dice.rethrows import RETHROW, THROWS
from games.kit.dice.three_dice import STOP

_ODDS = dict(throws(3))
_BELOW = {dice: sum(_ODDS[other] for other in ORDER[PLACES[dice] :]) for dice in ORDER}
# The share of throws that a hand must beat to be worth keeping, by rethrows left: that is the mean
# of what the rethrows would bring, 1/2 with one and 5/8 with two.
_KEEP_FROM = (0, 1 / 2, 5 / 8)


def choose(view: View, level: int, chance: Chance) -> str:
    hand, betting = view.hand, view.state.betting
    named = kind(hand.dice) != "points"
    if not betting:
        good = named or sum(hand.dice) > 9 if level == 1 else _keeps(hand.dice, hand.left)
        return STOP if good else RETHROW
    if level == 1:
        if betting.bid:
            return HOLD if named or chance.below("hold", 3) else FOLD
        return f"{BID} {1 + chance.below('stake', min(view.state.ceiling, 4))}"
    return _bet(view, betting, level, chance)


def _keeps(dice: Dice, left: int) -> bool:
    return _BELOW[dice] + _ODDS[dice] / 2 >= _KEEP_FROM[left]


def _bet(view: View, betting: Betting, level: int, chance: Chance) -> str:
    state, bid = view.state, betting.bid
    rivals = [seat for seat in state.still_in if seat != view.seat]
    beaten_by = [_beaten_by(view, betting, seat, level) for seat in rivals]
    loses = prod(beaten_by)  # only the worst hand pays
    wins = prod(1 - odds for odds in beaten_by)
    bluff = level == 3 and not bid and loses > 0.6 and chance.below("bluff", 10) == 0
    share = 0.5 if bluff else min(1, (wins - loses) * (1.6 if level == 3 else 1))
    stake = max(1, round(state.ceiling * share))
    if stake > bid:
        return f"{BID} {stake}"
    # Holding may also cost the rival the whole stake, which folding never does.
    return HOLD if (loses - wins * (level == 3)) * bid <= betting.fold_cost else FOLD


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
    above = sum(weights[dice] for dice in ORDER[: PLACES[mine] - 1]) + weights[mine] / 2
    return above / sum(weights.values())


_REACHES = {1: 1, 2: _KEEP_FROM[2], 3: _KEEP_FROM[2] * _KEEP_FROM[1]}  # each throw, how often
