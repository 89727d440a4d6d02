"""Tuples that hold one value a seat."""

from collections.abc import Iterable
from typing import TypeVar

from games.core import Seat, Who, Words, joined

T = TypeVar("T")


def put(values: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def round_from(seat: Seat, players: int) -> list[Seat]:
    """Every seat in order of play, starting with this one."""
    return [(seat + step) % players for step in range(players)]


def tally(counts: Iterable[int]) -> tuple[Words, ...]:
    """For a sentence: `Alice 3, Bob 0 and Chloé 1`."""
    return tuple(joined(" ", (Who(seat), count)) for seat, count in enumerate(counts))


def by_seat(counts: Iterable[int]) -> Words:
    """After a colon: `Alice 3, Bob 0, Chloé 1`."""
    return joined(", ", tally(counts))
