"""Bans, blocks and a server's channels, as they keep a member from a table or an event."""

from collections.abc import Collection

from bot.core import limits
from bot.core.calendar import DAY, MINUTE
from bot.core.storage import Storage
from bot.tables.snapshot import Person, TableTransaction
from data.club import bans
from data.engine.transaction import Db
from data.members import blocks, rations, settings
from data.models.moderation import FOR_GOOD
from data.models.settings import Server
from data.models.tables import Place
from games.core import Quoted, Refusal


class Banned(Refusal):
    def __init__(self, until: float) -> None:
        key = "tables.banned_for_good" if until >= FOR_GOOD else "tables.banned"
        super().__init__(key, until=str(int(until)))


async def check_not_banned(
    db: Db, guild_ids: Collection[int | None], user_id: int, now: float
) -> None:
    if until := await bans.until(db, guild_ids, user_id, now):
        raise Banned(until)


async def may_invite(
    db: Db, guild_ids: Collection[int | None], host_id: int, guest_id: int, now: float
) -> bool:
    return (await settings.load_member(db, guest_id)).challenges and not (
        await blocks.apart(db, host_id, [guest_id])
        or await bans.until(db, guild_ids, guest_id, now)
    )


async def check_invitation(
    db: Db, guild_id: int | None, host_id: int, guest: Person, now: float
) -> None:
    """One refusal serves for every cause, so that the host cannot tell a block or a ban by it."""
    if await blocks.blockers(db, guest.id, [host_id]):
        raise Refusal("blocks.yours", who=Quoted(guest.name))
    if not await may_invite(db, [guild_id], host_id, guest.id, now):
        raise Refusal("tables.takes_no_challenges", who=Quoted(guest.name))


async def invite(db: Db, guild_id: int | None, host_id: int, guest: Person, now: float) -> None:
    """To a table, a pair or a duplicate. It counts until the guest accepts one."""
    await check_invitation(db, guild_id, host_id, guest, now)
    most = limits.CHALLENGES_UNANSWERED
    if when := await rations.spend(db, host_id, guest.id, now, most, every=DAY):
        raise Refusal("tables.unanswered", who=Quoted(guest.name), when=str(int(when)))


async def count_thread(storage: Storage, person: Person, channel_id: int) -> None:
    """Discord rations a channel's new threads, and one member must not take them all."""
    most, now = limits.THREADS_A_MEMBER, storage.clock()
    async with storage.writing() as db:
        if when := await rations.spend(db, person.id, channel_id, now, most, every=MINUTE):
            raise Refusal("chat.my_threads_spent", when=str(int(when)))


async def drop_unwilling(tx: TableTransaction, host_id: int) -> None:
    """A rematch does not call those whom its host could not challenge. Their seats stay free."""
    table = tx.table
    for player in [each for each in table.players if each.invited]:
        if not await may_invite(tx.db, table.servers, host_id, player.user_id or 0, tx.now):
            table.players.remove(player)
            table.setup.seats_drawn = False


async def check_host(tx: TableTransaction, person: Person) -> None:
    """Only the opener's block bars a lobby, or anyone could bar one by sitting down."""
    host = None if tx.started else tx.table.opener_id
    if host and host != person.id and await blocks.blockers(tx.db, person.id, [host]):
        raise Refusal("tables.no_seat")


def check_place(place: Place, server: Server) -> None:
    if not place.among(server.channels):
        channels = tuple(f"<#{channel}>" for channel in server.channels)
        raise Refusal("tables.elsewhere", channels=channels)
