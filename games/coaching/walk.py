"""Going through a record again."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from games.core.record import Entry
from games.core.referee import Position, Referee

T = TypeVar("T")


def walk(referee: Referee, entries: Iterable[Entry]) -> Iterator[tuple[Position, Entry]]:
    """Each entry, with the position that it was made in."""
    at, _ = referee.start()
    for entry in entries:
        yield at, entry
        at, _ = referee.apply(at, entry)


def spread(items: Sequence[T], most: int) -> list[T]:
    """All the items, or so many of them at even steps."""
    count = min(most, len(items))
    return [items[n * len(items) // count] for n in range(count)]
