"""What is deleted by itself: what has run out, and the data of a server that the bot has left."""

import logging
import math
from collections.abc import Callable, Collection

from bot.core.calendar import DAY, HOUR
from bot.core.storage import Storage
from data.club import acts, bans, departures, wishes
from data.members import aliases

log = logging.getLogger(__name__)

GRACE = 30 * DAY
RECORD_KEPT = 365 * DAY
BATCH = 200  # tables a tick, so that no move waits long for the database


class Retention:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._next_look = 0.0

    async def left(self, guild_id: int) -> None:
        async with self._storage.writing() as db:
            await departures.note(db, [guild_id], self._storage.clock())

    async def joined(self, guild_id: int) -> None:
        async with self._storage.writing() as db:
            await departures.cancel(db, guild_id)

    async def take_stock(self, present: Collection[int]) -> None:
        """Discord does not say what servers the bot left or joined while it was down."""
        async with self._storage.reading() as db:
            known = await departures.known_servers(db, self._storage.shards)
            noted = set(await departures.noted(db, self._storage.shards, math.inf))
        async with self._storage.writing() as db:
            await departures.note(db, known - noted - set(present), self._storage.clock())
            for guild_id in noted.intersection(present):
                await departures.cancel(db, guild_id)

    async def tick(self, is_present: Callable[[int], object]) -> None:
        now = self._storage.clock()
        if 0 < self._next_look - now <= HOUR:
            return
        async with self._storage.writing() as db:
            due = await departures.noted(db, self._storage.shards, now - GRACE)
            if not due:
                await aliases.drop_past_exclusions(db, now)
                await bans.drop_past(db, now)
                await acts.drop_older(db, now - RECORD_KEPT)
                await wishes.drop_past(db, now)
                self._next_look = now + HOUR
            elif is_present(due[0]):
                await departures.cancel(db, due[0])
            else:
                log.info("Deleting the data of server %d, left 30 days ago", due[0])
                await departures.purge(db, due[0], BATCH)
