"""Tournaments and evenings without Discord, at real tables."""

from functools import partial

from bot.events import entry, matches, planning
from bot.tables.opening import Request
from bot.tables.snapshot import Person
from data.models.tables import Place
from games import CATALOG
from tests.support.hall import ALICE, GUILD

HERE = Place(GUILD, 10**6)


def crowd(count):
    return [ALICE, *(Person(2**60 + number, f"Member {number}") for number in range(1, count))]


class Event:
    def __init__(self, hall, key):
        self.hall, self.key, self.store = hall, key, hall.services.tournaments

    @classmethod
    async def tournament(cls, hall, game, people, pace=None, preset=None, **formula):
        request, formula = (
            Request(CATALOG[game], pace=pace, preset=preset),
            planning.Formula(**formula),
        )
        opened = await planning.announce(hall.storage, HERE, ALICE, request, formula)
        return await cls(hall, opened.id).enter(*people)

    async def do(self, action, *arguments, **named):
        return await self.store.change(self.key, lambda tx: action(tx, *arguments, **named))

    async def enter(self, *people):
        for person in people:
            await self.store.change(self.key, partial(entry.enter, person=person))
        return self

    async def begin(self):
        await self.do(entry.begin, ALICE, manager=False)
        return await self.tables()

    async def read(self):
        return await self.store.change(self.key)

    async def tables(self):
        """Those in play, once it has caught up as its publisher would have it."""
        await matches.clear_tables(self.hall.store, await self.read())
        known = await self.read()
        for number in await self.hall.storage.read(matches.with_room, known, 1000):
            self.hall.channels += 1
            await matches.open_table(self.hall.store, known, number, self.hall.channels)
        return [await self.hall.read(p.table) for p in (await self.read()).pairings if p.table]

    async def check_in(self, snapshot, but=()):
        for player in snapshot.table.players:
            if player.invited and player.user_id not in [each.id for each in but]:
                await self.hall.join(snapshot.table.id, Person(player.user_id, player.name))

    async def win(self, snapshot, choose=min):
        """A duel, which the other resigns."""
        await self.check_in(snapshot)
        (loser,) = set(snapshot.humans.values()) - {choose(snapshot.humans.values())}
        await self.hall.leave(snapshot.table.id, Person(loser, ""))

    async def play_round(self):
        for snapshot in await self.tables():
            await self.check_in(snapshot)
            await self.hall.play_on(snapshot.table.id)
        return await self.read()
