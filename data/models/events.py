"""Tournaments, game nights and duplicates."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from data.models import Amount, Id
from data.models.tables import RUNNING, Status


class Format(StrEnum):
    KNOCKOUT = "knockout"
    ROUND_ROBIN = "round_robin"
    SWISS = "swiss"
    LEAGUE = "league"
    EVENING = "evening"


class Partners(StrEnum):
    FIXED = "fixed"  # they sign up together, and are one competitor
    DRAWN = "drawn"  # anew at each round


class Verdict(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    BYE = "bye"  # worth a win
    REST = "rest"  # a bye that is worth a draw
    FORFEIT = "forfeit"  # with no winner, if all gave up
    LOT = "lot"


@dataclass
class Entrant:
    """One member. Alone or with their fixed partner, they are a *competitor*."""

    user_id: Id | None  # None once they have erased their data
    name: str
    language: str
    withdrawn: bool = False
    place: int | None = None
    prize: Amount = 0
    checked_in: bool = False  # to any match: until then, their fee is not at risk
    ticket: int = 0  # tells them from the other entrants, and names nobody
    partner: int | None = None  # the ticket of the one whom they have chosen
    side: int | None = None  # their competitor's number, once they are in the draw
    rung: int | None = None  # where a league's last season left them, from 0 at the top
    misses: int = 0  # check-ins, in a row
    notice: str = ""  # the `EventNotice` that should be standing
    vote: str = ""  # for an evening's next game

    @property
    def never_came(self) -> bool:
        return not self.checked_in and (self.withdrawn or self.misses > 0)


class EventNotice(NamedTuple):
    kind: str  # "reminder", "missed", "withdrawn"; "partner", "deserted"; "host"
    about: int  # a pairing's number; the ticket of whoever asks; the round that is over
    table: str = ""

    def __str__(self) -> str:
        return f"{self.kind}/{self.about}/{self.table}"

    @classmethod
    def parse(cls, text: str) -> "EventNotice":
        kind, about, table = text.split("/")
        return cls(kind, int(about), table)


@dataclass
class Pairing:
    """A match between competitors, by number, team after team.

    In a bracket a side is None while unknown, or if empty. Elsewhere None is a robot.
    """

    round: int
    sides: list[int | None]
    team: int = 1  # so many sides in a row are partners
    group: int = 0  # a league's division
    ready: bool = False  # nothing has to be played before it
    table: str | None = None  # where its present game is
    remind_at: float | None = None
    came: list[int] = field(default_factory=list)  # have checked in to its present game
    absent: list[int] = field(default_factory=list)  # have forfeited it
    begun: bool = False  # one of its games has
    draws: int = 0
    voids: int = 0  # games that were closed before their end
    verdict: str | None = None
    ranks: list[int] = field(default_factory=list)  # as `sides`, once it has a verdict

    @property
    def open(self) -> bool:
        return self.ready and self.verdict is None

    @property
    def present(self) -> list[int]:
        return [side for side in self.sides if side is not None]

    @property
    def winner(self) -> int | None:
        first = [side for side, rank in zip(self.sides, self.ranks, strict=False) if rank == 1]
        return first[0] if len(first) == 1 else None

    def decide(self, verdict: Verdict, winners: list[int]) -> None:
        self.verdict, self.ranks = verdict, [1 if side in winners else 2 for side in self.sides]


@dataclass
class Tournament:
    """An event whose entrants meet at tables. A game night is one, of the format `EVENING`."""

    id: str
    guild_id: Id
    channel_id: Id
    organiser_id: Id | None
    game: str  # an evening's is that of its latest round, and empty before the first
    format: str
    options: dict[str, str]
    pace: str
    language: str
    size: int  # in competitors
    fee: Amount
    donation: Amount  # the organiser's
    seed: str = field(repr=False)
    opened_at: float
    version: int = 0
    status: Status = Status.LOBBY
    seats: int = 2  # at a full table
    partners: str = ""
    rounds: int = 0  # that are to be drawn one after the other; an evening's host calls each
    starts_at: float | None = None
    idle_since: float | None = None  # an evening's last round ended then
    season: int = 1
    follows: str | None = None  # a league's last season
    programme: list[str] = field(default_factory=list)  # an evening's games. With none, a vote
    pairings: list[Pairing] = field(default_factory=list)  # of numbers, never of members' ids
    entrants: list[Entrant] = field(default_factory=list, repr=False)

    @property
    def running(self) -> bool:
        return self.status in RUNNING

    @property
    def is_evening(self) -> bool:
        return self.format == Format.EVENING

    @property
    def in_pairs(self) -> bool:
        return self.partners == Partners.FIXED

    @property
    def two_sided(self) -> bool:
        """Whether each of its matches sets one competitor against one other."""
        return not self.is_evening and self.seats == 2 * (1 + self.in_pairs)

    @property
    def capacity(self) -> int:
        """In members."""
        return self.size * (1 + self.in_pairs)

    @property
    def rounds_drawn(self) -> int:
        return max((pairing.round + 1 for pairing in self.pairings), default=0)

    @property
    def all_decided(self) -> bool:
        return all(pairing.verdict for pairing in self.pairings)

    @property
    def pool(self) -> int:
        """What can be won. Its escrow also holds, to the end, the fees of those who never came."""
        return self.donation + self.fee * sum(not each.never_came for each in self.entrants)

    def competitors(self) -> list[list[Entrant]]:
        """By number, the members of each."""
        found: dict[int, list[Entrant]] = {}
        for entrant in self.entrants:
            if entrant.side is not None:
                found.setdefault(entrant.side, []).append(entrant)
        return [found[side] for side in range(len(found))]

    def withdrawn(self) -> set[int]:
        return {each.side for each in self.entrants if each.withdrawn and each.side is not None}

    def out(self) -> set[int]:
        """Those who rank last and take no prize: they have withdrawn, or never came."""
        absent = {each.side for each in self.entrants if each.never_came and each.side is not None}
        return self.withdrawn() | absent

    def entrant(self, user_id: int | None) -> Entrant | None:
        return next((each for each in self.entrants if user_id and each.user_id == user_id), None)

    def holder(self, ticket: int | None) -> Entrant | None:
        return next((each for each in self.entrants if each.ticket == ticket), None)

    def partner_of(self, entrant: Entrant) -> Entrant | None:
        """Each must have chosen the other."""
        chosen = None if entrant.partner is None else self.holder(entrant.partner)
        return chosen if chosen and chosen.partner == entrant.ticket else None


class Attendance(NamedTuple):
    """A match's table. Whoever has missed its check-in is no longer `seated`."""

    status: str
    seated: dict[int, bool]  # by member, whether they have checked in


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
