"""Members' settings, which every click and every delivery asks for."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

from cachetools import LRUCache

from bot.core.cache import CachedStore
from bot.core.storage import Storage
from bot.tables.clocks import quiet_hours
from data.members import settings
from data.models.settings import Member, Notify

CACHED_MEMBERS = 5000


class MemberStore(CachedStore[Member]):
    def __init__(self, storage: Storage) -> None:
        super().__init__(storage, "member", LRUCache(CACHED_MEMBERS))

    async def get(self, user_ids: Collection[int]) -> Mapping[int, Member]:
        if all(user_id in self._known for user_id in user_ids):
            return {user_id: self._known[user_id] for user_id in user_ids}
        reading = self.storage.read(settings.load_members, user_ids)
        # A peer could change them at any time.
        return await (self._keep(reading) if self.storage.shards.alone else reading)

    async def one(self, user_id: int) -> Member:
        return (await self.get([user_id]))[user_id]

    async def change(self, user_id: int, edit: Callable[[Member], Member]) -> Member:
        async with self.changing(user_id) as db:
            member = edit(await settings.load_member(db, user_id))
            wanted, now = member.notify == Notify.DIGEST, self.storage.clock()
            member = replace(member, digest_at=quiet_hours.morning(member, now) if wanted else None)
            await settings.save_member(db, member)
        return member

    async def keep_inbox(
        self, user_id: int, message_id: int, *, digest: bool = False
    ) -> int | None:
        """Returns the message that it replaces."""
        async with self.changing(user_id) as db:
            member = await settings.load_member(db, user_id)
            if member.digest_at is not None or not digest:  # or they have just erased their data
                await settings.save_member(db, replace(member, inbox=message_id))
        return member.inbox if member.inbox != message_id else None

    async def digests_due(self, most: int) -> list[int]:
        return await self.storage.read(settings.digests_due, self.storage.clock(), most)

    async def next_digest(self, user_id: int, at: float | None) -> None:
        """With no time, their DMs are closed, and they must still hear of their turns."""
        async with self.changing(user_id) as db:
            member = await settings.load_member(db, user_id)
            if member.digest_at is not None:  # or they have chosen otherwise, or erased their data
                notify = member.notify if at else Notify.CHANNEL
                await settings.save_member(db, replace(member, notify=notify, digest_at=at))
