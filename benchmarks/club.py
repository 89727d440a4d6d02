"""Whether the club's pages slow down as games pile up: `python -m benchmarks.club`.

One server of 1,000 members has 10,000 finished games in one SQLite file and 100,000 in another.
They are written straight to the database, with the totals that they add up to. The member who
asks has played one game in ten, and sits at ten running tables.

A page is timed whole under simcord, picture included, and then its queries alone. Each figure is
the median CPU time of 40 runs. The exit status is 1 if any grows by more than half.
"""

import asyncio
import sqlite3
import sys
import tempfile
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from time import process_time
from typing import Any, TypeAlias

from sqlalchemy import func, select

from bot.club.rankings.duels import START
from bot.club.rankings.ratings import CURVE
from bot.core.calendar import week_of
from bot.core.storage import Storage
from bot.members.agenda import agenda
from bot.members.privacy import my_data
from data import schema
from data.club import presence, standings
from data.engine.database import Database, Db
from data.models.club import ALL_TIME, EVERY_GAME, Measure, Standing
from data.models.tables import Place, Table
from data.tables import results
from tests.support.scenarios.club import duel
from tests.support.world import World

SIZES = (10_000, 100_000)
MEMBERS, RUNS, MOST_GROWTH = 1000, 40, 1.5
GAMES = ("dames", "echecs", "marelle", "yams", "piquet")

Task: TypeAlias = Callable[[], Awaitable[object]]


async def fill(db: Db, model: Table, reader: int, count: int, now: float) -> None:
    """Copies of one finished game, among other players."""
    guild_id = model.club_id or 0
    kinds = (schema.tables, schema.players, schema.results, schema.moves, schema.displays)
    table, player, result, move, display = [
        (await db.execute(select(kind).where(kind.c[0] == model.id))).mappings().first() or {}
        for kind in kinds
    ]
    chance, ids = Random(count), [reader, *range(1, MEMBERS)]
    totals: dict[tuple[str, int, int], Standing] = {}
    meetings: Counter[tuple[int, int, bool]] = Counter()
    for start in range(0, count, 5000):
        rows: list[list[dict[str, Any]]] = [[] for _ in kinds]
        for number in range(start, start + 5000):
            key, game, at = f"{number:012}", chance.choice(GAMES), now - 60 * (count - number)
            pair = chance.sample(ids[1:], 2)
            if number % 10 == 0:
                pair[chance.randrange(2)] = reader
            rows[0].append({**table, "id": key, "series": key, "game": game, "opened_at": at})
            rows[3].append({**move, "table_id": key})
            rows[4].append({**display, "table_id": key, "opened_at": at})
            for seat, user_id in enumerate(pair):
                own = {"table_id": key, "seat": seat, "user_id": user_id}
                rows[1].append({**player, **own, "name": f"Member {user_id}"})
                ended = {"series": key, "game": game, "ended_at": at, "won": not seat}
                rows[2].append({**result, **own, **ended, "rank": seat + 1})
                meetings[user_id, pair[1 - seat], not seat] += 1
                weeks = [ALL_TIME, *{week_of(at)} & {week_of(now)}]
                for span in ((g, week, user_id) for g in (game, EVERY_GAME) for week in weeks):
                    _add(totals.setdefault(span, Standing(guild_id, *span)), won=not seat)
        for kind, batch in zip(kinds, rows, strict=True):
            await db.execute(kind.insert(), batch)
    await standings.enrol(db, guild_id, {each: f"Member {each}" for each in ids})
    await presence.note(db, guild_id, dict.fromkeys(ids, True), now)
    await standings.save(db, list(totals.values()))
    met = [
        {"guild_id": guild_id, "user_id": user_id, "rival_id": rival_id, "draws": 0}
        | {"wins": meetings[user_id, rival_id, True], "losses": meetings[user_id, rival_id, False]}
        for user_id, rival_id in {key[:2] for key in meetings}
    ]
    await db.execute(schema.rivals.insert(), met)


def _add(total: Standing, *, won: bool) -> None:
    total.games = total.rated_games = total.games + 1
    total.wins = total.rated_wins = total.wins + won
    total.points += 10 if won else -10
    total.jetons, total.mu = total.points, START + total.points
    total.curve = [*(total.curve or [START]), START + total.points][-CURVE:]


def tasks(world: World) -> tuple[dict[str, Task], dict[str, Task]]:
    """Those that must not slow down, then those that may."""
    storage, me, guild_id = world.storage, world.bob, world.guild.id

    def page(name: str, **options: str) -> Task:
        return lambda: me.slash(world.channel, name, **options)

    def query(*asks: Callable[[Db], Awaitable[object]]) -> Task:
        async def run() -> None:
            async with storage.reading() as db:
                for ask in asks:
                    await ask(db)

        return run

    def ranking(game: str, by: Measure) -> Task:
        return query(lambda db: standings.ranking(db, guild_id, game, ALL_TIME, by, me.id, 10))

    wins = select(func.count()).where(schema.results.c.won).group_by(schema.results.c.user_id)
    steady = {
        "/ranking": page("ranking"),
        "/ranking game:dames": page("ranking", game="dames"),
        "/ranking by:jetons period:week": page("ranking", by="jetons", period="week"),
        "/profile": page("profile"),
        "/mygames": page("mygames"),
        "/replay": page("replay"),
        "queries of /ranking": ranking(EVERY_GAME, Measure.WINS),
        "queries of /ranking game:dames": ranking("dames", Measure.RATING),
        "queries of /profile": query(
            lambda db: standings.of_member(db, guild_id, me.id),
            lambda db: standings.rivalries(db, guild_id, me.id, me.id, 3),
        ),
        "queries of /mygames": lambda: agenda(storage, me.id, guild_id),
        "queries of /replay": query(
            lambda db: results.latest(db, Place(guild_id, 0), me.id, "", 11, 0)
        ),
    }
    return steady, {
        "control: wins counted from results": query(lambda db: db.execute(wins)),
        "export of the member's data": lambda: my_data(storage, me.id, 10 * 2**20),
    }


async def compare(
    storage: Storage, databases: list[Database], name: str, task: Task, runs: int
) -> float:
    """The databases take turns, so that whatever else the machine does weighs on both alike."""
    times: list[list[float]] = [[] for _ in databases]
    for _ in range(runs):
        for database, own in zip(databases, times, strict=True):
            storage.database, start = database, process_time()
            await task()
            own.append(1000 * (process_time() - start))
    few, many = map(median, times)
    print(f"{name:36} {few:9.1f} {many:9.1f} {many / few:9.2f}", flush=True)
    return many / few


async def measure(folder: Path) -> list[float]:
    async with World(f"sqlite:///{folder}/base.db").running_bot() as world:
        storage, base = world.storage, world.storage.database
        model = await duel(world, "dames", winner=world.alice, loser=world.chloe)
        for number in range(10):
            channel = world.guild.create_text_channel(f"table-{number}")
            await world.open("dames", world.bob, world.dan, channel=channel)
        databases = [Database(f"sqlite:///{folder}/{count}.db") for count in SIZES]
        try:
            for count, database in zip(SIZES, databases, strict=True):
                with closing(sqlite3.connect(folder / "base.db")) as source:
                    source.execute("VACUUM INTO ?", [str(database.file)])
                async with database.writing() as db:
                    await fill(db, model.table, world.bob.id, count, storage.clock())
            print(f"{'ms of CPU':36}", *(f"{count:9,}" for count in SIZES), "    ratio")
            steady, growing = tasks(world)
            ratios = [await compare(storage, databases, *each, RUNS) for each in steady.items()]
            for each in growing.items():
                await compare(storage, databases, *each, 3)
            return ratios
        finally:
            storage.database = base
            for database in databases:
                await database.close()


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        return int(max(asyncio.run(measure(Path(folder)))) > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
