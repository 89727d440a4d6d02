"""The first click on a table that is not in memory: reading its record, and replaying it.

First the cost of a line in every game. Then whole reads from the database, for records of up to
ten times the usual length and at the limit, at the table whose lines can be made to pile up most
easily: a roulette player who bets and clears for ever. The last read is of twice the limit, which
a full table comes near if every other seat then uses up its share.
"""

import asyncio
import time
from functools import partial
from itertools import islice
from timeit import repeat

from benchmarks.speed.rig import database_file, progress
from bot.core import limits
from bot.tables import opening
from bot.tables.snapshot import Person
from data.engine.database import Database
from data.models.tables import Place
from games import CATALOG, Match
from games.showcase import robot_moves
from tests.support.hall import services_on

USUAL = 200  # lines: 50 coups of three bets and a confirmation


def line_costs() -> dict[str, tuple[int, float]]:
    """For each game, the lines of a usual record and the milliseconds of CPU that replay them."""
    costs = {}
    for game_id in progress(CATALOG, "Records"):
        match = Match(game_id, seed="cold")
        for _ in islice(robot_moves(match), 400):
            pass
        replays = repeat(partial(Match.replay, match.record()), timer=time.process_time, number=1)
        costs[game_id] = len(match.lines), 1000 * min(replays)
    return costs


async def first_reads() -> list[tuple[int, float]]:
    """Lines, and the best of three reads in milliseconds."""
    found = []
    with database_file() as file:
        database = Database(f"sqlite:///{file}")
        await database.open()
        store = services_on(database).tables
        request = opening.Request(CATALOG["roulette"], stake=0)
        table = (await opening.open_table(store, Place(1, 1), Person(1, "Alice"), request)).table
        most = limits.LINES_A_RECORD
        for lines in (*(USUAL * n for n in (1, 2, 5, 10)), most, 2 * most):
            async with store.changing(table.id) as tx:
                while len(tx.match.lines) < lines:
                    tx.match.play(0, "efface" if len(tx.match.lines) % 4 == 3 else "rouge 5")
            times = []
            for _ in range(3):
                began = time.perf_counter()
                await services_on(database).tables.read(table.id)
                times.append(1000 * (time.perf_counter() - began))
            found.append((lines, min(times)))
        await database.close()
    return found


def report(costs: dict[str, tuple[int, float]], reads: list[tuple[int, float]]) -> None:
    for lines, milliseconds in reads:
        print(f"{lines:5} lines: {milliseconds:.0f} ms")
    game_id, (lines, whole) = max(costs.items(), key=lambda each: each[1][1])
    print(f"The slowest usual record is {game_id}'s: {lines} lines, {whole:.0f} ms")
    by_line = sorted(((ms / n, game) for game, (n, ms) in costs.items() if n >= 20), reverse=True)
    print("The dearest lines:", ", ".join(f"{game} {ms:.2f} ms" for ms, game in by_line[:8]))


if __name__ == "__main__":
    report(line_costs(), asyncio.run(first_reads()))
