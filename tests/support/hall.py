"""The tables without Discord: the services, a clock that tests turn, and short ways to play."""

import math
import time
from contextlib import asynccontextmanager

import pytest

from bot.chat.messages.wording import Wording
from bot.club.jetons.wallets import Wallets
from bot.core.storage import Storage
from bot.services import Services
from bot.settings import Settings
from bot.tables import opening
from bot.tables.actions import moves, requests
from bot.tables.clocks import holds
from bot.tables.lobby import seating
from bot.tables.opening import Request
from bot.tables.snapshot import Person, TableSnapshot
from data.club.audit import audit
from data.engine.database import Database
from data.members import settings
from data.models.settings import Server, Shards
from data.models.tables import Place, Status, TableSetup
from data.tables import posts, tables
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
    assert all(Wording(language)(refusal.value.text) for language in LANGUAGES)


def services_on(database, clock=time.time):
    """With no Discord, and robots that think at once."""
    storage = Storage(database, clock, Shards())
    chosen = Settings.model_construct(robot_processes=0, robot_tempo=0)
    return Services(storage, chosen, lambda place: place._replace(category_id=0))


def at_a_table(match, players, language="fr", pace="daily"):
    """The match at a table that is stored nowhere."""
    table = opening.new_table(
        match.game.id, Place(1, 2), language, TableSetup(dict(match.options), pace), 0
    )
    table.id, table.seed, table.players = "t", "seed", players
    table.status = Status.OVER if match.outcome else Status.PLAYING
    return TableSnapshot(table, match)


class Hall:
    def __init__(self, database_url):
        self.database_url = database_url
        self.now = NOON
        self.channels = 0
        self._build()

    def _build(self):
        self.services = services_on(Database(self.database_url), lambda: self.now)
        self.storage, self.store = self.services.storage, self.services.tables
        self.timekeeper, self.robots = self.services.timekeeper, self.services.robots
        self.wallets = Wallets(self.storage, GUILD)

    async def restart(self, down_for=0):
        """The process dies just after a heartbeat, and another starts."""
        self.timekeeper.vouch(self.now)
        await self.timekeeper.pulse()
        await self.storage.database.close()
        self.now += down_for
        self._build()
        await self.timekeeper.pulse()

    async def close(self):
        try:
            assert await self.faults() == []
        finally:
            await self.storage.database.close()

    async def faults(self):
        async with self.storage.reading() as db:
            return (await audit(db)).faults

    async def wait(self, seconds):
        await self.show()
        self.now += seconds
        self.timekeeper.vouch(self.now)
        await self.timekeeper.pulse()
        for table_id in await self.timekeeper.tick():
            await self.robots.play(table_id)

    async def show(self):
        """Discord shows at once all that it is owed."""
        async with self.storage.writing() as db:
            for table_id in await posts.owed(db, math.inf, Shards(), 1000):
                version = await tables.version(db, table_id)
                await holds.store_report(db, table_id, holds.Report(version, version), self.now)
                await posts.mark_shown(db, {table_id: await tables.version(db, table_id)})

    async def set_server(self, **chosen):
        async with self.storage.writing() as db:
            await settings.save_server(db, Server(GUILD, **chosen))

    async def lobby(self, game, opener=ALICE, place=None, **request):
        self.channels += 1
        place = place or Place(GUILD, self.channels)
        asked = Request(CATALOG[game], **request)
        return (await opening.open_table(self.store, place, opener, asked)).table.id

    async def open(self, game, opener, *others, **request):
        """A started table, and its members in seat order."""
        table_id = await self.lobby(game, opener, players=1 + len(others), **request)
        for person in others:
            await self.join(table_id, person)
        humans = (await self.read(table_id)).humans.values()
        return table_id, [p for user_id in humans for p in (opener, *others) if p.id == user_id]

    async def join(self, table_id, person, team=None):
        async with self.store.changing(table_id) as tx:
            await seating.join(tx, person, tx.terms.mark, team)

    async def read(self, table_id):
        return await self.store.read(table_id)

    async def do(self, table_id, act, *arguments, **named):
        return (await self.store.change(table_id, lambda tx: act(tx, *arguments, **named)))[0]

    async def leave(self, table_id, person):
        return await self.do(table_id, requests.leave, person.id)

    async def play(self, table_id, person, *typed):
        for move in typed:
            async with self.store.changing(table_id) as tx:
                await moves.play(tx, person, move)
        return tx

    async def tap(self, table_id, person, decision, control):
        async with self.store.changing(table_id) as tx:
            await moves.tap(tx, person, decision, control)

    async def play_on(self, table_id, how_many=5000, level=1):
        """Whoever is waited for plays as a robot would."""
        for _ in range(how_many):
            await self.robots.play(table_id)
            snapshot = await self.read(table_id)
            if not snapshot.playing:
                break
            seat = snapshot.match.waiting[0]
            person = Person(snapshot.humans[seat], snapshot.names[seat])
            await self.play(table_id, person, snapshot.match.robot_move(seat, level))
        return await self.read(table_id)

    async def balances(self, *people):
        return [await self.wallets.balance(person.id) for person in people]
