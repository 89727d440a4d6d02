"""What each table has on show, and what this process knows of it.

Without peers it holds the posts in memory, and notes plain edits in the database in batches: at
once, that would be a second commit a click. If a crash loses the note, the edit is made again.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from cachetools import LRUCache

from bot.core.storage import Storage
from bot.tables.clocks import holds
from bot.tables.clocks.holds import Report
from bot.tables.store import CACHED_TABLES
from data.models.posts import Post, PostKind, Slot, board_in
from data.models.tables import Table
from data.tables import posts

VOUCHED = 5000  # tables


class Shown(NamedTuple):
    version: int  # of the table, at the last round of delivery
    posts: dict[Slot, Post]
    behind: bool = False


class PostStore:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._known: LRUCache[str, Shown] = LRUCache(CACHED_TABLES)
        self._left: LRUCache[str, dict[Slot, str]] = LRUCache(VOUCHED)
        self._unnoted: dict[str, Shown] = {}

    def left(self, table_id: str) -> dict[Slot, str]:
        """The digests that this process left on show, or a peer told of. `Poster` updates them."""
        return self._left.setdefault(table_id, {})

    async def read(self, table_id: str) -> Shown:
        """For a round of delivery. They are forgotten until its `report`."""
        if known := self._forget(table_id):
            return known
        async with self._storage.reading(brief=True) as db:
            return Shown(await posts.shown_version(db, table_id), await posts.load(db, table_id))

    async def save(self, table_id: str, slot: Slot, post: Post) -> None:
        async with self._storage.writing(brief=True) as db:
            await posts.save(db, table_id, {slot: post})

    async def report(
        self, table: Table, report: Report, before: Shown, after: dict[Slot, Post], *, clean: bool
    ) -> bool:
        """End a round, `clean` if nothing failed. Returns whether the table has changed since."""
        now, changed = self._storage.clock(), False
        shown = Shown(table.version, after, report.behind)
        keep = clean and table.running and self._storage.shards.alone
        old, new = _ids(before.posts), _ids(after)
        if keep and old == new and not holds.concerns(table, report, now):
            self._unnoted[table.id] = shown
        else:
            async with self._storage.writing(brief=True) as db:
                changed = await holds.store_report(db, table.id, report, now)
                await posts.note_digests(db, {table.id: after})
                moved = (s for s in old | new if old.get(s, 0) != new.get(s, 0))
                await posts.save(db, table.id, {slot: after.get(slot) for slot in moved})
        if keep:
            self._known[table.id] = shown
        return changed

    async def report_unread(self, table_id: str) -> None:
        """The table could not even be read."""
        now = self._storage.clock()
        async with self._storage.writing() as db:
            version = await posts.shown_version(db, table_id)
            await holds.store_report(db, table_id, Report(version, version, now, retry=True), now)

    async def note_all(self) -> None:
        if self._unnoted:
            async with self._storage.writing() as db:
                batch, self._unnoted = self._unnoted, {}
                await posts.note_digests(db, {key: each.posts for key, each in batch.items()})
                versions = {key: each.version for key, each in batch.items()}
                behind = {key for key, each in batch.items() if each.behind}
                await posts.mark_shown(db, versions, behind, self._storage.clock())

    async def outdate(self, table_id: str, is_gone: Callable[[int], bool]) -> bool:
        """Forget what its deleted boards showed, if it has any."""
        await self.note_all()  # so that the database has all that memory is about to forget
        async with self._storage.writing() as db:
            if gone := {
                slot: replace(post, digest="")
                for slot, post in (await posts.load(db, table_id)).items()
                if slot[0] == PostKind.BOARD and post.message_id and is_gone(post.message_id)
            }:
                await posts.note_digests(db, {table_id: gone})
                self._forget(table_id)
        return bool(gone)

    async def boards(self, most: int) -> list[tuple[int, str, int]]:
        return await self._storage.read(posts.boards, self._storage.shards, most)

    async def board_in(self, table_id: str, channel_id: int) -> int | None:
        return board_in(await self._storage.read(posts.load, table_id), channel_id)

    def _forget(self, table_id: str) -> Shown | None:
        return self._known.pop(table_id, self._unnoted.pop(table_id, None))


def _ids(shown: dict[Slot, Post]) -> dict[Slot, int | None]:
    return {slot: post.message_id for slot, post in shown.items()}
