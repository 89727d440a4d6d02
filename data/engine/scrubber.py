"""Taking erased data out of SQLite's files, and not only out of its tables.

`secure_delete` is not enough: a page that was split keeps stale copies of the rows that left it,
and the log keeps whole pages. So the file is rewritten, and then the log is emptied.
"""

import asyncio
import logging
import sqlite3
from contextlib import AbstractAsyncContextManager, closing
from pathlib import Path
from secrets import token_hex
from typing import Any

from data import schema
from data.engine.transaction import Db

log = logging.getLogger(__name__)

WITHIN = 60  # seconds that a member waits for it
RETRY = 2  # seconds between tries at a log that a reader holds
RETRY_FAILED = 60
REST = 10  # times as long as a rewrite took: erasing over and over must not stop the games

_OWED = "scrub_owed"


async def owe(db: Db) -> None:
    """Noted in the erasure's own transaction, so that a crash leaves the job to the next start."""
    if db.dialect.name == "sqlite":
        owed = schema.notes.insert().prefix_with("OR REPLACE")
        await db.execute(owed.values(key=_OWED, value=token_hex(8)))


async def is_owed(db: Db) -> bool:
    return await db.scalar(schema.notes.select().filter_by(key=_OWED)) is not None


class Scrubber:
    """`turn` keeps the writers waiting, which SQLite would refuse after two seconds."""

    def __init__(self, file: Path, turn: AbstractAsyncContextManager[Any]) -> None:
        self._file = file
        self._turn = turn
        self._job: asyncio.Task[None] | None = None
        self._rested = 0.0

    def start(self) -> asyncio.Task[None]:
        if self._job is None or self._job.done():
            self._job = asyncio.create_task(self._scrub())
        return self._job

    async def finish(self) -> bool:
        """False if it is taking long, such as behind a backup. It then goes on by itself."""
        done, _ = await asyncio.wait([self.start()], timeout=WITHIN)
        return bool(done)

    async def stop(self) -> None:
        if self._job:
            self._job.cancel()
            await asyncio.wait([self._job])

    async def _scrub(self) -> None:
        while True:
            try:
                if await self._pass():
                    return
            except sqlite3.Error as error:
                log.error("Erased data is still in the database's files: %s", error)
                await asyncio.sleep(RETRY_FAILED)

    async def _pass(self) -> bool:
        """False if another erasure came meanwhile."""
        clock = asyncio.get_running_loop().time
        await asyncio.sleep(self._rested - clock())
        async with self._turn:
            began = clock()
            owed = await asyncio.to_thread(_rewrite, self._file)
            self._rested = clock() + REST * (clock() - began)
        while owed:
            async with self._turn:
                if await asyncio.to_thread(_empty_log, self._file):
                    return await asyncio.to_thread(_settle, self._file, owed)
            await asyncio.sleep(RETRY)
        return True


def _rewrite(file: Path) -> str | None:
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        owed = connection.execute("SELECT value FROM notes WHERE key = ?", (_OWED,)).fetchall()
        if not owed:
            return None
        connection.execute("VACUUM")
        connection.execute("PRAGMA wal_checkpoint(PASSIVE)")  # so that it counts as work
    return str(owed[0][0])


def _empty_log(file: Path) -> bool:
    with closing(sqlite3.connect(file, timeout=0.1)) as connection:
        held, *_ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not held


def _settle(file: Path, owed: str) -> bool:
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        settled = connection.execute("DELETE FROM notes WHERE key = ? AND value = ?", (_OWED, owed))
        return bool(settled.rowcount)
