"""Deciding in the dark: deal the unseen cards many times, and try every choice in each deal."""

from collections.abc import Callable, Iterable, Sequence
from hashlib import shake_128
from math import sqrt
from struct import unpack
from typing import TypeVar

from games.core import Chance
from games.robots import Effort, Unit, Values

C = TypeVar("C")
W = TypeVar("W")

_FEWEST = 4
_DOUBT = 1.5  # standard errors


def worlds(imagine: Callable[[Chance], W], budget: int, effort: Effort, chance: Chance) -> list[W]:
    """As many imagined deals as the budget allows."""
    count = max(_FEWEST, effort.scaled(budget))
    return [imagine(chance.derive(f"world/{number}")) for number in range(count)]


def fractions(chance: Chance, how_many: int) -> list[float]:
    """Numbers from 0 to just under 1, by the hundred: coarser than `Chance`'s, and far cheaper."""
    key = chance.below("fractions", 2**64).to_bytes(8)
    return [n / 2**16 for n in unpack(f"<{how_many}H", shake_128(key).digest(2 * how_many))]


def means(
    choices: Iterable[C], imagined: Sequence[W], value: Callable[[W, C], float]
) -> dict[C, float]:
    """Each choice's mean value. All meet the same deals, so that their luck cancels out."""
    return {
        choice: sum(value(world, choice) for world in imagined) / len(imagined)
        for choice in dict.fromkeys(choices)
    }


def beyond_doubt(
    choices: Sequence[C], imagined: Sequence[W], value: Callable[[W, C], float], unit: Unit
) -> Values[C]:
    """Each choice's mean gain over the first, which stays unless luck cannot explain that gain.

    For games whose play-outs are mostly luck, where the best mean is often a worse move than a
    good rule of thumb's.
    """
    usual = [value(world, choices[0]) for world in imagined]
    gained, doubts = {choices[0]: 0.0}, {}
    for choice in choices[1:]:
        gains = [value(world, choice) - base for world, base in zip(imagined, usual, strict=True)]
        gained[choice] = mean = sum(gains) / len(gains)
        variance = sum((gain - mean) ** 2 for gain in gains) / (len(gains) - 1)
        doubts[choice] = -_DOUBT * sqrt(variance / len(gains))
    return Values(gained, unit, leanings=doubts)
