"""What a seat sees, and what it is told."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import ClassVar, Generic, TypeVar, final

from games.core.chance import Chance
from games.core.events import Event
from games.core.outcome import Outcome
from games.core.texts.text import Seat, Text

S = TypeVar("S")
V = TypeVar("V")


class Views(ABC, Generic[S, V]):
    id: ClassVar[str]
    secrets: ClassVar[Sequence[str]] = ()
    """The fields of the state, such as `deal.hands`, that some seat may not see: see `imagine`."""
    hands: ClassVar[bool] = False
    """Whether each seat has something of its own to look at, which goes by DM."""

    @abstractmethod
    def view(self, state: S, seat: Seat | None) -> V:
        """All that the seat has seen, and nothing else. Seat None is a spectator."""

    def imagine(self, view: V, chance: Chance) -> S:
        """A full state that fits the view. Every game with `secrets` supplies it."""
        raise NotImplementedError(f"{type(self).__name__} has no secrets")

    def in_private(self, view: V) -> bool:
        """Whether the controls now belong on each player's own panel. Given a spectator's view.

        If not, the board carries the spectator's prompt: that of whoever is to move.
        """
        return self.hands

    @abstractmethod
    def describe(self, view: V) -> Sequence[Text]:
        """The view in lines of text: enough to play without the picture."""

    def facing(self, view: V) -> Seat | None:
        """Where each side numbers the board its own way, the seat whose numbers this view shows."""
        return None

    def tell_score(self, view: V, score: int) -> Text | None:
        """A final score in words; or None, where it would only be mistaken for the result."""
        return Text(f"{self.id}.score", score=score)

    def status(self, view: V) -> Sequence[Text]:
        """A line or two to set beside the picture, for what it cannot say."""
        return ()

    @final
    def recap(self, events: Sequence[Event]) -> Sequence[Event]:
        """What a reader has missed. The table's own lines, such as a leave, all stay in place."""
        told: list[Event] = []
        for of_the_table, group in groupby(events, lambda event: event.key.startswith("core.")):
            run = list(group)
            told += run if of_the_table else self.sum_up(run)
        return told

    def sum_up(self, events: Sequence[Event]) -> Sequence[Event]:
        """Join this game's events that read better as one line. They may begin mid-turn.

        Leave nothing out for length: the chat does, and knows whom each line `concerns`.
        """
        return events

    def search(self, view: V) -> Callable[[], object] | None:
        """Slow work that showing this view takes, such as finding a hint. It keeps its result.

        The table runs it off the event loop first, so that the texts and prompt are quick.
        """
        return None

    def export(
        self, state: S, outcome: Outcome | None, names: Sequence[str], day: str
    ) -> tuple[str, str] | None:
        """A file that other programs read, as its extension and text: `("pgn", ...)`.

        Anyone may ask for it at any time, so it holds no secret. `outcome` is the match's, which
        knows of forfeits and agreed draws. `names` has one name a seat, as its player wrote it.
        `day` is when the game began, as `2026-03-01`, or empty.
        """
        return None
