"""When an event or a season next needs attention, and how often that has failed."""

from sqlalchemy import Table

from bot.core.storage import Storage
from data.events import schedule


class Schedule:
    """Of the rows of `kind`."""

    most_due = 50  # a tick: a backlog must not flood Discord
    most_failures = 100  # in a row, which takes about three days

    def __init__(self, storage: Storage, kind: Table) -> None:
        self.storage = storage
        self._kind = kind

    async def due(self) -> list[str]:
        asked = self._kind, self.storage.clock(), self.storage.shards, self.most_due
        return await self.storage.read(schedule.due, *asked)

    async def rest(self, key: str, version: int, until: float | None) -> None:
        async with self.storage.writing() as db:
            await schedule.rest(db, self._kind, key, version, until)

    async def retry(self, key: str, wait: float) -> bool:
        """Put it off by the seconds that Discord asked for, and more. False: give it up."""
        async with self.storage.writing() as db:
            when = self.storage.clock() + wait
            return await schedule.retry_later(db, self._kind, key, when) < self.most_failures
