"""Échecs moves a second, click to new board, against the baseline bot.

Both bots are real processes facing the stand-in, and are given the same seeded games, at several
tables at once. A move takes one tap or two, and every tap is timed: Mallette commits and redraws
on each, the baseline only draws on the last. Rounds alternate between the bots.
"""

import asyncio
import os
import subprocess
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.chess_picture import SIZE
from benchmarks.speed.rig import Rig, bot_on, cpu_seconds, database_file, progress, quiet
from bot.demo.lookalike.service import TOKEN
from games import Match
from tests.support.standin import open_table
from tests.support.taps import taps_for

TABLES, PLIES, ROUNDS = 8, 40, 5

Script = list[tuple[int, list[str], list[str]]]  # a seat, Mallette's taps, the baseline's taps


@dataclass
class Run:
    moves: int = 0
    taps: int = 0
    seconds: float = 0
    cpu: float = 0
    requests: int = 0

    @property
    def rate(self) -> float:
        return self.moves / self.seconds

    @property
    def cpu_ms(self) -> float:
        return 1000 * self.cpu / self.moves


def script(seed: str) -> Script:
    """A random game, up to its first move that the table would make by itself."""
    match, rng, made = Match("echecs"), Random(seed), []
    while len(made) < PLIES and match.waiting and not match.copy().play_forced():
        seat = match.waiting[0]
        legal = match.legal(seat)
        move = rng.choice([each for each in legal if len(each) == 4] or legal)
        ours = list(taps_for(match, seat, move)[0])
        made.append((seat, ours, [move[:2], move] if len(legal) > 20 else [move]))
        match.play(seat, move)
    return made


async def _our_table(standin: Rig, server: Any) -> tuple[Any, list[Any]]:  # noqa: ANN401
    channel, users = server.channel(), [standin.user("Alice"), standin.user("Bob")]
    board = await open_table(channel, "echecs", *users, pace="live")
    (turn,) = (line for line in board.content.splitlines() if line.startswith("▶"))
    return board, users if "Alice" in turn else users[::-1]


async def _their_table(standin: Rig, server: Any) -> tuple[Any, list[Any]]:  # noqa: ANN401
    channel, users = server.channel(), [standin.user("Alice"), standin.user("Bob")]
    made = users[0].slash(channel, "play", opponent=users[1])
    await made.words()
    return made.shown[0], users


async def _round(standin: Rig, pid: int, scripts: list[Script], run: Run, *, ours: bool) -> None:
    server = standin.servers[0]
    tables = [await (_our_table if ours else _their_table)(standin, server) for _ in scripts]
    await quiet(standin)

    async def play(board: Any, users: list[Any], moves: Script) -> None:  # noqa: ANN401
        for seat, our_taps, their_taps in moves:
            for tap in our_taps if ours else their_taps:
                edits = board.edits
                button = board.control("tap", tap) if ours else tap
                users[seat].click(board, button or board.control("pick"), None if button else [tap])
                await standin.watch(board.id, lambda edits=edits: board.edits > edits)
                run.taps += 1
            run.moves += 1

    requests, cpu, start = len(standin.requests), cpu_seconds(pid), time.perf_counter()
    await asyncio.gather(
        *(play(*table, moves) for table, moves in zip(tables, scripts, strict=True))
    )
    run.seconds += time.perf_counter() - start
    run.requests += len(standin.requests) - requests
    await quiet(standin)
    run.cpu += cpu_seconds(pid) - cpu


@asynccontextmanager
async def _baseline(standin: Rig, **settings: str) -> AsyncIterator[int]:
    urls = {"DISCORD_API_URL": standin.api_url, "DISCORD_GATEWAY_URL": standin.gateway.url}
    environment = {**os.environ, **urls, "DISCORD_TOKEN": TOKEN, "BOARD_SIZE": str(SIZE)}
    script = Path(__file__).with_name("baseline.py")
    process = await asyncio.create_subprocess_exec(
        sys.executable, script, env=environment | settings, stderr=subprocess.DEVNULL
    )
    try:
        await standin.until(lambda: standin.gateway.sessions)
        yield process.pid
    finally:
        process.kill()
        await process.wait()


async def measure() -> tuple[Run, Run, Run]:
    """Mallette's run, the baseline's, and the baseline's when it draws nothing.

    A first round, to warm each up, is not counted.
    """
    runs = Run(), Run(), Run()
    with database_file() as file:
        async with Rig() as mine, Rig() as other, Rig() as third:
            for rig in (mine, other, third):
                rig.server()
            async with (
                bot_on(mine, file) as bot,
                _baseline(other) as pid,
                _baseline(third, ONE_PICTURE="1") as bare,
            ):
                for number in progress(range(ROUNDS + 1), "Échecs moves"):
                    scripts = [script(f"{number}/{n}") for n in range(TABLES if number else 2)]
                    counted = runs if number else (Run(), Run(), Run())
                    await _round(mine, bot.pid, scripts, counted[0], ours=True)
                    await _round(other, pid, scripts, counted[1], ours=False)
                    await _round(third, bare, scripts, counted[2], ours=False)
    return runs


def report(ours: Run, theirs: Run, bare: Run) -> None:
    for name, run in (("Mallette", ours), ("baseline", theirs), ("with no drawing", bare)):
        print(
            f"{name}: {run.rate:.1f} moves a second, {run.cpu_ms:.1f} ms of CPU a move; "
            f"{run.moves} moves, {run.taps} taps, {run.requests} requests"
        )
    print(f"{ours.rate / theirs.rate:.2f} times the rate; CPU ÷ {theirs.cpu_ms / ours.cpu_ms:.2f}")


if __name__ == "__main__":
    report(*asyncio.run(measure()))
