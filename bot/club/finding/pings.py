"""Ping me: who hears of a table that has just opened."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from typing import TypeAlias

from bot.core.calendar import HOUR
from bot.core.storage import Storage
from bot.tables.clocks.quiet_hours import is_resting
from bot.tables.snapshot import TableSnapshot
from bot.tables.stakes import casino
from data.club import wishes
from data.engine.database import lock
from data.engine.transaction import Db
from data.members import blocks, settings
from data.models.finding import STANDING, Wish

BETWEEN_PINGS = 4 * HOUR  # of one member, on one server
A_TABLE = 10  # members pinged
LOOKED_AT = 100
MOST_ASKED = 30  # members about whom Discord is asked, for one table
PASSED_OVER = HOUR / 4  # for so long, so that those at rest do not keep the others from their turn

# A member's roles; or None if they cannot read the table's channel, or have left the server.
LookUp: TypeAlias = Callable[[int], Awaitable[Collection[int] | None]]


async def of_member(storage: Storage, guild_id: int, user_id: int) -> list[Wish]:
    return await storage.read(wishes.of_member, guild_id, user_id, storage.clock())


async def ask(storage: Storage, guild_id: int, user_id: int, game: str) -> None:
    async with storage.writing() as db:
        await wishes.add(db, Wish(guild_id, user_id, game, STANDING))


async def stop(storage: Storage, guild_id: int, user_id: int, game: str | None = None) -> None:
    async with storage.writing() as db:
        await wishes.remove(db, guild_id, user_id, game)


async def take_turns(
    storage: Storage, guild_id: int, snapshot: TableSnapshot, look_up: LookUp
) -> list[int]:
    """The members to ping for this table. It counts against their ration, and nobody else's."""
    now, seated = storage.clock(), list(snapshot.humans.values())
    wanted = guild_id, snapshot.table.game, seated, now, LOOKED_AT
    if not (due := await storage.read(wishes.due, *wanted)):
        return []
    async with storage.writing() as db:
        await lock(db, f"pings/{guild_id}")
        server = await settings.load_server(db, guild_id)
        willing = (await _willing(db, guild_id, snapshot, due, now))[:MOST_ASKED]

    async def can_come(user_id: int) -> bool:
        roles, betting = await look_up(user_id), snapshot.game.family == "casino"
        return roles is not None and (not betting or casino.has_role(server, roles))

    called: list[int] = []
    while asked := willing[: A_TABLE - len(called)]:
        del willing[: len(asked)]
        able = dict(zip(asked, await asyncio.gather(*map(can_come, asked)), strict=True))
        async with storage.writing() as db:
            await lock(db, f"pings/{guild_id}")
            # Another table may have pinged some of them meanwhile.
            due = [each for each in await wishes.due(db, *wanted) if each in able]
            called += (coming := [each for each in due if able[each]])
            await wishes.put_off(db, guild_id, coming, now + BETWEEN_PINGS)
            # The rest stay due, but behind those who have not been asked about.
            await wishes.put_off(db, guild_id, set(due) - set(coming), now)
    return called


async def _willing(
    db: Db, guild_id: int, snapshot: TableSnapshot, due: list[int], now: float
) -> list[int]:
    members, apart = await settings.load_members(db, due), set[int]()
    for each in snapshot.humans.values():  # one who has erased their data is blocked by their hash
        apart |= await blocks.blockers(db, each, due)
    resting = [each for each in due if is_resting(members[each], now)]
    await wishes.put_off(db, guild_id, resting, now + PASSED_OVER)
    willing = [each for each in due if each not in resting and each not in apart]
    if snapshot.game.family == "casino":
        return [each for each in willing if await casino.excluded_until(db, each) <= now]
    return willing
