"""Memory with 10,000 open tables of every game, then over a soak: `python -m ... [moves]`.

Every table is clicked before memory is first read. The soak then goes round the tables, a few
moves at each, so that they keep being dropped from memory and read back. It keeps to the games
that need one tap and one picture a move, or it would take hours.
"""

import asyncio
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.progress import Progress
from sqlalchemy import func, select

from benchmarks.speed import crowd, player
from benchmarks.speed.rig import UNLIMITED, megabytes, patient_standin
from data import schema
from data.engine.database import Database
from games import CATALOG
from tests.support.standin import BotProcess, StandIn

TABLES, MOVES, AT_ONCE, A_VISIT, READINGS = 10_000, 100_000, 6, 10, 20
LONGEST = 40  # moves at one table: enough for the soak, though short games end sooner


class Soak:
    def __init__(self, standin: StandIn, tables: list[crowd.Seats]) -> None:
        self.standin, self.tables = standin, tables
        self.moves = 0
        self.left = {each.id: iter(player.script(each.model, LONGEST)) for each in tables}

    async def visit(self, table: crowd.Seats, moves: int) -> None:
        """So many moves; or with none, a single tap."""
        for step in self.left[table.id]:
            await player.tap(self.standin, table, step)
            self.moves += step.moves
            if (moves := moves - step.moves) <= 0:
                break

    async def play(self, tables: Iterator[crowd.Seats], moves: int, until: float) -> None:
        async def one_player() -> None:
            while self.moves < until and (table := next(tables, None)):
                await self.visit(table, moves)

        await asyncio.gather(*(one_player() for _ in range(AT_ONCE)))


async def measure(moves: int = MOVES, tables: int = TABLES) -> list[tuple[int, float]]:
    """Moves played and resident megabytes, from when every table has been clicked."""
    with TemporaryDirectory(dir=".") as folder, Progress(console=Console(stderr=True)) as shown:
        url = f"sqlite:///{Path(folder).resolve()}/bench.db"
        async with patient_standin() as standin:
            soak = Soak(standin, await crowd.fill(standin, url, tables, list(CATALOG), time.time()))
            async with BotProcess(standin, url, folder, **UNLIMITED) as bot:
                bar = shown.add_task("Soak", total=tables + moves)
                await soak.play(iter(soak.tables), 0, until=tables + 1)
                first, rounds, readings = soak.moves, _rounds(soak.tables), []
                for number in range(READINGS + 1):
                    await soak.play(rounds, A_VISIT, until=first + moves * number // READINGS)
                    readings.append((soak.moves - first, megabytes(bot.pid)))
                    print(f"{readings[-1][0]:7} moves: {readings[-1][1]:.0f} MB", flush=True)
                    shown.update(bar, completed=soak.moves)
                assert "Traceback" not in bot.log, bot.log[-3000:]
        assert await _lines(url) >= soak.moves
    return readings


def _rounds(tables: list[crowd.Seats]) -> Iterator[crowd.Seats]:
    def is_quick(table: crowd.Seats) -> bool:
        taps = player.script(table.model, LONGEST)
        return not table.model.game.hands and len(taps) <= 1.2 * sum(tap.moves for tap in taps)

    quick = list(filter(is_quick, tables))
    games = {table.model.game.id for table in quick}
    print(f"The soak is at {len(quick)} tables of {len(games)} games", flush=True)
    return iter(quick * (LONGEST // A_VISIT))


async def _lines(url: str) -> int:
    database = Database(url)
    async with database.reading() as db:
        count = await db.scalar(select(func.count()).select_from(schema.moves))
    await database.close()
    return count or 0


if __name__ == "__main__":
    asyncio.run(measure(*map(int, sys.argv[1:])))
