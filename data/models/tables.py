"""A table, its displays and those who sit at it."""

from dataclasses import dataclass, field, fields
from enum import StrEnum
from itertools import chain
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar

from data.models import Amount, Id


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"
    CANCELLED = "cancelled"  # closed with no result: a lobby, or a game that no longer replays


RUNNING = (Status.LOBBY, Status.PLAYING)


class TableKind(StrEnum):
    """`bot/tables/kinds.py` says what each allows."""

    FRIENDLY = "friendly"
    MATCH = "match"  # of a tournament
    EVENING = "evening"  # one of a game night's
    DUPLICATE = "duplicate"  # one entrant's attempt at one of its deals
    DAILY = "daily"  # the same, at a challenge of the day
    PRACTICE = "practice"  # a finished game, tried again from one of its positions


class Place(NamedTuple):
    """A channel, a thread under its `parent_id`, or a DM, which has no server."""

    guild_id: int | None
    channel_id: int
    parent_id: int | None = None
    category_id: int | None = None  # 0 for none. It is never stored, since a channel can be moved

    def among(self, channels: list[int]) -> bool:
        """Whether a list of allowed channels, where empty means all, lets this place in."""
        return not channels or any(each in channels for each in self[1:])


NOWHERE = Place(None, 0)  # for a player whose display is lost: only their DM is left


class Transport(StrEnum):
    CHANNEL = "channel"  # the bot posts there, be it a DM
    TOKENS = "tokens"  # it only answers interactions


@dataclass(frozen=True)
class Display:
    """Somewhere that a table is shown. What it shows follows from its `reader` alone."""

    place: Place
    reader: int | None = None  # the member whose seat it shows. None: everyone there
    transport: str = Transport.CHANNEL
    number: int = 0
    language: str | None = None  # None: the table's

    @property
    def holds_channel(self) -> bool:
        """Where the bot is not a member, no moderator could free a channel of a stale table."""
        return self.reader is None and self.transport == Transport.CHANNEL


class NoticeKind(StrEnum):
    TURN = "turn"
    REMINDER = "reminder"
    NUDGE = "nudge"
    ASKED = "asked"  # a pause, a takeback or an early end waits for their answer
    AWAY = "away"  # a robot has their seat
    OVER = "over"


class Notice(NamedTuple):
    """The table's `version` tells it from an earlier one of its kind, which it replaces."""

    kind: NoticeKind
    version: int = 0

    def __str__(self) -> str:
        return f"{self.kind}/{self.version}" if self.version else self.kind

    @classmethod
    def parse(cls, text: str) -> "Notice | None":
        kind, _, version = text.partition("/")
        return cls(NoticeKind(kind), int(version or 0)) if kind else None


class Nudge(StrEnum):
    OWED = "owed"  # it is their next call
    SENT = "sent"


class Vote(StrEnum):
    """On ending a game early."""

    YES = "yes"
    SPENT = "spent"  # a yes to what was declined


@dataclass
class SeatClock:
    since: float | None = None  # when the decision now owed came up
    deadline: float | None = None
    call_at: float | None = None
    remind_at: float | None = None
    bank: float = 0  # seconds that a late move may still use up
    nudge: str = ""
    engaged: bool = False  # has touched a control in this window, so is waited for


@dataclass(slots=True)
class Player:
    """A member or a robot at a table. Once the game starts, its place in the list is its seat."""

    user_id: Id | None
    name: str
    language: str
    level: int = 0  # a robot's
    team: int | None = None
    invited: bool = False  # has yet to agree to play
    seen_at: float | None = None  # their last tap in the lobby, if `/find` seated them
    display: int = 0  # the number of that at which they sat down
    origin: Id | None = None  # a guest's server, or 0 for their DM. None: the table's own club
    offers_seat: bool = False  # has left, and lets someone else have the seat
    took_over: int | None = None  # the lines that the record had when they took the seat
    clock: SeatClock = field(default_factory=SeatClock)
    notice: Notice | None = None  # the one that should be standing
    away: bool = False  # has left or lost the seat, and may come back; in a lobby, is called
    wants_pause: bool = False
    vote: str = ""
    declined: str = ""  # "takeback", "pause", "ending" or "seat", until the next move or request
    proposed: str = ""  # a move that awaits its player's confirmation
    premove: str = ""  # the ids of the moves chosen ahead of the turn, in order, between spaces
    orders: dict[str, bool] | None = None  # the standing orders that they gave, or withdrew
    rating: int | None = None  # after this game, once it has counted
    rating_change: int | None = None
    roles: list[int] | None = None  # as of their last click, while they sit at a casino table
    counted: Amount = 0  # their net jetons at the casino, as far as their totals have them
    shows_hand: bool = False  # to a teaching table
    exit_reason: str = ""  # the limit that kept them from betting, or how they called the game off


class Claim(NamedTuple):
    """A newcomer's request for a seat that a robot holds."""

    seat: int
    name: str
    language: str
    channel_id: int | None
    roles: list[int]  # at a casino table
    until: float
    agreed: list[int]  # seats


@dataclass(frozen=True)
class Analysis:
    """A player's own board at a duel: see `bot/tables/analysis/`."""

    line: list[str] = field(default_factory=list)  # the one being tried
    draft: list[str] = field(default_factory=list)
    conditionals: list[list[str]] = field(default_factory=list)


@dataclass
class TableSetup:
    """What the opener chooses. `bot/tables/terms.py` says what it comes to."""

    options: dict[str, str]
    pace: str
    size: int | None = None  # the lobby starts by itself with so many players
    stake: Amount = 0
    counters: bool = False  # pour du beurre: no wallet is touched
    rated: bool = True
    level: int = 2  # of the robots added in the lobby
    seats_drawn: bool = False
    amended: bool = False  # the terms have changed since the table opened
    # In a private thread, from which a loser could remove the bot. None: release 1 did not note it.
    private: bool | None = False
    teaching: bool = False
    across: bool = False  # members of other servers may be matched with it
    fitted: list[str] | None = None  # the options that nobody chose, which follow the pace


@dataclass
class TableClock:
    active_at: float
    due_at: float | None = None  # when a clock or a robot next needs attention
    window: int | None = None
    window_ends: float | None = None
    hurried: bool = False
    paused_at: float | None = None
    paused_for: float = 0  # seconds, over all the pauses that have ended
    held_at: float | None = None  # since when it is stopped, as the bot fails its players
    held_for: float = 0  # seconds that the hold lasts at least, short of a move
    turn_version: int = 0  # the table's version when a seat's clock last started

    @property
    def stopped_at(self) -> float | None:
        """A table is never both paused and held."""
        return self.held_at if self.paused_at is None else self.paused_at


@dataclass(slots=True)
class Table:
    id: str
    kind: str
    game: str
    club_id: Id | None  # the server whose wallets, ratings and limits it uses
    shard_key: Id  # its clocks are run by the shard of this server, or by shard 0
    displays: tuple[Display, ...]  # never none. The first is its home
    opener_id: Id | None
    language: str
    seed: str = field(repr=False)
    series: str  # the first table of a run of rematches
    opened_at: float
    setup: TableSetup
    clock: TableClock
    version: int = 0
    status: Status = Status.LOBBY
    rematch_of: str | None = None
    event_id: str | None = None
    deal: int = 0  # which of its duplicate's `deals` it plays, from 1
    deals: int = 0
    sealed_until: float | None = None  # its seed and record are secret until then, even once over
    heading: dict[str, Any] | None = None  # the game's record, less its seed and its moves
    drafts: dict[str, list[str]] = field(default_factory=dict, repr=False)  # by user id
    takeback: int | None = None  # the seat that asks for one
    ending: str = ""  # the early one that is proposed
    day: int | None = None  # that on which the stacks of a casino table count as brought
    code: str | None = field(default=None, repr=False)  # which invites to its lobby
    code_until: float | None = None
    claimant_id: Id | None = None
    claim: list[Any] | None = None  # their `Claim`
    players: list[Player] = field(default_factory=list, repr=False)

    @property
    def running(self) -> bool:
        return self.status in RUNNING

    @property
    def awaited(self) -> list[int]:
        """The members who have yet to agree to play."""
        return [player.user_id for player in self.players if player.invited and player.user_id]

    @property
    def shared(self) -> bool:
        """Whether it has a board for all."""
        return any(display.reader is None for display in self.displays)

    @property
    def has_guests(self) -> bool:
        return any(player.origin is not None for player in self.players)

    @property
    def servers(self) -> set[int | None]:
        """Its club, and those on which it has a board."""
        return {self.club_id, *(d.place.guild_id for d in self.displays if d.holds_channel)}

    @property
    def pending_claim(self) -> Claim | None:
        return Claim(*self.claim) if self.claim else None

    def invites(self, now: float) -> bool:
        return now < (self.code_until or 0)

    def club_of(self, player: Player) -> int | None:
        """The server in whose history the game stands for this player."""
        return self.club_id if player.origin is None else player.origin or None

    @property
    def token_board(self) -> Display | None:
        """Its board, if the table was opened where the bot is not a member."""
        home = self.displays[0]
        return home if home.transport == Transport.TOKENS and home.reader is None else None

    def at_token_board(self, user_id: int) -> bool:
        return self.token_board is not None and self.place_of(user_id) == self.token_board.place

    def display_in(self, channel_id: int | None) -> Display | None:
        """That which stays posted there."""
        posted = (d for d in self.displays if d.transport == Transport.CHANNEL or d.reader is None)
        return next((each for each in posted if each.place.channel_id == channel_id), None)

    def language_of(self, display: Display | None) -> str:
        return (display and display.language) or self.language

    def place_of(self, user_id: int | None) -> Place:
        """Where this member sat down; or else a board of their own server, and never another's."""
        player = next((each for each in self.players if each.user_id == user_id), None)
        club_id = self.club_of(player) if player else self.club_id
        sat = (d for d in self.displays if player and d.number == player.display)
        boards = (d for d in self.displays if d.reader is None and d.place.guild_id == club_id)
        return next((display.place for display in chain(sat, boards)), NOWHERE)

    def sealed(self, now: float) -> bool:
        return self.sealed_until is not None and now < self.sealed_until

    def copy(self) -> "Table":
        twin = _twin(self)
        twin.setup, twin.clock = _twin(self.setup), _twin(self.clock)
        twin.drafts = dict(self.drafts)
        twin.players = list(map(_twin, self.players))
        for player in twin.players:
            player.clock = _twin(player.clock)
        return twin


Part = TypeVar("Part", Table, TableSetup, TableClock, Player, SeatClock)

_VALUES = {kind: attrgetter(*(each.name for each in fields(kind))) for kind in Part.__constraints__}


def _twin(part: Part) -> Part:
    """As `dataclasses.replace`, less its look at every field: each click copies its table."""
    return type(part)(*_VALUES[type(part)](part))
