"""What this process knows to be on show.

Without peers it holds the posts in memory, and notes plain edits in the database in batches: at
once, that would be a second commit a click. If a crash loses the note, the edit is made again.
"""

from typing import NamedTuple

from bot.tables.house import CACHED_TABLES, House
from bot.tables.recent import Recent
from data import posts
from data.posts import Post, Slot

VOUCHED = 20_000  # tables


class Shown(NamedTuple):
    version: int
    posts: dict[Slot, Post]


class Receipts:
    def __init__(self, house: House) -> None:
        self._house = house
        self._posts: Recent[str, Shown] = Recent(CACHED_TABLES)
        self._left: Recent[str, dict[Slot, str]] = Recent(VOUCHED)
        self._unnoted: dict[str, Shown] = {}

    def left(self, table_id: str) -> dict[Slot, str]:
        """The digests that this process left on show, or a peer told of. `Poster` updates them."""
        left = self._left[table_id] = self._left.get(table_id, {})
        return left

    def take(self, table_id: str) -> Shown | None:
        """A table's posts, if they are known. They stay forgotten until they are handed back."""
        return self._posts.pop(table_id, self._unnoted.pop(table_id, None))

    def hand_back(self, table_id: str, shown: Shown, *, noted: bool) -> None:
        if self._house.peers.alone:
            self._posts[table_id] = shown
            if not noted:
                self._unnoted[table_id] = shown

    async def note_all(self) -> None:
        if self._unnoted:
            async with self._house.writing() as db:
                batch, self._unnoted = self._unnoted, {}
                await posts.note_digests(db, {key: each.posts for key, each in batch.items()})
                await posts.mark_shown(db, {key: each.version for key, each in batch.items()})
