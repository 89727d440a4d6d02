"""Deciding in the dark: deal the unseen cards many times, and try every choice in each deal."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from hashlib import shake_128
from math import fsum, sqrt
from operator import mod, sub
from statistics import fmean
from struct import unpack
from typing import Generic, TypeVar

from games.core import Chance
from games.robots import Effort, Unit, Values

C = TypeVar("C")
W = TypeVar("W")

_FEWEST = 4
_DOUBT = 1.5  # standard errors
_BEATEN = 2.0  # standard errors behind the best, from which a choice is tried no more
_HEATS = 8
_FEWEST_IN_A_HEAT = 12


@dataclass(frozen=True)
class Worlds(Generic[W]):
    count: int
    deal: Callable[[int], W]

    def __len__(self) -> int:
        return self.count

    def __iter__(self) -> Iterator[W]:
        return map(self.deal, range(self.count))

    def heats(self) -> Iterator[list[W]]:
        """A few at a time, so that a question that is settled early costs no more."""
        size = max(_FEWEST_IN_A_HEAT, self.count // _HEATS)
        for start in range(0, self.count, size):
            yield [self.deal(number) for number in range(start, min(start + size, self.count))]


class _Quick(Chance):
    """One hash for all the draws of a label. They are uneven by a few parts in a billion."""

    def numbers(self, label: str, bounds: Sequence[int]) -> tuple[int, ...]:
        digest = shake_128(self._key + label.encode()).digest(8 * len(bounds))
        return tuple(map(mod, unpack(f"<{len(bounds)}Q", digest), bounds))


def worlds(
    imagine: Callable[[Chance], W], budget: int, effort: Effort, chance: Chance
) -> Worlds[W]:
    """As many imagined deals as the budget allows. Each is dealt when it is first needed."""
    key = chance.below("worlds", 2**128).to_bytes(16)
    dealt = cache(lambda number: imagine(_Quick(key + number.to_bytes(4))))
    return Worlds(max(_FEWEST, effort.scaled(budget)), dealt)


def fractions(chance: Chance, how_many: int) -> list[float]:
    """Numbers from 0 to just under 1, by the hundred: coarser than `Chance`'s, and far cheaper."""
    key = chance.below("fractions", 2**64).to_bytes(8)
    return [n / 2**16 for n in unpack(f"<{how_many}H", shake_128(key).digest(2 * how_many))]


def means(
    choices: Iterable[C],
    imagined: Worlds[W],
    value: Callable[[W, C], float],
    priced: Collection[C] = (),
) -> dict[C, float]:
    """Each choice's mean value. All meet the same deals, so that their luck cancels out.

    A choice that is clearly beaten drops out, unless it is `priced`, and is valued by how far
    behind it then was.
    """
    running: dict[C, list[float]] = {choice: [] for choice in choices}
    order, dropped = list(running), []
    for heat, deals in enumerate(imagined.heats()):
        for choice, results in running.items():
            results += [value(world, choice) for world in deals]
        best = max(running, key=lambda choice: fsum(running[choice]))
        for choice in [each for each in running if each != best and each not in priced]:
            gain, error = _gain(running[choice], running[best])
            # Choices that have never differed yet may do so in a rare deal.
            if gain + _BEATEN * error < 0 or (not error and heat >= 2):
                dropped.append((choice, best, gain))
                del running[choice]
        if len(running) == 1:
            break
    values = {choice: fmean(results) for choice, results in running.items()}
    for choice, best, gain in reversed(dropped):
        values[choice] = values[best] + gain
    return {choice: values[choice] for choice in order}


def beyond_doubt(
    choices: Sequence[C],
    imagined: Worlds[W],
    value: Callable[[W, C], float],
    unit: Unit,
    priced: Collection[C] = (),
) -> Values[C]:
    """Each choice's mean gain over the first, which stays unless luck cannot explain that gain.

    For games whose play-outs are mostly luck, where the best mean is often a worse move than a
    good rule of thumb's. A choice that is not on its way to such a gain drops out.
    """
    usual: list[float] = []
    running: dict[C, list[float]] = {choice: [] for choice in choices[1:]}
    gained, doubts = {choices[0]: 0.0}, {}
    for deals in imagined.heats():
        usual += [value(world, choices[0]) for world in deals]
        bar = _DOUBT * min(1, 2 * len(usual) / len(imagined) - 0.6)
        for choice, results in tuple(running.items()):
            results += [value(world, choice) for world in deals]
            gained[choice], error = _gain(results, usual)
            doubts[choice] = -_DOUBT * error
            if gained[choice] < bar * error and choice not in priced:
                del running[choice]
        if not running:
            break
    return Values(gained, unit, leanings=doubts)


def _gain(results: Sequence[float], others: Sequence[float]) -> tuple[float, float]:
    """The mean lead over other results in the same deals, and its standard error."""
    gains = list(map(sub, results, others))
    mean = fmean(gains)
    return mean, sqrt(
        fsum((gain - mean) ** 2 for gain in gains) / max(len(gains) - 1, 1) / len(gains)
    )
