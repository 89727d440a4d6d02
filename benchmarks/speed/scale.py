"""A click, a start and an idle tick, with 100 open tables and with 100,000.

Both bots run at once and take turns, so that they meet the same machine. The clicks go to 100
tables of dames and yams, spread over each database. A table's first click reads it into memory,
and is counted apart.
"""

import asyncio
import gc
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from statistics import median

from benchmarks.speed import crowd, player
from benchmarks.speed.rig import Rig, bot_on, database_file, percentile, progress, quiet
from bot.tables.timekeeper import Timekeeper
from data.engine.database import Database
from tests.support.hall import services_on
from tests.support.standin import BotProcess

SIZES = (100, 100_000)
ACTIVE, TAPS, STARTS, TICKS = 100, 61, 3, 200
GAMES = ["dames", "yams"]


@dataclass
class Site:
    standin: Rig
    url: str
    tables: list[crowd.Seats]
    bot: BotProcess
    clicks: list[float] = field(default_factory=list)  # in milliseconds, as the rest
    firsts: list[float] = field(default_factory=list)
    ticks: list[float] = field(default_factory=list)
    starts: list[float] = field(default_factory=list)


async def _start(site: Site) -> None:
    """From the launch to a first answer, which waits for the clocks to be put right."""
    await site.bot.kill()
    began = time.perf_counter()
    await site.bot.start()
    table = site.tables[0]
    await table.users[0].slash(table.board.channel, "rules").words()
    site.starts.append(1000 * (time.perf_counter() - began))


async def _ticks(sites: list[Site]) -> None:
    stores = [services_on(Database(site.url)).tables for site in sites]
    for _ in range(TICKS):
        for site, store in zip(sites, stores, strict=True):
            began = time.perf_counter()
            assert await Timekeeper(store).tick() == []
            site.ticks.append(1000 * (time.perf_counter() - began))
    for store in stores:
        await store.storage.database.close()


async def measure() -> list[Site]:
    async with AsyncExitStack() as stack:
        sites = []
        for size in SIZES:
            file = stack.enter_context(database_file())
            standin = await stack.enter_async_context(Rig())
            spread = {number * (size // ACTIVE) // 2 * 2 + number % 2 for number in range(ACTIVE)}
            tables = await crowd.fill(standin, file, size, GAMES, played=spread)
            stack.push_async_callback((bot := bot_on(standin, file)).kill)
            sites.append(Site(standin, f"sqlite:///{file}", tables, bot))
        gc.freeze()  # the driver's own pauses would be taken for the bots'
        await _ticks(sites)
        for _ in progress(range(STARTS), "Starts"):
            for site in sites:
                await _start(site)
        await asyncio.sleep(3)  # discord.py's wait for its servers
        for step in progress(range(TAPS), "Clicks"):
            for number in range(ACTIVE):
                for site in sites:
                    table = site.tables[number]
                    tap = player.script(table.model, TAPS)[step]
                    seconds = await player.tap(site.standin, table, tap)
                    (site.clicks if step else site.firsts).append(1000 * seconds)
        await quiet(sites[0].standin)
    return sites


def figures(sites: list[Site]) -> dict[str, list[float]]:
    return {
        "click, median": [median(site.clicks) for site in sites],
        "click, 99th percentile": [percentile(site.clicks, 0.99) for site in sites],
        "first click, median": [median(site.firsts) for site in sites],
        "start": [median(site.starts) for site in sites],
        "idle tick": [median(site.ticks) for site in sites],
    }


def report(sites: list[Site]) -> None:
    for name, (few, many) in figures(sites).items():
        print(f"{name}: {few:.2f} ms, then {many:.2f} ms: × {many / few:.2f}")


if __name__ == "__main__":
    report(asyncio.run(measure()))
