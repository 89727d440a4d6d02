"""What every kind of event keeps for its publisher: when it is due, and what it has posted."""

from sqlalchemy import Table

from bot.core.storage import Storage
from data.events import schedule
from data.models.posts import Post, Slot
from data.tables import posts

MOST_FAILURES = 100  # to show it, in a row, which takes about three days


class EventStore:
    """Its events are stored in `kind`, and their posts in `posted`."""

    def __init__(self, storage: Storage, kind: Table, posted: Table) -> None:
        self.storage = storage
        self._kind = kind
        self._posted = posted

    async def due(self, most: int) -> list[str]:
        storage = self.storage
        return await storage.read(schedule.due, self._kind, storage.clock(), storage.shards, most)

    async def posts(self, key: str) -> dict[Slot, Post]:
        return await self.storage.read(posts.load, key, self._posted)

    async def save_post(self, key: str, slot: Slot, post: Post | None) -> None:
        async with self.storage.writing() as db:
            await posts.save(db, key, {slot: post}, self._posted)

    async def rest(self, key: str, version: int, until: float | None) -> None:
        async with self.storage.writing() as db:
            await schedule.rest(db, self._kind, key, version, until)

    async def retry(self, key: str, wait: float) -> bool:
        """Put it off by the seconds that Discord asked for, and more. False: give it up."""
        async with self.storage.writing() as db:
            when = self.storage.clock() + wait
            return await schedule.retry_later(db, self._kind, key, when) < MOST_FAILURES
