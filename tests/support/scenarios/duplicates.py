"""Short ways to open a duplicate and play its deals, with or without Discord."""

from bot.chat.messages.custom_id import CustomId
from bot.events.duplicates import attempts, daily, opening
from bot.tables.actions import moves
from bot.tables.snapshot import Person
from data.models.tables import Place
from games import CATALOG
from tests.support.hall import ALICE, GUILD
from tests.support.world import control

HERE = Place(GUILD, 1)


async def announce(hall, game, opener=ALICE, guest=None, days=1):
    return (await opening.announce(hall.storage, HERE, opener, CATALOG[game], guest, days))[0].id


async def challenge(hall, person, name, place=HERE):
    """Their table at that challenge of the day."""
    found = await daily.today(hall.storage, place.guild_id, name, "fr")
    return await attempts.play(hall.store, found.id, place, person)


async def play_out(services, table_id, level=1, first=()):
    """The member plays as a robot of that level would, in one change for each run of moves."""
    first = list(first)
    while True:
        await services.robots.play(table_id)
        snapshot = await services.tables.read(table_id)
        if not snapshot.playing:
            return snapshot
        person = Person(snapshot.humans[0], snapshot.names[0])
        async with services.tables.changing(table_id) as tx:
            while 0 in tx.match.waiting:
                await moves.play(
                    tx, person, first.pop(0) if first else tx.match.robot_move(0, level)
                )
                tx.match.play_forced()


def table_of(panel):
    return CustomId.parse(control(panel, "more") or control(panel, "text")).table
