"""Players from outside a table's club: who is let in, and what they change."""

from collections.abc import Iterable

from bot.core import limits
from bot.tables.lobby import access
from bot.tables.snapshot import Person, TableTransaction
from bot.tables.stakes import casino
from data.club import bans
from data.members import settings
from data.models.club import IN_DMS
from data.models.tables import Player, Table
from data.tables import tables
from games.core import Refusal


def origin(table: Table, person: Person) -> int | None:
    """What `Player.origin` is for a member who sits down where they now are."""
    if (here := table.display_in(person.channel_id)) is None:
        return next((each.origin for each in table.players if each.user_id == person.id), None)
    at_home = here.place.guild_id == table.club_id if table.club_id else here.number == 0
    return None if at_home else here.place.guild_id or IN_DMS


def note_place(table: Table, player: Player, person: Person) -> None:
    """A player is notified where they sat down, and the game counts there."""
    if here := table.display_in(person.channel_id):
        player.display, player.origin = here.number, origin(table, person)


async def check_admitted(tx: TableTransaction, person: Person) -> None:
    """By the table's club, by a guest's own server, and by the bans of any that has its board.

    A member is told that another server refuses them, but neither its channels, its roles nor why.
    """
    table = tx.table
    if (guild_id := origin(table, person)) is None:
        await access.check_not_banned(tx.db, [table.club_id], person.id, tx.now)
        await casino.check_admitted(tx, person.id, person.roles)
    else:
        await _check_guest(tx, person, guild_id)
    others = table.servers - {table.club_id if guild_id is None else guild_id}
    if await bans.until(tx.db, others, person.id, tx.now):
        raise Refusal("guests.not_admitted")


async def check_shown_on(tx: TableTransaction, guild_id: int | None) -> None:
    """A friend's `/join` must not bring a banned member's game back to the server."""
    for user_id in tx.humans.values():
        if await bans.until(tx.db, [guild_id], user_id, tx.now):
            raise Refusal("guests.not_shown_here")


async def check_uninvited(
    tx: TableTransaction, guild_id: int | None, *, played: bool = False
) -> None:
    """For a seat taken with no code, from that `origin`, by one who `played` the last game."""
    table = tx.table
    if guild_id is None or table.invites(tx.now):
        return
    if tx.across:
        await _check_across(tx, (table.club_id, guild_id))
    elif not table.rematch_of or (tx.game.free_text and not played):
        raise Refusal("guests.needs_code")


async def _check_across(tx: TableTransaction, guild_ids: Iterable[int | None]) -> None:
    for guild_id in guild_ids:
        if not (await settings.load_server(tx.db, guild_id)).matches_across:
            raise Refusal("guests.not_across")


async def _check_guest(tx: TableTransaction, person: Person, guild_id: int) -> None:
    if guild_id != IN_DMS:
        await _check_own_server(tx, person, guild_id)
    await casino.check_not_excluded(tx, person.id)
    if not (await tx.server()).guests:
        raise Refusal("guests.not_there")
    try:
        await casino.check_admitted(tx, person.id, ())
    except Refusal:
        raise Refusal("guests.not_admitted") from None


async def _check_own_server(tx: TableTransaction, person: Person, guild_id: int) -> None:
    table, server = tx.table, await settings.load_server(tx.db, guild_id)
    await access.check_not_banned(tx.db, [guild_id], person.id, tx.now)
    if not server.guests:
        raise Refusal("guests.not_here")
    here = table.display_in(person.channel_id)
    place = tx.locate(here.place if here else table.place_of(person.id))
    access.check_place(place, server)
    if tx.game.family == "casino":
        casino.check_server(place, server, person.roles)
    others = set(await tables.shown_in(tx.db, guild_id)) - {table.id}
    if len(others) >= limits.TABLES_A_SERVER:
        raise Refusal("tables.server_full", most=limits.TABLES_A_SERVER)


async def check_still_welcome(tx: TableTransaction) -> None:
    """Before a rematch is posted on the servers of the last game, and once it is known for whom."""
    table = tx.table
    if are_alone(table):
        raise Refusal("guests.no_host")
    clubs = {table.club_of(player) for player in table.players} if table.has_guests else set()
    for guild_id in clubs:
        if not (await settings.load_server(tx.db, guild_id)).guests:
            raise Refusal("guests.not_there")
    if tx.across:
        await _check_across(tx, clubs)


def are_alone(table: Table) -> bool:
    """Guests neither keep nor reopen a lobby that none of its club sits at."""
    return all(player.origin is not None for player in table.players if player.user_id)


def play_for_fun(table: Table) -> None:
    """It stays so when the cause has gone: only the opener, asking the others, adds a risk."""
    table.setup.stake, table.setup.counters, table.setup.rated = 0, True, False
