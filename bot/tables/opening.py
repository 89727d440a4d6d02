"""Opening a table, from a member's request or as a rematch."""

import re
from dataclasses import dataclass, replace
from secrets import token_hex

from bot.tables import casino, limits, lobby, stakes, start
from bot.tables.clocks import DAY
from bot.tables.house import House
from bot.tables.session import Person, Place, Session, Work
from bot.tables.terms import Terms
from data import invitations, preferences, tables
from data.preferences import Server
from data.tables import Player, Table
from games import BadSetup
from games.core import AnyGame, Options, Quoted, Refusal, fold, joined
from games.match import check_players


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


class NeedsRoom(Refusal):
    """All is in order, but the table is not to be in this channel: `busy` has it, if anything."""

    def __init__(self, busy: str | None, language: str = "") -> None:
        super().__init__("tables.busy")
        self.busy = busy
        self.language = language  # that of a new table


async def open_table(
    house: House,
    place: Place,
    opener: Person,
    request: Request,
    *,
    may_move: bool = False,
    manager: bool = False,
) -> Session:
    """With `may_move`, a game of several days raises `NeedsRoom` even in a free channel."""
    async with house.reading() as db:
        server = await preferences.load_server(db, place.guild_id)
    table = new_table(place, opener, request, server, house.clock())
    async with house.opening(table) as work:
        _check_request(work, request)
        await _admit(work, opener, manager=manager)
        await _gather(work, opener, request)
        await _check_room(work, wanted=may_move and table.pace in ("daily", "slow", "free"))
    return work


async def rematch(house: House, last: Session, person: Person, *, manager: bool = False) -> Session:
    """Open the next table of a series, or join it if someone already has."""
    if last.table.running:
        raise Refusal("tables.still_playing")
    if last.table.tournament or last.table.private:
        raise Refusal("tournament.no_rematch" if last.table.tournament else "daily.one_attempt")
    async with house.reading() as db:
        server = await preferences.load_server(db, last.table.guild_id)
        following = await tables.rematch_of(db, last.table.id)
    table = _next_table(last, person, server, house.clock())
    seen = Terms.of(table).mark
    if following is None:
        try:
            return await _open_rematch(house, last, table, person, manager=manager)
        except NeedsRoom:
            async with house.reading() as db:
                following = await tables.rematch_of(db, last.table.id)
            if following is None:
                raise
    async with house.changing(following) as work:
        if work.started or not work.table.running:
            raise Refusal("tables.rematch_taken")
        await lobby.join(work, person, seen)
    return work


def read_options(game: AnyGame, typed: str) -> dict[str, str]:
    """`cave=500 coups=20`, checked. A value runs to the next `name=`, so it may hold spaces."""
    before, *pairs = re.split(r"(?:^|[\s,;]+)(\w+)\s*=", typed.strip())
    if before:
        raise BadSetup("tables.options_form", typed=Quoted(before[:40]))
    given = {fold(name): value.strip() for name, value in zip(pairs[::2], pairs[1::2], strict=True)}
    checked = Options.read(game.options, given)
    return {name: checked[name] for name in given}


def preset_options(game: AnyGame, name: str) -> dict[str, str]:
    if fold(name) not in game.presets:
        known = joined(", ", game.presets)
        raise BadSetup("tables.unknown_preset", typed=Quoted(name[:40]), known=known)
    return dict(game.presets[fold(name)])


def check_place(place: Place, server: Server) -> None:
    if not place.among(server.channels):
        channels = tuple(f"<#{channel}>" for channel in server.channels)
        raise Refusal("tables.elsewhere", channels=channels)


def id_and_seed() -> tuple[str, str]:
    return token_hex(6), token_hex(32)


def new_table(place: Place, opener: Person, request: Request, server: Server, now: float) -> Table:
    game, (table_id, seed) = request.game, id_and_seed()
    options = {
        **server.house_rules.get(game.id, {}),
        **(preset_options(game, request.preset) if request.preset else {}),
        **read_options(game, request.options),
    }
    return Table(
        table_id,
        game.id,
        place.guild_id,
        place.channel_id,
        place.parent_id,
        opener_id=opener.id,
        language=server.language or opener.language,
        seed=seed,
        options=options,
        pace=request.pace or server.pace,
        series=table_id,
        opened_at=now,
        active_at=now,
        size=request.players,
        level=request.level,
        players=[opener.as_player()],
    )


def _check_request(work: Work, request: Request) -> None:
    if request.players is not None:
        check_players(request.game, request.players)
    if request.guests and work.table.guild_id is None:
        raise Refusal("tables.no_guests_in_dm")
    if any(guest.id == work.table.opener_id for guest in request.guests):
        raise Refusal("tables.challenges_self")
    if request.guests:
        check_players(request.game, max(min(request.game.players), len(request.guests) + 1))
        if request.players is not None and request.players <= len(request.guests):
            raise Refusal("tables.full")
    if request.stake is not None:
        if request.stake and (request.robots or work.table.guild_id is None):
            raise Refusal("tables.no_stake_with_robots")
        lobby.set_stake(work, request.stake)


async def _admit(work: Work, opener: Person, *, manager: bool) -> None:
    check_place(work.place, await work.server())
    await lobby.check_free(work, opener)
    casino.note_roles(work, opener)
    guild_id, most = work.table.guild_id, limits.TABLES_A_SERVER
    if guild_id and not manager and len(await tables.of_server(work.db, guild_id)) >= most:
        raise Refusal("tables.server_full", most=most)


async def _gather(work: Work, opener: Person, request: Request) -> None:
    table, game = work.table, work.game
    for guest in request.guests:
        await _invite(work, opener, guest)
    if work.risk.against_house and not (request.robots or request.guests):
        table.size = table.size or 1  # the others sit down by betting
    if request.robots or table.guild_id is None:
        least = min(len(table.players) + request.robots, max(game.players))
        table.size = table.size or min(
            n for n in game.players if n >= max(least, game.usual_players)
        )
        while len(table.players) < table.size:
            table.players.append(lobby.new_robot(work))
        table.counters |= request.robots and not work.has_robots  # no seat was left for one
    elif request.guests:
        table.size = work.expected
    await _seat_opener(work, opener)


async def _invite(work: Work, host: Person, guest: Person) -> None:
    most = limits.CHALLENGES_UNANSWERED
    if when := await invitations.spend(work.db, host.id, guest.id, work.now, most, every=DAY):
        raise Refusal("tables.unanswered", who=Quoted(guest.name), when=str(int(when)))
    work.table.players.append(guest.as_player(invited=True))


async def _seat_opener(work: Work, opener: Person) -> None:
    start.check_setup(work)
    await stakes.check_seat(work, opener.id, opener.name)
    await lobby.start_if_full(work)


async def _check_room(work: Work, *, wanted: bool = False) -> None:
    busy = work.table.guild_id and await tables.in_channel(work.db, work.table.channel_id)
    if busy or wanted:
        raise NeedsRoom(busy or None, work.table.language)


def _next_table(last: Session, person: Person, server: Server, now: float) -> Table:
    """A rematch, on the terms that the last table shows."""
    old = last.table
    # Turning the seats by one moves the start on, and keeps partners together.
    order = [*old.players[1:], old.players[0]]
    if last.match.is_open:
        order = [person.as_player(), *(player for player in order if player.level)]
    players = [
        Player(
            p.user_id, p.name, p.language, p.level, invited=not p.level and p.user_id != person.id
        )
        for p in order
        if p.level or p.user_id
    ]
    fresh = new_table(last.place, person, Request(last.game), server, now)
    kept = ("language", "options", "pace", "series", "counters", "rated", "level")
    return replace(
        fresh,
        **{name: getattr(old, name) for name in kept},
        rematch_of=old.id,
        stake=old.stake if last.risk.wallets else 0,
        players=players,
        size=len(order),
        seats_drawn=len(players) == len(order),
    )


async def _open_rematch(
    house: House, last: Session, table: Table, person: Person, *, manager: bool
) -> Session:
    if not last.match.is_open and last.seat_of(person.id) is None:
        raise Refusal("tables.rematch_for_players")
    async with house.opening(table) as work:
        if await tables.rematch_of(work.db, last.table.id):
            raise NeedsRoom(None)
        await _admit(work, person, manager=manager)
        await _seat_opener(work, person)
        await _check_room(work)
    return work
