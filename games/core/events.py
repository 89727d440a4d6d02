"""What happened: the narration, and the jetons that came and went."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from games.core.texts.text import Fact, Seat, Text


class Cash(NamedTuple):
    """Jetons brought to the table, or taken from it if negative. Seat None is the house."""

    seat: Seat | None
    amount: int


LINES_IN_SIGHT = 8  # of a narration, the chat is sure to show the last so many


@dataclass(frozen=True, init=False)
class Event:
    """One line of narration. It is public unless it is addressed `to` some seats."""

    text: Text
    to: tuple[Seat, ...] | None
    cash: tuple[Cash, ...]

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

    @property
    def key(self) -> str:
        return self.text.key

    def reaches(self, seat: Seat | None) -> bool:
        return self.to is None or seat in self.to
