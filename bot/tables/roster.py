"""Members' settings, which every click and every delivery asks for."""

from collections.abc import Callable, Collection
from contextlib import AbstractAsyncContextManager

from bot.tables.recent import Recent
from data import preferences
from data.database import Db
from data.preferences import Member


class Roster:
    """It remembers up to `most`; none if another process could change them. Writers `forget`."""

    def __init__(self, reading: Callable[[], AbstractAsyncContextManager[Db]], most: int) -> None:
        self._reading = reading
        self._known: Recent[int, Member] = Recent(most)
        self._changes = 0

    async def get(self, user_ids: Collection[int]) -> dict[int, Member]:
        if all(user_id in self._known for user_id in user_ids):
            return {user_id: self._known[user_id] for user_id in user_ids}
        changes = self._changes
        async with self._reading() as db:
            found = await preferences.load_members(db, user_ids)
        if changes == self._changes:  # or what was read may already be out of date
            self._known.update(found)
        return found

    def forget(self, user_id: int) -> None:
        self._changes += 1
        self._known.pop(user_id, None)
