"""What the benchmarks of the running bot share. Processes are read through Linux's `/proc`."""

import asyncio
import json
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from aiohttp import web
from rich.console import Console
from rich.progress import track

from bot.chat.delivery.reply import PATIENCE
from bot.demo.lookalike.model import STUCK
from bot.demo.lookalike.service import is_by_token
from bot.demo.lookalike.users import Interaction
from tests.support.standin import BotProcess, StandIn

T = TypeVar("T")


class Rig(StandIn):
    """The stand-in, taking as little as it can of the cores that it shares with the bot.

    On a busy machine a late answer is a slow one, not a lost one that would stop the run.
    """

    def __init__(self, speed: int = 20_000) -> None:
        super().__init__(keep_bodies=False, answer_within=STUCK, speed=speed)
        self.on_show = lambda message: self.wake(message.id)
        self._watched: dict[int | str, asyncio.Event] = {}

    async def watch(self, key: int | str, found: Callable[[], object]) -> None:
        """As `until`, but it looks only when that message is edited, or that token used."""
        async with asyncio.timeout(STUCK):
            while not found():
                await self._watched.setdefault(key, asyncio.Event()).wait()

    def wake(self, key: int | str) -> None:
        if event := self._watched.pop(key, None):
            event.set()

    async def _body(self, request: web.Request) -> object:
        """The JSON comes first, and the picture is not looked at."""
        if request.content_type != "multipart/form-data":
            return await super()._body(request)
        whole = await request.read()
        start = whole.index(b"\r\n\r\n")
        return json.loads(whole[start : whole.index(b"\r\n--", start)])

    def _answer(self, request: web.Request, path: str, body: object) -> web.Response:
        if is_by_token(path):
            self.wake(path.split("/")[3])
        return super()._answer(request, path, body)


@contextmanager
def database_file() -> Iterator[Path]:
    """On a disk: the system's temporary folder may be in memory."""
    with TemporaryDirectory(dir=".") as folder:
        yield Path(folder).resolve() / "bench.db"


def bot_on(rig: Rig, file: Path) -> BotProcess:
    return BotProcess(rig, f"sqlite:///{file}", file.parent, CLICKS_PER_SECOND=10**6)


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(pid: int, measure: str = "VmRSS") -> float:
    """By default, those that are resident."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition(f"{measure}:")[2].split()[0]) * 1024 / 1e6


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def progress(items: Iterable[T], title: str, total: int | None = None) -> Iterable[T]:
    return track(items, title, total, console=Console(stderr=True), transient=True)


async def answered(standin: Rig, made: Interaction) -> float:
    """Seconds from a click to what it shows, or to its form."""
    await standin.watch(made.token, lambda: made.shown or made.modal or made.response == 6)
    seconds = made.answered_at - made.made_at
    if seconds >= PATIENCE:  # only deferred: the next tap would overtake it
        with suppress(TimeoutError):  # nothing follows a tap that leaves its message as it was
            async with asyncio.timeout(STUCK / 4):
                await standin.watch(made.token, lambda: made.shown or made.modal)
    return seconds


async def quiet(standin: StandIn) -> None:
    """Wait until the bot has stopped making requests."""
    known = -1
    while known != len(standin.requests):
        known = len(standin.requests)
        await asyncio.sleep(0.5)
