"""Ping me: who hears of a table that has just opened."""

from bot.core.calendar import HOUR
from bot.core.storage import Storage
from bot.tables.clocks.quiet_hours import is_resting
from bot.tables.snapshot import TableSnapshot
from bot.tables.stakes import casino
from data.club import wishes
from data.engine.database import lock
from data.members import blocks, settings
from data.models.finding import STANDING, Wish

BETWEEN_PINGS = 4 * HOUR  # of one member, on one server
A_TABLE = 10  # members pinged
LOOKED_AT = 100
PASSED_OVER = HOUR / 4  # for so long, so that those at rest do not keep the others from their turn


async def of_member(storage: Storage, guild_id: int, user_id: int) -> list[Wish]:
    return await storage.read(wishes.of_member, guild_id, user_id, storage.clock())


async def ask(storage: Storage, guild_id: int, user_id: int, game: str) -> None:
    async with storage.writing() as db:
        await wishes.add(db, Wish(guild_id, user_id, game, STANDING))


async def stop(storage: Storage, guild_id: int, user_id: int, game: str | None = None) -> None:
    async with storage.writing() as db:
        await wishes.remove(db, guild_id, user_id, game)


async def take_turns(storage: Storage, guild_id: int, snapshot: TableSnapshot) -> list[int]:
    """The members to ping for this table. It counts against their ration."""
    now, seated = storage.clock(), list(snapshot.humans.values())
    wanted = guild_id, snapshot.table.game, seated, now
    if not await storage.read(wishes.due, *wanted, 1):
        return []
    async with storage.writing() as db:
        await lock(db, f"pings/{guild_id}")
        due = await wishes.due(db, *wanted, LOOKED_AT)
        members, apart = await settings.load_members(db, due), set[int]()
        for each in seated:  # one who has erased their data is still blocked, under their hash
            apart |= await blocks.blockers(db, each, due)
        resting = [each for each in due if is_resting(members[each], now)]
        called = [each for each in due if each not in resting and each not in apart]
        if snapshot.game.family == "casino":
            called = [each for each in called if await casino.excluded_until(db, each) <= now]
        await wishes.put_off(db, guild_id, resting, now + PASSED_OVER)
        await wishes.put_off(db, guild_id, called[:A_TABLE], now + BETWEEN_PINGS)
    return called[:A_TABLE]
