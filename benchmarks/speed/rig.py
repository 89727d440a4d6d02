"""What the benchmarks of the running bot share. Processes are read through Linux's `/proc`."""

import asyncio
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from rich.console import Console
from rich.progress import track

from bot.chat.delivery.reply import PATIENCE
from bot.demo.lookalike.users import Interaction
from tests.support.standin import StandIn

T = TypeVar("T")

UNLIMITED = {"CLICKS_PER_SECOND": 10**6}


def patient_standin() -> StandIn:
    """On a busy machine a late answer is a slow one, not a lost one that would stop the run."""
    return StandIn(keep_bodies=False, answer_within=120, speed=20_000)


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(pid: int) -> float:
    """Resident."""
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def progress(items: Iterable[T], title: str, total: int | None = None) -> Iterable[T]:
    return track(items, title, total, console=Console(stderr=True), transient=True)


async def answered(standin: StandIn, made: Interaction) -> float:
    """Seconds from a click to what it shows, or to its form."""
    await standin.until(lambda: made.shown or made.modal or made.response == 6)
    seconds = made.answered_at - made.made_at
    if seconds >= PATIENCE:  # only deferred: the next tap would overtake it
        await standin.until(lambda: made.shown or made.modal)
    return seconds


async def quiet(standin: StandIn) -> None:
    """Wait until the bot has stopped making requests."""
    known = -1
    while known != len(standin.requests):
        known = len(standin.requests)
        await asyncio.sleep(0.5)
