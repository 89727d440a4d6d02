"""All that one seat knows of a match."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from games.core.outcome import Outcome
from games.core.texts.text import Seat

V = TypeVar("V")


@dataclass(frozen=True)
class Scene(Generic[V]):
    """The game's own view, with what only `Match` knows: a forfeit ends a game from outside."""

    game: str
    seat: Seat | None
    view: V
    waiting: tuple[Seat, ...]
    absent: tuple[Seat, ...]
    outcome: Outcome | None
