"""Opening a table at a member's request."""

from dataclasses import dataclass, replace
from secrets import token_hex

from bot.core import limits
from bot.core.calendar import DAY
from bot.tables.lobby import access, codes, fitting, guests, roll_call, seating
from bot.tables.lobby.settings import preset_options, read_options
from bot.tables.paces import UNTIMED
from bot.tables.snapshot import Person, TableSnapshot, TableTransaction
from bot.tables.stakes import casino, escrow
from bot.tables.store import TableStore
from bot.tables.terms import check_playable
from data.club import wishes
from data.members import settings
from data.models.finding import Wish
from data.models.settings import Server
from data.models.tables import (
    Display,
    Place,
    Table,
    TableClock,
    TableKind,
    TableSetup,
    Transport,
)
from data.tables import tables
from games.core import AnyGame, Refusal
from games.match import levels


@dataclass(frozen=True)
class Request:
    """What was asked for. A `stake` of 0 asks to play pour du beurre."""

    game: AnyGame
    robots: bool = False
    guests: tuple[Person, ...] = ()
    players: int | None = None
    preset: str | None = None
    options: str = ""
    pace: str | None = None
    stake: int | None = None
    level: int = 2
    private: bool = False  # asked for in a private thread
    manager: bool = False  # asked for by one of the server's, who always has room
    outside: Place | None = None  # asked for there, where the bot is not a member
    variant: str = ""  # the name that the game was asked by, if it carries options
    sought: bool = False  # asked for by `/find`
    waits: bool = False  # for people, even in a DM or against the house


class NeedsRoom(Refusal):
    """All is in order, but the table is not to be in this channel: `busy` has it, if anything."""

    def __init__(self, busy: str | None, language: str = "") -> None:
        super().__init__("tables.busy")
        self.busy = busy
        self.language = language  # that of a new table


class Taken(Refusal):
    """The table to be opened exists already."""

    def __init__(self, table_id: str) -> None:
        super().__init__("tables.rematch_taken")
        self.table_id = table_id


async def open_table(
    store: TableStore, place: Place, opener: Person, request: Request, *, may_move: bool = False
) -> TableSnapshot:
    """With `may_move`, a game of several days raises `NeedsRoom` even in a free channel."""
    server = await store.storage.read(settings.load_server, place.guild_id)
    table = requested(place, opener, request, server, store.storage.clock())
    async with store.opening(table) as tx:
        _check_request(tx, request)
        await admit(tx, opener, manager=request.manager)
        await _gather(tx, opener, request)
        fitting.fit_to_pace(tx.table)
        if request.sought and place.guild_id and not tx.risk.against_house:
            await keep_looking(tx, opener, place.guild_id)
            roll_call.enlist(tx, opener.id)
        await seat_opener(tx, opener, moving=may_move and tx.pace.over_days)
        if request.waits and codes.may_invite(tx):
            await codes.give(tx, opener)
    return tx


async def keep_looking(tx: TableTransaction, person: Person, guild_id: int) -> None:
    """A seat is not kept for someone who may have gone. What outlives the lobby is a ping."""
    until = tx.now + tx.pace.lobby + DAY
    await wishes.add(tx.db, Wish(guild_id, person.id, tx.table.game, until))


def new_id() -> str:
    return token_hex(6)


def new_seed() -> str:
    return token_hex(32)


def new_table(game: str, place: Place, language: str, setup: TableSetup, now: float) -> Table:
    """A friendly one, with a board for all and nobody at it yet."""
    table_id = new_id()
    return Table(
        table_id,
        TableKind.FRIENDLY,
        game,
        place.guild_id,
        shard_key=place.guild_id or 0,
        displays=(Display(place._replace(category_id=None)),),
        opener_id=None,
        language=language,
        seed=new_seed(),
        series=table_id,
        opened_at=now,
        setup=setup,
        clock=TableClock(now),
    )


def requested(place: Place, opener: Person, request: Request, server: Server, now: float) -> Table:
    """With the server's house rules, language and pace. In a DM, it shows the opener's seat."""
    game = request.game
    opposed = request.robots or request.guests or request.waits or (request.players or 1) > 1
    options = {
        **(game.with_opponents if opposed else {}),
        **server.house_rules.get(game.id, {}),
        **game.variants.get(request.variant, {}),
        **(preset_options(game, request.preset) if request.preset else {}),
        **read_options(game, request.options),
    }
    setup = TableSetup(options, request.pace or server.pace, request.players, level=request.level)
    setup.private = request.private
    setup.across = (
        request.sought and server.matches_across and not (request.private or game.free_text)
    )
    table = new_table(game.id, place, server.language or opener.language, setup, now)
    table.opener_id, table.players = opener.id, [opener.as_player()]
    if outside := request.outside:
        table.displays = (Display(outside, transport=Transport.TOKENS),)
        table.shard_key, setup.pace = outside.guild_id or 0, UNTIMED  # that shard gets the tokens
    elif place.guild_id is None:
        table.displays = (replace(table.displays[0], reader=opener.id),)
    return table


def _check_request(tx: TableTransaction, request: Request) -> None:
    if request.players is not None:
        request.game.check_players(request.players)
    if request.level not in (offered := levels(request.game)):
        raise Refusal("tables.no_such_level", most=max(offered))
    if request.outside and request.pace not in (None, "free"):
        raise Refusal("anywhere.no_clock")
    if request.outside and request.stake:
        raise Refusal("anywhere.no_stake")
    if request.guests and not tx.table.shared:
        raise Refusal("tables.no_guests_in_dm")
    if any(guest.id == tx.table.opener_id for guest in request.guests):
        raise Refusal("tables.challenges_self")
    if request.guests:
        request.game.check_players(max(min(request.game.players), len(request.guests) + 1))
        if request.players is not None and request.players <= len(request.guests):
            raise Refusal("tables.full")
    if request.stake is not None:
        if request.stake and (request.robots or tx.table.club_id is None):
            raise Refusal("tables.no_stake_with_robots")
        seating.set_stake(tx, request.stake)


async def admit(tx: TableTransaction, opener: Person, *, manager: bool) -> None:
    if guests.origin(tx.table, opener) is None:
        here = tx.table.display_in(opener.channel_id)
        access.check_place(tx.locate(here.place) if here else tx.home, await tx.server())
    await seating.check_free(tx, opener)
    casino.note_roles(tx, tx.seat_of(opener.id), opener)
    guild_id, most = tx.table.club_id, limits.TABLES_A_SERVER
    if guild_id and not manager and len(await tables.of_club(tx.db, guild_id)) >= most:
        raise Refusal("tables.server_full", most=most)


async def _gather(tx: TableTransaction, opener: Person, request: Request) -> None:
    table, game = tx.table, tx.game
    for guest in request.guests:
        await access.invite(tx.db, table.club_id, opener.id, guest, tx.now)
        table.players.append(guest.as_player(invited=True))
    if tx.risk.against_house and not (request.robots or request.guests or request.waits):
        table.setup.size = table.setup.size or 1  # the others sit down by betting
    if request.robots or not (table.shared or request.waits):
        least = min(len(table.players) + request.robots, max(game.players))
        table.setup.size = table.setup.size or min(
            n for n in game.players if n >= max(least, game.usual_players)
        )
        while len(table.players) < table.setup.size:
            table.players.append(seating.new_robot(tx))
        if request.robots and not tx.has_robots:
            if request.guests:
                raise Refusal("tables.no_seat_for_robots")
            table.setup.counters = True
    elif request.guests or tx.pace.total:
        table.setup.size = tx.expected


async def seat_opener(tx: TableTransaction, opener: Person, *, moving: bool = False) -> None:
    check_playable(tx.terms, tx.expected)
    await escrow.check_seat(tx, opener.id, opener.name)
    await seating.start_if_full(tx)
    busy = tx.table.displays[0].holds_channel and await tables.in_channel(tx.db, tx.home.channel_id)
    if busy or moving:
        raise NeedsRoom(busy or None, tx.table.language)
