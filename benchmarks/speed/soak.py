"""Memory with 10,000 open tables of every game, then over a soak: `python -m ... [moves [tables]]`.

Every table is clicked first. The soak then goes round them all, so that they keep being dropped
from memory and read back, and memory is read after each visit. A visit lasts about ten pictures:
ten moves at the simplest games, and two at whist, where each card redraws the board and four hands.
"""

import asyncio
import sqlite3
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import chain, repeat
from statistics import mean
from typing import NamedTuple

from benchmarks.speed import crowd, player
from benchmarks.speed.rig import Rig, bot_on, cpu_seconds, database_file, megabytes, progress, quiet
from games import CATALOG

TABLES, MOVES, AT_ONCE, A_VISIT, RUN, READINGS = 10_000, 100_000, 6, 10, 10, 20
LONGEST = 40  # moves at one table: enough for the soak, though short games end sooner


class Soak:
    def __init__(self, rig: Rig, pid: int, tables: list[crowd.Seats]) -> None:
        self.rig, self.pid = rig, pid
        self.held: list[float] = []  # megabytes
        self.moves = Counter[str]()  # by game
        self.left = {each.id: iter(player.script(each.model, LONGEST)) for each in tables}

    async def visit(self, table: crowd.Seats, pictures: int) -> None:
        for step in self.left[table.id]:
            await player.tap(self.rig, table, step)
            self.moves[table.model.game.id] += step.moves
            if (pictures := pictures - 1 - step.moves * len(table.hands)) <= 0:
                break

    async def play(self, tables: Iterator[crowd.Seats], pictures: int, until: float) -> None:
        async def one_player() -> None:
            while self.moves.total() < until and (table := next(tables, None)):
                await self.visit(table, pictures)
                self.held.append(megabytes(self.pid))

        await asyncio.gather(*(one_player() for _ in range(AT_ONCE)))


def _in_runs(seats: list[crowd.Seats]) -> list[crowd.Seats]:
    """A game's tables come ten at a time, or most of the soak would go on redrawing sprites."""
    block = RUN * len(CATALOG)
    places = sorted(range(len(seats)), key=lambda n: (n // block, seats[n].model.game.id))
    return [seats[place] for place in places]


class Reading(NamedTuple):
    """Resident megabytes, over the moves since the last reading."""

    moves: int
    mean: float
    most: float


async def measure(moves: int = MOVES, tables: int = TABLES) -> list[Reading]:
    with database_file() as file:
        async with Rig() as rig:
            seats = _in_runs(await crowd.fill(rig, file, tables, list(CATALOG)))
            async with bot_on(rig, file) as bot:
                soak, readings = Soak(rig, bot.pid, seats), []
                await soak.play(iter(progress(seats, "First clicks")), 1, until=tables + 1)
                soak.moves.clear()
                rounds = chain.from_iterable(repeat(seats, LONGEST))
                for number in range(1, READINGS + 1):
                    soak.held.clear()
                    await soak.play(rounds, A_VISIT, until=moves * number // READINGS)
                    played = soak.moves.total()
                    readings.append(last := Reading(played, mean(soak.held), max(soak.held)))
                    print(
                        f"{played:7} moves: {last.mean:.0f} MB, and {last.most:.0f} at most; "
                        f"{cpu_seconds(bot.pid):.0f} s of CPU",
                        flush=True,
                    )
                print(f"The kernel's high-water mark: {megabytes(bot.pid, 'VmHWM'):.0f} MB")
                await quiet(rig)
                assert not bot.errors, bot.log[-3000:]
        with closing(sqlite3.connect(file)) as db:
            assert db.execute("SELECT count(*) FROM moves").fetchone()[0] >= played >= moves
    with_hands = sum(count for game, count in soak.moves.items() if CATALOG[game].hands)
    print(f"At {len(+soak.moves)} games, with {with_hands} moves at those that have hands")
    return readings


if __name__ == "__main__":
    asyncio.run(measure(*map(int, sys.argv[1:])))
