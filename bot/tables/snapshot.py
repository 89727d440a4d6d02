"""A table as it stands, and as it is being changed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeAlias

from bot.core.queues import Party
from bot.tables.kinds import POLICIES, Policy
from bot.tables.paces import Pace, is_duel, pace_of
from bot.tables.terms import Risk, Terms, at_risk
from data.engine.transaction import Db
from data.members import settings
from data.models.settings import Server
from data.models.tables import Place, Player, Status, Table
from games import CATALOG, Match, ahead
from games.core import AnyGame, Choice, Draft, Event, Options, Order, Outcome, Refusal, Seat
from games.core.record import Kind
from games.match import Line

MOVES = (Kind.MOVE, Kind.AUTO, Kind.TAKEBACK)

Locate: TypeAlias = Callable[[Place], Place]  # adds its category, if this process knows its server


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    language: str = "fr"
    roles: frozenset[int] = frozenset()
    channel_id: int | None = None  # where they are acting from
    delay: float = 0  # seconds that their click took to arrive
    oversees: int | None = None  # the server they act from, if they manage it or are an organiser

    def as_player(self, *, invited: bool = False) -> Player:
        return Player(self.id, self.name, self.language, invited=invited)


class Outdated(Refusal):
    """A control from an earlier decision, or one that was never offered."""

    def __init__(self) -> None:
        super().__init__("tables.outdated")


@dataclass
class TableSnapshot:
    """A stored table with its match, once started. It is shared: only a transaction changes."""

    table: Table
    match_or_none: Match | None = None

    @property
    def game(self) -> AnyGame:
        return CATALOG[self.table.game]

    @property
    def match(self) -> Match:
        if self.match_or_none is None:
            raise Refusal("tables.not_started" if self.table.running else "tables.closed")
        return self.match_or_none

    @property
    def outcome(self) -> Outcome:
        if self.match.outcome is None:
            raise Refusal("tables.still_playing")
        return self.match.outcome

    @property
    def closed_early(self) -> bool:
        return self.started and self.match.outcome is not None and self.outcome.closed_early

    @property
    def started(self) -> bool:
        return self.match_or_none is not None

    @property
    def playing(self) -> bool:
        return self.table.status is Status.PLAYING

    @property
    def pace(self) -> Pace:
        return pace_of(self.table)

    @property
    def policy(self) -> Policy:
        return POLICIES[self.table.kind]

    @property
    def lobby_time(self) -> int:
        return self.policy.check_in or self.pace.lobby

    @property
    def party(self) -> Party:
        return Party(self.table.club_id, frozenset(self.humans.values()))

    @property
    def expected(self) -> int:
        """The number of players, or in a lobby the likeliest one."""
        seated = len(self.table.players)
        enough = (count for count in self.game.players if count >= max(seated, 2))
        return seated if self.started else self.table.setup.size or min(enough, default=seated)

    @property
    def options(self) -> Options:
        if self.started:
            return self.match.options
        given = Options.read(self.game.options, self.table.setup.options)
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
    def is_solitary(self) -> bool:
        """One member plays, and nobody waits for the result: they may take their time."""
        return len(self.humans) == 1 and not self.policy.fixture

    @property
    def has_robots(self) -> bool:
        return any(player.level for player in self.table.players)

    @property
    def is_duel(self) -> bool:
        return is_duel(self.game, self.expected)

    @property
    def present(self) -> list[Seat]:
        """The members' seats, but for those who have left."""
        match = self.match
        return [seat for seat in self.humans if seat in match.seated and seat not in match.absent]

    @property
    def robot_to_move(self) -> tuple[Seat, int] | None:
        """A waiting seat that a robot plays, and its level. A leaver's stand-in is a beginner."""
        for seat in self.match.waiting if self.started else ():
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
        return self.risk.wallets or bool(self.started and self.table.setup.stake)

    @property
    def across(self) -> bool:
        """Whether a stranger from another server may be matched with it, and make it unrated."""
        return self.table.setup.across and not self.risk.jetons

    @property
    def rated(self) -> bool:
        """A game that ends before each side has moved does not count."""
        match = self.match_or_none
        return self.risk.rated and not (match and match.outcome and not match.begun)

    def seat_of(self, user_id: int) -> Seat | None:
        return next((seat for seat, each in self.humans.items() if each == user_id), None)

    def is_overseen_by(self, person: Person) -> bool:
        return person.oversees is not None and person.oversees == self.table.club_id

    def require_seat(self, user_id: int, refusal: str = "tables.spectator") -> Seat:
        if (seat := self.seat_of(user_id)) is None:
            raise Refusal(refusal)
        return seat

    def is_open_to(self, user_id: int, place: Place, now: float) -> bool:
        """To its players anywhere, to all where it has a board, and to its club once unsealed."""
        table = self.table
        if self.seat_of(user_id) is not None:
            return True
        if self.policy.sealed:
            return table.club_id == place.guild_id and not table.sealed(now)
        display = table.display_in(place.channel_id)
        return display is not None and display.reader is None

    def premoves(self, seat: Seat) -> dict[str, Choice]:
        """By id. Against robots alone there is no wait to save."""
        return ahead.on_offer(self.match, seat) if len(self.humans) > 1 else {}

    def plan(self, seat: Seat) -> list[Choice]:
        return ahead.standing(self.match, seat, self.table.players[seat].premove.split())

    @property
    def orders(self) -> dict[Seat, list[Order]]:
        """The standing orders in force at each seat."""
        offered = self.match.orders(0)
        seats = range(self.match.players)
        return {seat: [order for order in offered if self._stands(seat, order)] for seat in seats}

    def _stands(self, seat: Seat, order: Order) -> bool:
        """Unless told otherwise, the table throws for whoever is not there to enjoy it."""
        there = self.pace.realtime and seat in self.present
        usual = order is Order.THROW and not self.match.only_throws and not there
        return (self.table.players[seat].orders or {}).get(order, usual)

    def draft(self, user_id: int | None) -> Draft:
        return tuple(self.table.drafts.get(str(user_id), ()))


@dataclass(kw_only=True)
class TableTransaction(TableSnapshot):
    """A private copy of a snapshot, within the transaction that will store it."""

    db: Db
    now: float
    before: TableSnapshot | None
    locate: Locate
    _server: Server | None = field(default=None, init=False, repr=False)

    @property
    def home(self) -> Place:
        return self.locate(self.table.displays[0].place)

    async def server(self) -> Server:
        self._server = self._server or await settings.load_server(self.db, self.table.club_id)
        return self._server

    @property
    def known_lines(self) -> int:
        return len(self.before.match.lines) if self.before and self.before.started else 0

    @property
    def starting(self) -> bool:
        return self.started and not (self.before and self.before.started)

    @property
    def new_lines(self) -> list[Line]:
        return self.match.lines[self.known_lines :] if self.started else []

    @property
    def new_moves(self) -> list[Line]:
        return [line for line in self.new_lines if line.entry.kind in MOVES]

    @property
    def new_events(self) -> list[Event]:
        opening = self.match.log.opening if self.starting else ()
        return [*opening, *(event for line in self.new_lines for event in line.events)]
