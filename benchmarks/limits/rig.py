"""Times the same operations on a small and a large copy of one database."""

import sqlite3
from collections import defaultdict
from collections.abc import Awaitable
from contextlib import closing
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any, NamedTuple

from simcord import MemberActor
from sqlalchemy import Table, select

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import length
from bot.cli import heap
from data.engine.database import Database
from data.engine.transaction import Db
from tests.support.world import World

SLACK = 1.5  # over the growth that the job needs
CONTROL = -1  # in place of a power: it must grow, or the benchmark could not have failed


class Figure(NamedTuple):
    operation: str
    few: float  # ms of CPU
    many: float
    sound: bool


class Subject:
    """Something that piles up. `operate` is called `runs` times for each of its `sizes`."""

    name: str
    sizes: tuple[int, int]
    runs = 9

    def __init__(self, world: World) -> None:
        self.world, self.guild_id, self.size = world, world.guild.id, 0
        self.first_run = True
        self.longest = 0  # of the messages that it has caused
        self._times: dict[tuple[str, int], dict[int, list[float]]] = {}

    @property
    def now(self) -> float:
        return float(self.world.storage.clock())

    async def prepare(self) -> None:
        """What both copies share."""

    async def fill(self, db: Db) -> None:
        """Bring one copy to `size`."""

    async def operate(self) -> None:
        raise NotImplementedError

    async def timed(self, operation: str, task: Awaitable[Any], power: int = 0) -> Any:  # noqa: ANN401
        """The job needs a time that grows as that `power` of the size."""
        start = process_time()
        result = await task
        took = 1000 * (process_time() - start)
        self._times.setdefault((operation, power), defaultdict(list))[self.size].append(took)
        return result

    async def command(
        self, member: MemberActor, name: str, shows: str, /, power: int = 0, **options: object
    ) -> None:
        """A refusal would be quick at any size, so its answer must have the words `shows`."""
        asked = member.slash(self.world.channel, name, **options)
        await self.timed(" ".join([f"/{name}", *options]), asked, power)
        self._check_answer(member, shows)

    async def button(
        self, operation: str, member: MemberActor, to: CustomId, shows: str, power: int = 0
    ) -> None:
        await member.slash(self.world.channel, "rules")
        await self.timed(operation, self.world.forge(member, self.world.latest(member), to), power)
        self._check_answer(member, shows)

    def _check_answer(self, member: MemberActor, shows: str) -> None:
        answer = self.world.latest(member).content
        assert shows in answer, f"{self.name}: no {shows!r} in {answer!r}"

    async def measure(self, folder: Path) -> list[Figure]:
        """The copies take turns, so that whatever else the machine does weighs on both alike."""
        await self.prepare()
        storage, base = self.world.storage, self.world.storage.database
        copies = {size: Database(f"sqlite:///{folder}/{size}.db") for size in self.sizes}
        try:
            for self.size, copy in copies.items():
                with closing(sqlite3.connect(str(base.file))) as source:
                    source.execute("VACUUM INTO ?", [str(copy.file)])
                async with copy.writing() as db:
                    await self.fill(db)
            heap.settle()
            for run in range(self.runs):
                self.first_run = not run
                for self.size, storage.database in copies.items():
                    await self.operate()
        finally:
            storage.database = base
            for copy in copies.values():
                await copy.close()
        sent = (length(each["content"] or "") for each in self.world.written())
        self.longest = max(sent, default=0)
        return [self._figure(*key, times) for key, times in self._times.items()]

    def _figure(self, operation: str, power: int, times: dict[int, list[float]]) -> Figure:
        few, many = (median(times[size]) for size in self.sizes)
        allowed = SLACK * few * (self.sizes[1] / self.sizes[0]) ** max(power, 0)
        return Figure(operation, few, many, (many > allowed) == (power == CONTROL))


def longest_name(number: int) -> str:
    """Discord's 32 characters, most of which take two once they are escaped."""
    return f"{number:*>32}"


async def row_of(db: Db, table: Table, key: str) -> dict[str, Any]:
    """The first of that table's, to be copied."""
    found = await db.execute(select(table).where(table.c[0] == key))
    return dict(found.mappings().first() or {})
