"""Reading a duplicate, and closing one whose two players have finished."""

from collections.abc import Collection

from bot.core.storage import Storage
from bot.events.duplicates.standings import Standings
from bot.events.schedule import EventStore
from data import schema
from data.engine.transaction import Db
from data.events import duplicates, schedule
from data.models.events import Duplicate
from games.core import Refusal


class DuplicateStore(EventStore):
    """Time alone closes a duplicate: no job has to run for its seals to hold, or to end."""

    def __init__(self, storage: Storage) -> None:
        super().__init__(storage, schema.duplicates, schema.duplicate_posts)

    async def standings(self, key: str) -> Standings:
        async with self.storage.reading() as db:
            found = await read_standings(db, await find(db, key), self.storage.clock())
        both_done = found.duplicate.private and len(found.finishers) == 2
        if found.duplicate.revealed or not (found.closed or both_done):
            return found
        async with self.storage.writing() as db:
            duplicate, now = await find(db, key, lock=True), self.storage.clock()
            if both_done and duplicate.closes_at > now:
                await duplicates.close(db, key, now)
                await schedule.wake(db, schema.duplicates, key, now)
            if both_done or duplicate.closes_at <= now:  # an outage may just have been given back
                await duplicates.reveal(db, key)
            return await read_standings(db, await find(db, key), now)

    async def awaiting(self, guild_id: int, channel_id: int, user_id: int) -> list[Duplicate]:
        now = self.storage.clock()
        return await self.storage.read(duplicates.awaiting, guild_id, channel_id, user_id, now)

    async def open_in(
        self, guild_id: int, channels: Collection[int], user_id: int
    ) -> list[Duplicate]:
        now = self.storage.clock()
        return await self.storage.read(duplicates.open_in, guild_id, channels, user_id, now)


async def find(db: Db, key: str, *, lock: bool = False) -> Duplicate:
    if (duplicate := await duplicates.load(db, key, lock=lock)) is None:
        raise Refusal("duplicate.unknown")
    return duplicate


async def read_standings(db: Db, duplicate: Duplicate, now: float) -> Standings:
    return Standings(duplicate, await duplicates.attempts_at(db, duplicate.id), now)
