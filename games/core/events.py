"""What happened: the narration, whom it concerns, and the jetons that came and went."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from games.core.texts.text import Fact, Seat, Text, named_in


class Cash(NamedTuple):
    """Jetons brought to the table, or taken from it if negative. Seat None is the house."""

    seat: Seat | None
    amount: int


@dataclass(frozen=True, init=False, slots=True)
class Event:
    """One line of narration. It is public unless it is addressed `to` some seats."""

    text: Text
    to: tuple[Seat, ...] | None
    cash: tuple[Cash, ...]
    touched: tuple[Seat, ...] | None  # see `about`
    for_all: bool  # see `for_all`
    in_full: Text | None  # see `spelt_out`

    def __init__(
        self,
        key: str,
        /,
        *,
        to: Iterable[Seat] | None = None,
        cash: Iterable[Cash] = (),
        **facts: Fact,
    ) -> None:
        object.__setattr__(self, "text", Text(key, **facts))
        object.__setattr__(self, "to", None if to is None else tuple(to))
        object.__setattr__(self, "cash", tuple(cash))
        object.__setattr__(self, "touched", None)
        object.__setattr__(self, "for_all", False)
        object.__setattr__(self, "in_full", None)

    @classmethod
    def of(cls, text: Text) -> "Event":
        return cls(text.key, to=None, cash=(), **dict(text.facts))

    @property
    def key(self) -> str:
        return self.text.key

    def reaches(self, seat: Seat | None) -> bool:
        return self.to is None or seat in self.to

    def concerns(self, seats: Collection[Seat]) -> bool:
        """Whether it touches one of these seats: those that it names, or all if it names none."""
        touched = self.to or self.touched
        if touched is None:
            touched = tuple(named_in(self.text)) or tuple(seats)
        return any(seat in seats for seat in touched)

    def about(self, *seats: Seat) -> "Event":
        """Whose cards, pieces or jetons it touches, where those are not whom it names."""
        return self._with("touched", seats)

    def but(self, **facts: Fact) -> "Event":
        """The same line with some of its facts changed."""
        return self._with("text", Text(self.key, **{**dict(self.text.facts), **facts}))

    def spelt_out(self, text: Text) -> "Event":
        """The same line with nothing abridged, for the text form and the replay."""
        return self if text == self.text else self._with("in_full", text)

    def _with(self, field: str, value: object) -> "Event":
        twin = object.__new__(Event)
        for name in self.__slots__:
            object.__setattr__(twin, name, value if name == field else getattr(self, name))
        return twin


def for_all(events: Iterable[Event]) -> list[Event]:
    """The end of a deal and the start of the next, which every reader is told."""
    return [event._with("for_all", True) for event in events]
