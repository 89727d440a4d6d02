"""Deciding in the dark: deal the unseen cards many times, and try every choice in each deal."""

from collections.abc import Callable, Iterable, Sequence
from hashlib import shake_128
from math import sqrt
from struct import unpack
from typing import TypeVar

from games.core import Chance
from games.core.effort import scaled

C = TypeVar("C")
W = TypeVar("W")

_FEWEST = 4
_DOUBT = 1.5  # standard errors


def worlds(imagine: Callable[[Chance], W], chance: Chance, budget: int) -> list[W]:
    """As many imagined deals as the budget allows."""
    count = max(_FEWEST, scaled(budget))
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


def best_on_average(
    choices: Iterable[C], imagined: Sequence[W], value: Callable[[W, C], float]
) -> tuple[C, float]:
    """The choice with the best mean value, the first of equals, and that value."""
    return max(means(choices, imagined, value).items(), key=lambda tried: tried[1])


def best_beyond_doubt(
    choices: Sequence[C], imagined: Sequence[W], value: Callable[[W, C], float]
) -> C:
    """The first choice, unless another does better than the luck of these deals would explain.

    For games whose play-outs are mostly luck, where the best mean is often a worse move than a
    good rule of thumb's.
    """
    usual = [value(world, choices[0]) for world in imagined]
    sure_gains = {choices[0]: 0.0}
    for choice in choices[1:]:
        gains = [value(world, choice) - base for world, base in zip(imagined, usual, strict=True)]
        mean = sum(gains) / len(gains)
        variance = sum((gain - mean) ** 2 for gain in gains) / (len(gains) - 1)
        sure_gains[choice] = mean - _DOUBT * sqrt(variance / len(gains))
    return max(sure_gains, key=sure_gains.__getitem__)
