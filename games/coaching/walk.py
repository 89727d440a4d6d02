"""Going through a record again."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from games.core.record import Entry, Kind
from games.core.referee import Position, Referee

T = TypeVar("T")


class Made(NamedTuple):
    line: int
    before: Position
    entry: Entry


def walk(referee: Referee, entries: Iterable[Entry], since: int = 0) -> list[Made]:
    """The entries from a line on, less those that were taken back."""
    at, _ = referee.start()
    stood: list[Made] = []
    for line, entry in enumerate(entries):
        if entry.kind is Kind.TAKEBACK:
            while stood.pop().entry[:2] != (Kind.MOVE, entry.seat):
                pass
        else:
            stood.append(Made(line, at, entry))
        at, _ = referee.apply(at, entry)
    return [made for made in stood if made.line >= since]


def spread(items: Sequence[T], most: int) -> list[T]:
    """All the items, or so many of them at even steps."""
    count = min(most, len(items))
    return [items[n * len(items) // count] for n in range(count)]
