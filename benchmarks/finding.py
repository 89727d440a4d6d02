"""Whether `/find` slows down as more people wait: `python -m benchmarks.finding`.

In one SQLite file 100 members wait, and in another 10,000. Each sits in a slow lobby of dames and
has a wish for it on the asker's server. That server has 90 or 900 of the lobbies, since it may hold
1,000, and other servers that match across have the rest.

A command is timed whole under simcord, with the posts that it sets off. Each figure is the median
CPU time of 20 runs. The exit status is 1 if any grows by more than half.
"""

import asyncio
import sqlite3
import sys
import tempfile
from collections import defaultdict
from collections.abc import Awaitable
from contextlib import closing
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any, TypeAlias

from simcord import GuildHandle, MemberActor
from sqlalchemy import insert, select, update

from bot.club.finding import pings
from bot.club.finding.pings import A_TABLE
from bot.core.calendar import DAY
from data import schema
from data.engine.database import Database, Db
from data.members import settings
from data.models.settings import Server
from tests.support.world import World

SIZES = ((100, 90), (10_000, 900))  # in all, and on the asker's server
OTHER_SERVERS, RUNS, MOST_GROWTH = 50, 20, 1.5
CONTROL = "control: reading every vacancy"

Times: TypeAlias = dict[str, list[float]]


async def fill(db: Db, model: str, channel_id: int, size: tuple[int, int], now: float) -> None:
    """Copies of one lobby, each with another member."""
    kinds = (schema.tables, schema.players, schema.displays, schema.vacancies)
    table, player, display, vacancy = [
        dict((await db.execute(select(kind).where(kind.c[0] == model))).mappings().one())
        for kind in kinds
    ]
    rows: list[list[dict[str, Any]]] = [[] for _ in kinds]
    everyone, at_home = range(1, size[0] + 1), table["club_id"]
    for number in everyone:
        key, guild_id = (
            f"copy{number}",
            at_home if number <= size[1] else 1 + number % OTHER_SERVERS,
        )
        its = {"table_id": key, "guild_id": guild_id}
        rows[0].append(
            table | {"id": key, "club_id": guild_id, "opener_id": number, "show_at": None}
        )
        rows[1].append(player | {"table_id": key, "user_id": number})
        rows[2].append(display | its | {"channel_id": number, "busy_channel": number})
        rows[3].append(vacancy | its | {"channel_id": channel_id})
    for kind, copies in zip(kinds, rows, strict=True):
        await db.execute(insert(kind), copies)
    wish = {"guild_id": at_home, "game": "dames", "until": now + DAY, "next_at": 0}
    await db.execute(insert(schema.wishes), [wish | {"user_id": number} for number in everyone])
    for guild_id in range(1, OTHER_SERVERS + 1):
        await settings.save_server(db, Server(guild_id, across=True))


async def one_round(world: World, far: GuildHandle, stranger: MemberActor, times: Times) -> None:
    async def timed(name: str, task: Awaitable[object]) -> None:
        start = process_time()
        await task
        times[name].append(1000 * (process_time() - start))

    one, two, there = (each.create_text_channel("jeux") for each in (world.guild, world.guild, far))
    live = {"game": "dames", "pace": "live"}
    async with world.storage.writing() as db:  # or the few would soon have had their ration
        await db.execute(update(schema.wishes).values(next_at=0))
        real = schema.wishes.c.user_id.in_(list(world.members)[-A_TABLE:])
        await db.execute(update(schema.wishes).where(real).values(next_at=-1))
    await timed("/find", world.dan.slash(one, "find"))
    await timed("opening a table, with ten pings", world.bob.slash(one, "find", **live))
    await timed("being seated", world.dan.slash(two, "find", game="dames"))
    await world.bob.slash(two, "find", **live)
    await timed("being seated on another server", stranger.slash(there, "find", game="dames"))
    assert any(len(each.mentions) == A_TABLE for each in world.public(one))
    assert (await world.snapshot(one)).playing
    assert (await world.snapshot(two)).table.has_guests
    async with world.storage.reading() as db:
        await timed(CONTROL, db.execute(select(schema.vacancies)))


async def measure(folder: Path) -> list[Times]:
    """The databases take turns, so that whatever else the machine does weighs on both alike."""
    times: list[Times] = [defaultdict(list) for _ in SIZES]
    async with World(f"sqlite:///{folder}/base.db").running_bot() as world:
        world.skip_drawing()
        storage, base, far = world.storage, world.storage.database, world.env.create_guild()
        stranger = far.add_member(world.env.create_user("stranger"))
        async with storage.writing() as db:
            for guild_id in (world.guild.id, far.id):
                await settings.save_server(db, Server(guild_id, across=True))
        for _ in range(A_TABLE):  # Discord is asked about those to be pinged
            await pings.ask(storage, world.guild.id, world.member("Pinged").id, "dames")
        await world.alice.slash(world.channel, "find", game="dames", pace="slow")
        (model,) = await world.store.of_member(world.alice.id)
        databases = [Database(f"sqlite:///{folder}/{size[0]}.db") for size in SIZES]
        try:
            for size, database in zip(SIZES, databases, strict=True):
                with closing(sqlite3.connect(folder / "base.db")) as source:
                    source.execute("VACUUM INTO ?", [str(database.file)])
                async with database.writing() as db:
                    await fill(db, model, world.channel.id, size, storage.clock())
            for _ in range(RUNS):
                for storage.database, own in zip(databases, times, strict=True):
                    await one_round(world, far, stranger, own)
        finally:
            storage.database = base
            for database in databases:
                await database.close()
    return times


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        measured = asyncio.run(measure(Path(folder)))
    few, many = ({name: median(each) for name, each in own.items()} for own in measured)
    print(f"{'ms of CPU':36}", *(f"{size[0]:9,}" for size in SIZES), "    ratio")
    for name in few:
        print(f"{name:36} {few[name]:9.1f} {many[name]:9.1f} {many[name] / few[name]:9.2f}")
    return int(any(many[name] > MOST_GROWTH * few[name] for name in few if name != CONTROL))


if __name__ == "__main__":
    sys.exit(main())
