"""What happens by itself: deadlines, and the work that a crash left undone."""

import logging

from bot.tables import clocks
from bot.tables.house import House
from data import clocks as stored
from data import notes, posts
from data.database import Db
from data.tables import Shards
from games.core import Refusal

log = logging.getLogger(__name__)

TICK = 5
HEARTBEAT = 15  # seconds between notes that the bot is running
STALL = 30  # a longer gap between two pulses is time that the bot was not there
BATCH = 50  # tables a tick: a backlog must not flood Discord


class Timekeeper:
    def __init__(self, house: House, shards: Shards) -> None:
        self._house = house
        self._shards = shards
        self._key = f"alive/{shards.total}/{','.join(map(str, shards.ids))}"
        self._last_pulse: float | None = None
        self._last_note = 0.0
        self._started = house.clock()
        self._was_away = True

    def cut_off(self) -> None:
        """Players cannot reach the bot from now until the next pulse."""
        self._was_away = True

    def is_behind(self, now: float) -> bool:
        """Whether there is time to give back."""
        return self._was_away or now - (self._last_pulse or now) > STALL

    async def pulse(self, now: float) -> None:
        """Note that the bot is there, and give everyone back the time when it was not."""
        away = self.is_behind(now)
        if away or now - self._last_note >= HEARTBEAT:
            async with self._house.writing() as db:
                if away:
                    # The plain key serves the first start after the shards were dealt anew.
                    noted = await notes.read(db, self._key) or await notes.read(db, "alive")
                    lost = now - (self._last_pulse or float(noted or now))
                    if lost > 0:
                        await stored.postpone(db, lost, self._shards)
                await self._note(db, now)
            self._last_note = now
        self._last_pulse, self._was_away = now, False

    async def note(self, now: float) -> None:
        """Vouch that the bot has been there until now, for a clock that jumps on purpose."""
        async with self._house.writing() as db:
            await self._note(db, now)
        self._last_pulse = now

    async def _note(self, db: Db, now: float) -> None:
        for key in (self._key, "alive"):
            await notes.write(db, key, str(now))

    async def tick(self, now: float) -> list[str]:
        """Apply the deadlines that have passed. Returns the tables that may owe moves or posts."""
        async with self._house.reading() as db:
            due = await stored.due(db, now, self._shards, 10 * BATCH)
            # A change that is newer is being shown already, unless it was made before this start.
            owed = await posts.owed(db, max(now - TICK, self._started), self._shards, BATCH)
        for table_id in due:
            try:
                async with self._house.changing(table_id) as work:
                    clocks.expire(work)
            except Refusal as refusal:
                log.warning("The clock of table %s is left for later: %s", table_id, refusal.key)
        return list(dict.fromkeys((*due, *owed)))
