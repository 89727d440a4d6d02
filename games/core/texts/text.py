"""What a game says, before any language: a message key and its facts."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

Seat: TypeAlias = int


@dataclass(frozen=True, slots=True)
class Who:
    """A seat, which reads as its player's name."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Quoted:
    """Text that a player wrote. It is escaped wherever it is shown."""

    text: str


@dataclass(frozen=True, slots=True)
class Joined:
    """Facts set side by side. A plain tuple reads as a list instead: "a, b and c"."""

    separator: str
    parts: tuple["Fact", ...]


@dataclass(frozen=True, slots=True)
class Sided:
    """A place on a board that each side numbers its own way: as `seat` has it, and as the other."""

    seat: Seat
    own: "Fact"
    other: "Fact"


_NAMES: dict[tuple[str, ...], tuple[str, ...]] = {}


@dataclass(frozen=True, init=False, slots=True)
class Text:
    """A sentence to be made later, in its reader's language.

    The key `yams.scores` names the message `scores` of `yams.fr.ftl` and `yams.en.ftl`, and
    `yams.scores.short` one of its attributes.
    """

    key: str
    # Not as pairs: the texts of a table's events are most of the memory that it takes.
    names: tuple[str, ...]
    values: tuple["Fact", ...]

    def __init__(self, key: str, /, **facts: "Fact") -> None:
        names = tuple(facts)
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "names", _NAMES.setdefault(names, names))
        object.__setattr__(self, "values", tuple(facts.values()))

    @property
    def facts(self) -> tuple[tuple[str, "Fact"], ...]:
        return tuple(zip(self.names, self.values, strict=True))

    def __repr__(self) -> str:
        """Lessons' and lengths' fingerprints are taken from it."""
        return f"Text(key={self.key!r}, facts={self.facts!r})"

    def __getitem__(self, name: str) -> "Fact":
        return dict(self.facts)[name]

    def number(self, name: str) -> int:
        fact = self[name]
        if not isinstance(fact, int):
            raise TypeError(f"{self.key}: {name} is not a number")
        return fact


Fact: TypeAlias = "int | str | Who | Quoted | Joined | Sided | Text | tuple[Fact, ...]"
Words: TypeAlias = Text | Joined | Quoted | Who | str


def joined(separator: str, parts: Iterable[Fact]) -> Joined:
    return Joined(separator, tuple(parts))


def whos(seats: Iterable[Seat]) -> tuple[Who, ...]:
    return tuple(Who(seat) for seat in seats)


def named_in(fact: Fact) -> Iterator[Seat]:
    """The seats whose names are said."""
    if isinstance(fact, Who):
        yield fact.seat
    elif isinstance(fact, Text):
        for part in fact.values:
            yield from named_in(part)
    elif isinstance(fact, Joined | tuple):
        for part in fact.parts if isinstance(fact, Joined) else fact:
            yield from named_in(part)
