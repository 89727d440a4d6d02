"""Tournaments and duplicates."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from data.models import Amount, Id
from data.models.tables import RUNNING, Status


class Format(StrEnum):
    KNOCKOUT = "knockout"
    ROUND_ROBIN = "round_robin"


class Verdict(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    BYE = "bye"
    FORFEIT = "forfeit"  # with no winner, if both gave up
    LOT = "lot"


@dataclass
class Entrant:
    """Once the tournament starts, their place in the list is their number in the draw."""

    user_id: Id | None  # None once they have erased their data
    name: str
    language: str
    withdrawn: bool = False
    place: int | None = None
    prize: Amount = 0
    checked_in: bool = False  # to any match: until then, their fee is not at risk

    @property
    def never_came(self) -> bool:
        return self.withdrawn and not self.checked_in


@dataclass
class Pairing:
    """A match between two entrants, by number. A side is None while unknown, or if empty."""

    round: int
    sides: list[int | None]
    ready: bool = False  # nothing has to be played before it
    table: str | None = None  # where its present game is
    draws: int = 0
    voids: int = 0  # games that were closed before their end
    verdict: str | None = None
    winner: int | None = None

    @property
    def open(self) -> bool:
        return self.ready and self.verdict is None

    @property
    def present(self) -> list[int]:
        return [side for side in self.sides if side is not None]


@dataclass
class Tournament:
    id: str
    guild_id: Id
    channel_id: Id
    organiser_id: Id | None
    game: str
    format: str
    options: dict[str, str]
    pace: str
    language: str
    size: int  # it starts by itself with so many entrants
    fee: Amount
    donation: Amount  # the organiser's
    seed: str = field(repr=False)
    opened_at: float
    version: int = 0
    status: Status = Status.LOBBY
    pairings: list[Pairing] = field(default_factory=list)  # of numbers, never of members' ids
    entrants: list[Entrant] = field(default_factory=list, repr=False)

    @property
    def running(self) -> bool:
        return self.status in RUNNING

    @property
    def pool(self) -> int:
        """What can be won. Its escrow also holds, to the end, the fees of those who never came."""
        return self.donation + self.fee * sum(not each.never_came for each in self.entrants)

    def number_of(self, user_id: int) -> int | None:
        return next((n for n, each in enumerate(self.entrants) if each.user_id == user_id), None)


@dataclass(frozen=True)
class Duplicate:
    """The same deals for every entrant, each played at a table of its own."""

    id: str
    guild_id: Id
    game: str
    options: dict[str, str]
    revision: int  # the game's, which an upgrade must not change between two entrants
    players: int  # at each table
    deals: int
    language: str
    seed: str = field(repr=False)
    opened_at: float
    closes_at: float
    day: int | None = None  # that of which it is a challenge; or else a member opened it
    channel_id: Id | None = None
    opener_id: Id | None = None
    guest_id: Id | None = None
    private: bool = False  # for those two alone, even if one has erased their data
    revealed: bool = False  # its results may have been seen, so no outage can reopen it
    version: int = 0

    @property
    def daily(self) -> bool:
        return self.day is not None

    @property
    def pair(self) -> set[int | None] | None:
        return {self.opener_id, self.guest_id} if self.private else None

    def admits(self, user_id: int) -> bool:
        return self.pair is None or user_id in self.pair


class Entry(NamedTuple):
    """A duplicate at which a member has a deal to begin."""

    duplicate: Duplicate
    deal: int  # from 1


class Attempt(NamedTuple):
    """One entrant's table for one deal. If it was not seen through, it has no `score`."""

    table_id: str
    user_id: int
    deal: int  # from 1
    name: str
    opened_at: float
    ended_at: float | None
    score: int | None
