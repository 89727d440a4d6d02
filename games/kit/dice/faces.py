"""Dice as they are typed, shown and kept."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import factorial, prod
from typing import TypeAlias

Dice: TypeAlias = tuple[int, ...]
"""Faces in rising order: the order of the dice never matters."""


def in_order(faces: Iterable[int]) -> Dice:
    return tuple(sorted(faces))


def spelt(dice: Dice) -> str:
    return "-".join(map(str, dice))


def high_first(dice: Dice) -> str:
    """As a hand of three is called out: `4-2-1`."""
    return spelt(dice[::-1])


def hands(numbers: str) -> tuple[Dice, ...]:
    """The hands that a list such as `421 111` names."""
    return tuple(in_order(map(int, number)) for number in numbers.split())


def read_dice(typed: str) -> Dice | None:
    """The faces in `1 1 5`, `1-1-5`, `115` or `le 1 et le 5`; None if anything else is there."""
    if not re.fullmatch(r"(?:[1-6\s,;+-]|\b(?:et|and|les?|the)\b)*", typed):
        return None
    return in_order(int(face) for face in typed if face.isdigit())


def without(dice: Dice, taken: Dice) -> Dice | None:
    """The dice left once some are taken up; None if those are not all there."""
    if Counter(taken) - Counter(dice):
        return None
    return in_order((Counter(dice) - Counter(taken)).elements())


@cache
def parts(dice: Dice) -> tuple[Dice, ...]:
    """Every different handful of these dice, from none to all."""
    handfuls = (part for size in range(len(dice) + 1) for part in combinations(dice, size))
    return tuple(dict.fromkeys(handfuls))


@cache
def throws(how_many: int) -> tuple[tuple[Dice, float], ...]:
    """Every different throw of so many dice, with its probability."""
    return tuple(
        (dice, factorial(how_many) / prod(map(factorial, Counter(dice).values())) / 6**how_many)
        for dice in combinations_with_replacement(range(1, 7), how_many)
    )
