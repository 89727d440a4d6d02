"""Games of so many manches (deals), in each of which the aim is to empty one's hand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self, TypeVar

from games.core import Event, Option, Outcome, Seat, Text, ranks_by
from games.kit.cards.family import hand_lines
from games.kit.cards.hands import HandGame, HandState, HandView
from games.kit.seats import by_seat

PASS = "passe"
PASS_SPELLINGS = "passer pass skip"


def manches_option(default: int, most: int) -> Option:
    return Option("manches", str(default), numbers=range(1, most + 1), texts="shedding")


@dataclass(frozen=True, kw_only=True)
class Table:
    """All that is public. A game adds its own."""

    manches: int
    totals: tuple[int, ...]
    turn: Seat
    manche: int = 1
    scored: tuple[int, ...] = ()  # in the last manche that was finished
    over: bool = False

    def counted(self, points: Sequence[int]) -> Self:
        """Once a manche is scored: on to the next, or over."""
        totals = tuple(map(sum, zip(self.totals, points, strict=True)))
        over = self.manche == self.manches
        manche = self.manche + (not over)
        return replace(self, totals=totals, scored=tuple(points), manche=manche, over=over)

    @property
    def progress(self) -> Text:
        return Text("shedding.manche", number=self.manche, of=self.manches)


S = TypeVar("S", bound=HandState[Any])
V = TypeVar("V", bound=HandView[Any])


def dealt(table: Table, event: Event) -> Event:
    """The line of a deal, which is given the manche's number as `$manche`."""
    return event.but(manche=Text("shedding.opening", number=table.manche, of=table.manches))


class SheddingGame(HandGame[S, V]):
    """It keeps the totals and ends the game. A game gives the play and a `Table`: see président."""

    penalties: ClassVar[bool] = False
    """Whether the lowest total wins."""

    def scores(self, state: S) -> tuple[int, ...]:
        table: Table = state.table
        return table.totals

    def outcome(self, state: S) -> Outcome | None:
        table: Table = state.table
        if not table.over:
            return None
        ranks = ranks_by([-total if self.penalties else total for total in table.totals])
        reason = Text("shedding.over", count=table.manches, penalties=self.penalties)
        return Outcome(ranks, table.totals, reason)

    def on_last_deal(self, state: S) -> S | None:
        table: Table = state.table
        last = replace(state, table=replace(table, manches=table.manche))
        return last if table.manche < table.manches else None

    def status(self, view: V) -> Sequence[Text]:
        table: Table = view.table
        if table.over or table.manche == 1:
            return []
        facts = {"at": table.progress, "totals": by_seat(table.totals)}
        return [Text("shedding.totals", penalties=self.penalties, **facts)]

    def describe(self, view: V) -> Sequence[Text]:
        """A game sets its own lines before these."""
        return [*hand_lines(view.hand, view.sizes), *self.status(view)]
