"""All chance, drawn from a seed so that a record replays for ever."""

import hmac
from collections.abc import Iterator, Sequence
from itertools import count
from typing import TypeVar

T = TypeVar("T")

_DRAWS = 2**256


class Chance:
    """Draws named by a label, such as `deal/3`. The same label always gives the same draws.

    Draw number n of a label is HMAC-SHA256(key, "<label>/<n>"), read as a big-endian integer.
    Nothing is remembered between calls, so a refused move, or the order in which simultaneous
    answers arrive, cannot change a draw. A game never uses a label twice.
    """

    def __init__(self, key: bytes) -> None:
        self._key = key

    def derive(self, label: str) -> "Chance":
        """Independent chance, from which nothing of this one can be learnt."""
        return Chance(hmac.digest(self._key, f"{label}/key".encode(), "sha256"))

    def numbers(self, label: str, bounds: Sequence[int]) -> tuple[int, ...]:
        """For each bound, a uniform number from 0 up to but excluding it."""
        draws = self._draws(label)
        return tuple(_below(bound, draws) for bound in bounds)

    def below(self, label: str, bound: int) -> int:
        return self.numbers(label, [bound])[0]

    def dice(self, label: str, how_many: int, faces: int = 6) -> tuple[int, ...]:
        return tuple(number + 1 for number in self.numbers(label, [faces] * how_many))

    def pick(self, label: str, items: Sequence[T]) -> T:
        return items[self.below(label, len(items))]

    def shuffled(self, label: str, items: Sequence[T]) -> tuple[T, ...]:
        left = list(items)
        return tuple(left.pop(place) for place in self.numbers(label, range(len(left), 0, -1)))

    def _draws(self, label: str) -> Iterator[int]:
        for counter in count():
            yield int.from_bytes(hmac.digest(self._key, f"{label}/{counter}".encode(), "sha256"))


def _below(bound: int, draws: Iterator[int]) -> int:
    # The last, incomplete run of `bound` values would favour the low numbers.
    limit = _DRAWS - _DRAWS % bound
    while (draw := next(draws)) >= limit:
        pass
    return draw % bound
