"""What every kind of event keeps for its publisher: when it is due, and what it has posted."""

from sqlalchemy import Table

from bot.core.schedule import Schedule
from bot.core.storage import Storage
from data.models.posts import Post, Slot
from data.tables import posts


class EventStore(Schedule):
    """Its events are stored in `kind`, and their posts in `posted`."""

    def __init__(self, storage: Storage, kind: Table, posted: Table) -> None:
        super().__init__(storage, kind)
        self._posted = posted

    async def posts(self, key: str) -> dict[Slot, Post]:
        return await self.storage.read(posts.load, key, self._posted)

    async def save_post(self, key: str, slot: Slot, post: Post | None) -> None:
        async with self.storage.writing() as db:
            await posts.save(db, key, {slot: post}, self._posted)
