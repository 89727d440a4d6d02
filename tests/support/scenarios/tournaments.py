"""Tournaments in the simulated server."""

from data.events import tournaments
from tests.support.scenarios.club import resign
from tests.support.world import control

NAMES = ("Émile", "@everyone", "_a_b_")
HEADS = ("### Tournoi", "### Championnat", "### 🎲 Soirée")


def field(world, count):
    usual = [world.alice, world.bob, world.chloe, world.dan]
    return [*usual, *map(world.member, NAMES[: max(0, count - 4)])][:count]


def bracket(world):
    return [m for m in world.public() if m.content.startswith(HEADS)][-1]


async def announce(world, members, game="dames", **options):
    """Alice opens it, and these members sign up. Returns its id."""
    await world.alice.slash(world.channel, "tournament", game=game, **options)
    key = control(bracket(world), "enter").rpartition(":")[2]
    for member in members:
        await world.press(member, bracket(world), "enter")
    return key


async def stored(world, key):
    async with world.storage.reading() as db:
        return await tournaments.load(db, key)


async def open_matches(world):
    """Each thread that has a table, with its members in seat order."""
    found = [thread for thread in world.channel.threads if await world.running(thread)]
    return [(thread, await world.seated(thread)) for thread in found]


async def check_in(world, thread, *members):
    for member in members:
        await world.press(member, world.board(thread), "join")


async def first_seat_wins(world, thread, seated):
    await check_in(world, thread, *seated)
    await resign(world, seated[1], thread)
    await world.wait(5)
