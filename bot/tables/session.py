"""A table as it stands, and as it is being changed."""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field

from bot.tables.terms import Risk, Terms, at_risk
from data import preferences
from data.database import Db
from data.preferences import Server
from data.tables import Player, Status, Table
from games import CATALOG, Match
from games.core import AnyGame, Choice, Draft, Event, Options, Refusal, Seat
from games.core.record import Kind
from games.match import Line

MOVES = (Kind.MOVE, Kind.AUTO, Kind.TAKEBACK)


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    language: str = "fr"
    roles: frozenset[int] = frozenset()

    def as_player(self, *, invited: bool = False) -> Player:
        return Player(self.id, self.name, self.language, invited=invited)


@dataclass(frozen=True)
class Place:
    """A channel, a thread under its `parent_id`, or a DM, which has no server."""

    guild_id: int | None
    channel_id: int
    parent_id: int | None = None

    def among(self, channels: list[int]) -> bool:
        """Whether a list of allowed channels, where empty means all, lets this place in."""
        if not channels or self.channel_id in channels or self.parent_id in channels:
            return True
        return CATEGORY_OF.get()(self) in channels


# Each visit says how to look a category up. None is stored, since a channel can be moved.
CATEGORY_OF: ContextVar[Callable[[Place], int | None]] = ContextVar(
    "category_of", default=lambda place: None
)


@dataclass
class Session:
    """A stored table with its match, once started. It is shared: only a `Work` is changed."""

    table: Table
    started: Match | None = None

    @property
    def game(self) -> AnyGame:
        return CATALOG[self.table.game]

    @property
    def match(self) -> Match:
        if self.started is None:
            raise Refusal("tables.not_started" if self.table.running else "tables.closed")
        return self.started

    @property
    def playing(self) -> bool:
        return self.table.status is Status.PLAYING

    @property
    def place(self) -> Place:
        return Place(self.table.guild_id, self.table.channel_id, self.table.parent_id)

    @property
    def expected(self) -> int:
        """The number of players, or in a lobby the likeliest one."""
        seated = len(self.table.players)
        enough = (count for count in self.game.players if count >= max(seated, 2))
        return seated if self.started else self.table.size or min(enough, default=seated)

    @property
    def options(self) -> Options:
        if self.started:
            return self.started.options
        given = Options.read(self.game.options, self.table.options)
        return self.game.settle_options(self.expected, given)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.table.players)

    @property
    def humans(self) -> dict[Seat, int]:
        """Members' ids, by seat."""
        seated = enumerate(self.table.players)
        return {seat: player.user_id for seat, player in seated if player.user_id is not None}

    @property
    def has_robots(self) -> bool:
        return any(player.level for player in self.table.players)

    @property
    def present(self) -> list[Seat]:
        """The members' seats, but for those who have left."""
        match = self.match
        return [seat for seat in self.humans if seat in match.seated and seat not in match.absent]

    @property
    def robot_to_move(self) -> tuple[Seat, int] | None:
        """A waiting seat that a robot plays, and its level. A leaver's stand-in is a beginner."""
        for seat in self.started.waiting if self.started else ():
            if level := self.table.players[seat].level or int(seat in self.match.absent):
                return seat, level
        return None

    @property
    def terms(self) -> Terms:
        return Terms.of(self.table)

    @property
    def risk(self) -> Risk:
        return at_risk(self.terms)

    @property
    def for_jetons(self) -> bool:
        """Whether wallets pay for this table. A stake that they have paid always plays out."""
        return self.risk.wallets or bool(self.started and self.table.stake)

    @property
    def rated(self) -> bool:
        """A game that ends before each side has moved does not count."""
        match = self.started
        return self.risk.rated and not (match and match.outcome and not match.begun)

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat, each in self.humans.items() if each == user_id), None)

    def premoves(self, seat: Seat) -> dict[str, Choice]:
        """By id. Against robots alone there is no wait to save."""
        if len(self.humans) < 2 or self.match.outcome or seat in self.match.absent:
            return {}
        return {choice.id: choice for choice in self.game.premoves(self.match.view(seat).view)}

    def draft(self, user_id: int | None) -> Draft:
        return tuple(self.table.drafts.get(str(user_id), ()))


@dataclass(kw_only=True)
class Work(Session):
    """A private copy of a session, within the transaction that will store it."""

    db: Db
    now: float
    before: Session | None
    _server: Server | None = field(default=None, init=False, repr=False)

    async def server(self) -> Server:
        self._server = self._server or await preferences.load_server(self.db, self.table.guild_id)
        return self._server

    @property
    def known_lines(self) -> int:
        return len(self.before.started.lines) if self.before and self.before.started else 0

    @property
    def starting(self) -> bool:
        return self.started is not None and not (self.before and self.before.started)

    @property
    def new_lines(self) -> list[Line]:
        return self.started.lines[self.known_lines :] if self.started else []

    @property
    def new_events(self) -> list[Event]:
        opening = self.match.opening if self.starting else ()
        return [*opening, *(event for line in self.new_lines for event in line.events)]
