"""Where a flick lands, and the exact odds of each force."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from itertools import product
from typing import NamedTuple

START = 30
BOWL = 2  # its radius
IN = 0  # the distance of a jeton in the bowl
FORCES = range(1, 11)


class Odds(NamedTuple):
    short: int
    inside: int
    far: int


def jump(force: int, up: int, down: int) -> int:
    """`up` and `down` are two dice of `force` + 1 faces: a harder flick scatters more."""
    return 3 * force + up - down


def result(left: int) -> str:
    """By the distance that the jump leaves, which is negative beyond the centre."""
    return "short" if left > BOWL else "far" if left < -BOWL else "inside"


def rests_at(left: int) -> int:
    return {"short": left, "inside": IN, "far": START}[result(left)]


@cache
def landings(distance: int, force: int) -> Mapping[int, int]:
    """In how many ways, out of (force + 1)², a flick leaves each distance."""
    dice = product(range(1, force + 2), repeat=2)
    return Counter(distance - jump(force, up, down) for up, down in dice)


@cache
def ways(distance: int, force: int) -> Odds:
    counted = landings(distance, force).items()
    return Odds(*(sum(n for left, n in counted if result(left) == name) for name in Odds._fields))


@cache
def percents(distance: int, force: int) -> Odds:
    """Rounded so as to total 100. What is possible is never 0, since 1 in 121 rounds up."""
    shares = [round(100 * count / (force + 1) ** 2) for count in ways(distance, force)]
    misses = 0 if shares[0] >= shares[2] else 2
    shares[misses] += 100 - sum(shares)
    return Odds(*shares)


def sensible(distance: int) -> list[int]:
    """The forces that are not sure to go too far."""
    return [force for force in FORCES if percents(distance, force).far < 100]


def likeliest(distance: int) -> int:
    """The force with the best chance of the bowl, the lowest among equals."""
    return max(FORCES, key=lambda force: odds_of_the_bowl(distance, force))


@cache
def odds_of_the_bowl(distance: int, force: int) -> float:
    return ways(distance, force).inside / (force + 1) ** 2
