"""What happens by itself: deadlines, time given back after an outage, and work left undone."""

import asyncio
import math
from collections.abc import Callable
from contextlib import suppress

from bot.core.calendar import DAY
from bot.core.jobs import logging_failures
from bot.tables.clocks import deadlines, holds
from bot.tables.paces import IDLE, LIVE, LIVE_CALL, PACES, REALTIME
from bot.tables.snapshot import TableSnapshot
from bot.tables.store import TableStore
from data import outages
from data.engine import key_values
from data.engine.transaction import Db
from data.events import duplicates
from data.tables import clocks as stored
from data.tables import posts
from games.core import Refusal

TICK = 5
STALL = 15  # a longer gap between two pulses is time that the bot was not there
SILENT = 120  # seconds after which shard 0, whose heartbeats are 41 apart, is taken to be down
BATCH = 50  # tables a tick: a backlog must not flood Discord
SLIGHT = 0.01  # of the time for a decision: less is not worth drawing a board again

_DMS = "alive/dms"


class Timekeeper:
    def __init__(self, store: TableStore) -> None:
        self.dms_cut_at: float | None = None  # since when the process that hears DMs is down
        self.awaits_heartbeat = False  # a live table's time has run out since the last one
        self.on_return: list[Callable[[], None]] = []  # once an outage has been given back
        self._store, self._storage = store, store.storage
        self._shards = shards = store.storage.shards
        self._pulsing = asyncio.Lock()
        self._key = f"alive/{shards.total}/{','.join(map(str, shards.ids))}"
        self._last_pulse: float | None = None
        self._heard: dict[int, float] = {}  # when each shard's gateway last answered
        self._started = self._storage.clock()
        self._was_away = True

    def hear(self, shard_id: int, now: float) -> None:
        self._heard[shard_id] = now

    def cut_off(self, since: float = math.inf) -> None:
        """Players cannot reach the bot, from then or its last heartbeat until the next pulse."""
        self._was_away = True
        if self._last_pulse is not None:
            own = (at for shard_id, at in self._heard.items() if shard_id in self._shards.ids)
            self._last_pulse = min([self._last_pulse, since, *own])

    def vouch(self, now: float) -> None:
        """The bot has been within reach until now."""
        self._last_pulse, self._was_away = now, False
        self._heard = dict.fromkeys(self._heard, now)

    def is_behind(self, now: float) -> bool:
        """Whether there is time to give back; or to take back, if the host's clock was ahead."""
        return self._was_away or not -TICK <= now - (self._last_pulse or now) <= STALL

    async def catch_up(self) -> None:
        """Give back the time that the bot was away, before a click finds its deadline long past."""
        if self.is_behind(self._storage.clock()):
            with suppress(Refusal):  # what only reads can still be served
                await self.pulse()

    async def pulse(self) -> None:
        """Note that the bot is there, and give everyone back the time when it was not."""
        async with self._pulsing:
            now = self._storage.clock()
            away = self.is_behind(now)
            try:
                await self._store_failures()
                async with self._storage.writing() as db:
                    if away:
                        await self._give_back(db, now)
                    await self._note(db, now)
                    dms_cut_at = await self._watch_dms(db, now)
            except BaseException:
                self._was_away = True  # nobody can play while nothing can be stored
                raise
            self._last_pulse, self.dms_cut_at = now, dms_cut_at
            if away:
                self.vouch(now)
                for listener in self.on_return:
                    listener()

    async def tick(self) -> list[str]:
        """Apply the deadlines that have passed. Returns the tables that may owe moves or posts."""
        now = self._storage.clock()
        async with self._storage.reading() as db:
            due = await stored.due(db, now, now - IDLE, self._shards, 10 * BATCH)
            self._started = min(self._started, now)  # the host's clock may have been ahead
            # A change that is newer is being shown already, unless it was made before this start.
            owed = await posts.owed(db, max(now - TICK, self._started), self._shards, BATCH)
        for table_id in due:
            await self.expire(table_id)
        return list(dict.fromkeys((*due, *owed)))

    async def after_delivery(self, snapshot: TableSnapshot) -> None:
        """No clock runs out while a delivery is owed, so a busy table's is read between two."""
        overdue = (snapshot.table.clock.due_at or math.inf) <= self._storage.clock()
        if overdue and snapshot.table.clock.held_at is None and not snapshot.robot_to_move:
            await self.expire(snapshot.table.id)

    async def expire(self, table_id: str) -> None:
        """Do what the time calls for at one table, whose last change has been reported on."""
        with logging_failures(f"The clock of table {table_id}"):
            held_at = (await self._store.stored(table_id)).clock.held_at
            if self.is_behind(now := self._storage.clock()):
                return
            if held_at is not None and held_at + IDLE <= now:
                await self._store.close_early(table_id)
            elif held_at is None and table_id not in self._store.failures:
                async with self._store.changing(table_id) as tx:
                    heard = min([tx.now, *self._heard.values()])
                    deadlines.expire(tx, heard)
                if tx.pace.realtime and heard < (tx.table.clock.due_at or 0) <= tx.now:
                    self.awaits_heartbeat = True

    async def _store_failures(self) -> None:
        failures = self._store.failures
        for table_id in list(failures):
            taken = dict(failures[table_id])
            async with self._storage.writing() as db:
                for failure in taken.values():
                    await holds.store_failure(db, table_id, failure, self._storage.clock())
            if failures[table_id] == taken:
                del failures[table_id]

    async def _give_back(self, db: Db, now: float) -> None:
        last = self._last_pulse
        if last is None:
            # The plain key serves the first start after the shards were dealt anew.
            noted = await key_values.read(db, self._key) or await key_values.read(db, "alive")
            last = float(noted or now)
        if not (lost := now - last):
            return
        banked = [name for name, pace in PACES.items() if 0 < lost < SLIGHT * pace.decision]
        await stored.postpone(db, lost, now, self._shards, banked=banked, first=REALTIME)
        if felt := not 0 < lost < SLIGHT * DAY:
            await outages.note(db, lost, now)
            await outages.postpone_days(db, lost, now, self._shards)
        await outages.prolong_absences(db, lost, now, self._shards)
        await duplicates.postpone(db, lost, now, self._shards, show=felt)
        if lost < 0:
            await outages.bring_forward(db, now, digests_by=now + DAY)
        elif lost > PACES[LIVE].decision:  # by now they have looked away
            await stored.call_again(db, REALTIME, now + LIVE_CALL, self._shards)

    async def _note(self, db: Db, now: float) -> None:
        for key in (self._key, "alive"):
            await key_values.write(db, key, str(now))
        if 0 in self._shards.ids and not self._shards.alone:
            await key_values.write(db, _DMS, str(self._heard.get(0, now)))

    async def _watch_dms(self, db: Db, now: float) -> float | None:
        """Every click in a DM goes to shard 0, so its silence is an outage for their players."""
        if 0 in self._shards.ids or (noted := await key_values.read(db, _DMS)) is None:
            return None
        cut = now - float(noted) > SILENT
        if cut != (self.dms_cut_at is not None):
            await stored.show_those_played_by_dm(db, now, self._shards)
        if cut:
            self._heard.pop(0, None)
            return float(noted)
        self._heard[0] = float(noted)
        return None
