"""How a game is likely to end: by the network while dames can be hit, then by counting."""

from functools import cache
from itertools import accumulate
from math import exp, fsum, sqrt
from operator import mul
from typing import NamedTuple

from games.kit.boards.tablier.board import HOME, OFF, Side, all_home, all_off, side_of
from games.kit.dice.faces import throws
from games.race.backgammon import network
from games.race.backgammon.state import BACK, in_contact, throw_of

_FEW = 4  # dames a side, whose ending is worked out throw by throw
_NOBODY = side_of([])
# In pips. Dice are wasted on a dame that is deep in its home, and on each quarter still to leave.
_WASTE = (0.1, 0.15, 0.3, 0.6, 1.2, 2.2)
_TO_GET_HOME = [HOME - n + 0.7 * ((OFF - 1 - n) // 6) + 2 * (n < BACK) for n in range(HOME)]
_TO_GET_OFF = [
    *(cost + OFF - HOME + _WASTE[0] for cost in _TO_GET_HOME),
    *(OFF - n + waste for n, waste in enumerate(_WASTE, HOME)),
]
_HALF_A_THROW = 4


class Chances(NamedTuple):
    """A side's odds. Those of a `gammon` are part of a `win`'s. A backgammon counts as a gammon."""

    win: float
    gammon: float
    gammoned: float

    @property
    def of_the_other(self) -> "Chances":
        return Chances(1 - self.win, self.gammoned, self.gammon)


def chances(thrower: Side, other: Side) -> Chances:
    """Those of the side that is about to throw."""
    if all_off(other):
        return Chances(0, 0, not thrower[OFF])
    if is_last_throws(thrower, other):
        lasts = [1, *(max(0, 1 - done) for done in accumulate(_throws_left(other)))]
        return Chances(min(1, sum(map(mul, _throws_left(thrower), lasts))), 0, 0)
    win, gammon, gammoned = (network.outputs if in_contact(thrower, other) else _race)(
        thrower, other
    )
    return Chances(
        win, 0 if other[OFF] else min(gammon, win), 0 if thrower[OFF] else min(gammoned, 1 - win)
    )


def is_last_throws(one: Side, other: Side) -> bool:
    return all(sum(side[:OFF]) <= _FEW and all_home(side) for side in (one, other))


def _race(thrower: Side, other: Side) -> list[float]:
    own, theirs = (fsum(map(mul, side, _TO_GET_OFF)) for side in (thrower, other))
    # To save the gammon, a side must get home and then bear one dame off.
    own_save, their_save = (3 + fsum(map(mul, side, _TO_GET_HOME)) for side in (thrower, other))
    return [_beats(own, theirs), _beats(own, their_save), 1 - _beats(own_save, theirs)]


def _beats(pips: float, rivals: float) -> float:
    """Kleinman's rule for the side to throw, on a logistic curve, whose tails never reach 0."""
    return 1 / (1 + exp(2.4 * (pips - rivals - _HALF_A_THROW) / sqrt(max(4, pips + rivals - 4))))


@cache
def _throws_left(side: Side) -> tuple[float, ...]:
    """The odds that a side is off in one throw, in two, and so on, if it plays for the fewest."""
    odds = [0.0] * 3 * _FEW
    for dice, share in throws(2):
        results = throw_of(side, _NOBODY, dice).results
        if any(map(all_off, results)):
            odds[0] += share
        else:
            later = min(map(_throws_left, results), key=lambda each: sum(map(mul, each, range(99))))
            odds[1:] = [now + share * then for now, then in zip(odds[1:], later, strict=False)]
    return tuple(odds)
