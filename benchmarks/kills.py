"""Kill `mallette run` with SIGKILL, again and again, with every feature in use."""

import asyncio
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

import typer
from rich.progress import Progress

from tests.support.kills.ordeal import play_through_kills
from tests.support.kills.stage import Report


def main(kills: int = 200, bots: int = 4, seed: int = 1) -> None:
    """The kills are shared among `bots` that run side by side, each with its own database."""
    start = time.monotonic()
    reports = asyncio.run(_run(kills, bots, seed))
    counts: Counter[str] = Counter()
    for report in reports:
        counts.update(report.counts)
    for what, count in sorted(counts.items()):
        print(f"{count:6} {what}")
    faults = [fault for report in reports for fault in report.faults]
    print(f"{len(faults):6} faults, in {time.monotonic() - start:.0f} s", *faults, sep="\n")
    raise typer.Exit(bool(faults))


async def _run(kills: int, bots: int, seed: int) -> list[Report]:
    with Progress(transient=True) as bar:
        task = bar.add_task("Killing", total=kills)

        async def one(number: int) -> Report:
            share, chance = len(range(number, kills, bots)), Random(f"{seed}/{number}")
            with tempfile.TemporaryDirectory() as folder:
                return await play_through_kills(
                    Path(folder), share, chance, progress=lambda: bar.advance(task)
                )

        return await asyncio.gather(*map(one, range(bots)))


if __name__ == "__main__":
    typer.run(main)
