"""What this process knows to be on show.

Without peers it holds the posts in memory, and notes plain edits in the database in batches: at
once, that would be a second commit a click. If a crash loses the note, the edit is made again.
"""

from typing import TypeAlias

from bot.tables.house import CACHED_TABLES, House
from bot.tables.recent import Recent
from data import posts
from data.posts import Post, Slot

Posts: TypeAlias = dict[Slot, Post]

VOUCHED = 20_000  # tables


class Receipts:
    def __init__(self, house: House) -> None:
        self._house = house
        self._posts: Recent[str, Posts] = Recent(CACHED_TABLES)
        self._left: Recent[str, dict[Slot, str]] = Recent(VOUCHED)
        self._unnoted: dict[str, tuple[int, Posts]] = {}

    def left(self, table_id: str) -> dict[Slot, str]:
        """The digests that this process left on show, or a peer told of. `Poster` updates them."""
        left = self._left[table_id] = self._left.get(table_id, {})
        return left

    def take(self, table_id: str) -> Posts | None:
        """A table's posts, if they are known. They stay forgotten until they are handed back."""
        _, unnoted = self._unnoted.pop(table_id, (0, None))
        return self._posts.pop(table_id, unnoted)

    def hand_back(self, table_id: str, shown: Posts, unnoted_version: int | None = None) -> None:
        if self._house.peers.alone:
            self._posts[table_id] = shown
            if unnoted_version is not None:
                self._unnoted[table_id] = unnoted_version, shown

    async def note_all(self) -> None:
        if self._unnoted:
            async with self._house.writing() as db:
                batch, self._unnoted = self._unnoted, {}
                await posts.note_digests(db, {key: shown for key, (_, shown) in batch.items()})
                await posts.mark_all_shown(db, {key: each[0] for key, each in batch.items()})
