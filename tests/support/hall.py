"""The tables without Discord: a house, a clock that tests turn, and short ways to play."""

import math
from contextlib import asynccontextmanager

import pytest

from bot.chat.voice import Voice
from bot.tables import holds, lobby, moves, opening, requests
from bot.tables.house import House
from bot.tables.opening import Request
from bot.tables.robots import Robots
from bot.tables.session import Person, Place
from bot.tables.timekeeper import Timekeeper
from bot.tables.wallets import Wallets
from data import posts, preferences, tables
from data.audit import audit
from data.database import Database
from data.tables import Shards
from games import CATALOG
from games.core import LANGUAGES, Refusal

NOON = 1_767_268_800  # UTC, on 1 January 2026
GUILD = 2**62
PEOPLE = ALICE, BOB, CHLOE, DAN = [
    Person(2**61 + number, name) for number, name in enumerate(("Alice", "Bob", "Chloé", "Dan"))
]


@asynccontextmanager
async def refused(key):
    """The block is refused by that rule, which reads in both languages."""
    with pytest.raises(Refusal) as refusal:
        yield refusal
    assert refusal.value.key == key
    assert all(Voice(language)(refusal.value.text) for language in LANGUAGES)


class Hall:
    def __init__(self, database_url):
        self.database_url = database_url
        self.now = NOON
        self.channels = 0
        self._build()

    def _build(self):
        self.house = House(Database(self.database_url), lambda: self.now)
        self.timekeeper = Timekeeper(self.house, Shards())
        self.robots = Robots(self.house, processes=0, tempo=0)
        self.wallets = Wallets(self.house, GUILD)

    async def restart(self, down_for=0):
        """The process dies just after a heartbeat, and another starts."""
        await Timekeeper(self.house, Shards()).note(self.now)
        await self.house.database.close()
        self.now += down_for
        self._build()
        await self.timekeeper.pulse(self.now)

    async def close(self):
        try:
            assert await self.faults() == []
        finally:
            await self.house.database.close()

    async def faults(self):
        async with self.house.reading() as db:
            return (await audit(db)).faults

    async def wait(self, seconds):
        await self.show()
        self.now += seconds
        self.timekeeper.vouch(self.now)
        await self.timekeeper.pulse(self.now)
        for table_id in await self.timekeeper.tick(self.now):
            await self.robots.play(table_id)

    async def show(self):
        """Discord shows at once all that it is owed."""
        async with self.house.writing() as db:
            for table_id in await posts.owed(db, math.inf, Shards(), 1000):
                version = await tables.version(db, table_id)
                await holds.store_report(db, table_id, holds.Report(version, version), self.now)
                await posts.mark_shown(db, {table_id: await tables.version(db, table_id)})

    async def set_server(self, **settings):
        async with self.house.writing() as db:
            await preferences.save_server(db, preferences.Server(GUILD, **settings))

    async def lobby(self, game, opener=ALICE, place=None, **request):
        self.channels += 1
        place = place or Place(GUILD, self.channels)
        asked = Request(CATALOG[game], **request)
        return (await opening.open_table(self.house, place, opener, asked)).table.id

    async def open(self, game, opener, *others, **request):
        """A started table, and its members in seat order."""
        table_id = await self.lobby(game, opener, players=1 + len(others), **request)
        for person in others:
            await self.join(table_id, person)
        humans = (await self.read(table_id)).humans.values()
        return table_id, [p for user_id in humans for p in (opener, *others) if p.id == user_id]

    async def join(self, table_id, person, team=None):
        async with self.house.changing(table_id) as work:
            await lobby.join(work, person, work.terms.mark, team)

    async def read(self, table_id):
        return await self.house.read(table_id)

    async def do(self, table_id, act, *arguments, **named):
        async with self.house.changing(table_id) as work:
            act(work, *arguments, **named)
        return work

    async def leave(self, table_id, person):
        return await self.do(table_id, requests.leave, person.id)

    async def play(self, table_id, person, *typed):
        for move in typed:
            async with self.house.changing(table_id) as work:
                await moves.play(work, person, move)
        return work

    async def tap(self, table_id, person, decision, control):
        async with self.house.changing(table_id) as work:
            await moves.tap(work, person, decision, control)

    async def play_on(self, table_id, how_many=5000, level=1):
        """Whoever is waited for plays as a robot would."""
        for _ in range(how_many):
            await self.robots.play(table_id)
            session = await self.read(table_id)
            if not session.playing:
                break
            seat = session.match.waiting[0]
            person = Person(session.humans[seat], session.names[seat])
            await self.play(table_id, person, session.match.robot_move(seat, level))
        return await self.read(table_id)

    async def balances(self, *people):
        return [await self.wallets.balance(person.id) for person in people]
