"""The kills themselves, and the last restart."""

import asyncio
import sqlite3
import time
from contextlib import closing, suppress
from functools import partial

from data.club.audit import audit
from data.engine.database import Database
from tests.support.hall import services_on
from tests.support.kills.bans import Bans
from tests.support.kills.duplicates import Duplicates
from tests.support.kills.events import Nights, Tournaments
from tests.support.kills.guests import Guests
from tests.support.kills.lessons import Lessons
from tests.support.kills.lines import Lines
from tests.support.kills.records import Records
from tests.support.kills.rooms import NOTICES_DUE, TABLES, Room
from tests.support.kills.shop import Shop
from tests.support.kills.stage import Stage, Unanswered
from tests.support.standin import BotProcess, StandIn
from tests.support.wire import NEVER

ROOMS = [partial(Room, game=game, size=size, options=more) for game, size, more in TABLES]
FEATURES = [Tournaments, Nights, Duplicates, Guests, Lines, Lessons, Shop, Bans]
MOST_REQUESTS = 120  # in one life of the bot
STUCK = 600  # seconds for a scene to get on, which for a tournament takes several ticks

_SETTINGS = {"ROBOT_TEMPO": 0, "ROBOT_PROCESSES": 0, "CLICKS_PER_SECOND": 1000}
_migrating = asyncio.Lock()  # Alembic has one context a process


async def play_through_kills(folder, kills, chance, scenes=ROOMS + FEATURES, progress=lambda: None):
    url = f"sqlite:///{folder / 'kills.db'}"
    database = Database(url)
    async with _migrating:
        await database.open()
    try:
        with closing(sqlite3.connect(database.file, timeout=60, isolation_level=None)) as db:
            db.executescript(NOTICES_DUE)
            async with StandIn(keep_bodies=False, answer_within=NEVER) as standin:
                stage = Stage(standin, services_on(database).tables, db, chance)
                bot = BotProcess(standin, url, folder, warm=True, **_SETTINGS)
                ordeal = Ordeal(stage, bot, scenes)
                try:
                    await ordeal.run(kills, progress)
                    await ordeal.recover()
                finally:
                    await bot.kill()
                return stage.report
    finally:
        await database.close()


class Ordeal:
    def __init__(self, stage, bot, scenes):
        self.stage, self.bot, self.standin = stage, bot, stage.standin
        self.counts, self.faults = stage.report.counts, stage.report.faults
        self.records, self.scenes = Records(stage), [make(stage) for make in scenes]

    async def run(self, kills, progress):
        async with asyncio.TaskGroup() as group:
            acting = [group.create_task(_act(each, lambda: True)) for each in self.scenes]
            for _ in range(kills):
                await self._live()
                assert await self.bot.kill() == -9, self.bot.log
                self.counts["kills"] += 1
                self.counts["kills that left a table unshown"] += bool(self._unshown())
                self.counts["kills that left an event due"] += bool(self._due())
                progress()
            for task in acting:
                task.cancel()

    async def _live(self):
        """For so many requests and a little more: from the launch, or else from the first tick.

        A life is too short to reach the tick unless the members wait for it.
        """
        chance, requests, starts = self.stage.chance, self.standin.requests, self._starts()
        self.stage.open = chance.random() < 0.25
        self.bot.launch()
        if not self.stage.open:
            await self.standin.until(lambda: self._starts() > starts)
            self.stage.open = True
        enough = len(requests) + chance.randint(1, MOST_REQUESTS)
        await self.standin.until(lambda: len(requests) >= enough)
        await asyncio.sleep(chance.uniform(0, 0.05))

    def _starts(self):
        return self.bot.log.count("Ready as")

    async def recover(self):
        await self.bot.start()
        await self._check_caught_up()
        await asyncio.gather(*map(self._check_goes_on, self.scenes))
        await self._check_caught_up()
        for scene in self.scenes:
            await scene.check()
        await self.records.check(self.bot.log)
        async with self.stage.store.storage.reading() as db:
            found = await audit(db)
        self.counts["repeats stopped by a nonce"] = self.standin.repeats
        self.counts["transfers"] = found.transfers
        self.faults += found.faults + self.bot.errors

    async def _check_caught_up(self):
        """With nobody clicking, the bot must show every table and event as it stands."""
        try:
            await self.standin.until(lambda: not (self._unshown() or self._due()))
        except TimeoutError:
            self.faults.append(f"never shown: {self._unshown() + self._due()}")
        await self.records.check_boards()

    async def _check_goes_on(self, scene):
        before, until = scene.progress(), time.monotonic() + STUCK
        await _act(scene, lambda: scene.progress() == before and time.monotonic() < until)
        scene.require(scene.progress() != before, "it is stuck")

    def _unshown(self):
        return self.stage.column("SELECT id FROM tables WHERE show_at IS NOT NULL")

    def _due(self):
        query = """SELECT id FROM tournaments WHERE due_at <= ?1
            UNION SELECT id FROM duplicates WHERE due_at <= ?1"""
        return self.stage.column(query, time.time())


async def _act(scene, going_on):
    while going_on():
        with suppress(Unanswered, TimeoutError):
            await scene.standin.until(lambda: scene.stage.served)
            await scene.act()
