"""What is particular to SQLite.

Its driver blocks, so statements are run aside, in a thread. But that trip costs more than reading a
row by its key, and every other writer waits meanwhile: those of a `brief` transaction run in the
event loop. A commit never does, since it syncs.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, QueuePool, create_engine, event

from data.engine.transaction import Db, Found
from data.engine.url import Unusable

OLDEST = (3, 35)  # for RETURNING
READERS = 15  # at once
LONGEST_QUEUE = 30  # seconds

_THREADS = ThreadPoolExecutor(READERS + 1, "sqlite")
_PATIENCE = "busy_timeout=2000"
_CHECKPOINT = "PRAGMA wal_checkpoint(PASSIVE)"
_PRAGMAS = (
    _PATIENCE,
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    # What is deleted should linger neither in free pages nor at the far end of the log.
    "secure_delete=ON",
    f"journal_size_limit={4 * 2**20}",
)


def engine(url: URL) -> Engine:
    if sqlite3.sqlite_version_info < OLDEST:
        raise Unusable(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Mallette needs "
            f"{OLDEST[0]}.{OLDEST[1]} or later. Use a Python that has it, or Docker."
        )
    made = create_engine(
        url,
        hide_parameters=True,
        connect_args={"check_same_thread": False},
        poolclass=QueuePool,
        max_overflow=-1,  # waiting for the pool would stop the event loop
        pool_use_lifo=True,  # a connection drops its cached pages whenever another has written
    )
    event.listen(made, "connect", _set_up)
    return made


def create(file: Path) -> None:
    """For its owner alone, since it holds the seeds of games in progress."""
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(0o600)


class Readers(asyncio.Semaphore):
    """As a pool, it gives up in the end, in case all who have a turn are waiting for another."""

    def __init__(self) -> None:
        super().__init__(READERS)

    async def __aenter__(self) -> None:
        async with asyncio.timeout(LONGEST_QUEUE):
            await self.acquire()


@asynccontextmanager
async def reading(engine: Engine, *, brief: bool) -> AsyncIterator[Db]:
    with engine.connect() as connection:
        connection.exec_driver_sql("BEGIN")
        yield Db(connection, partial(_in_the_loop if brief else _aside, connection))


@asynccontextmanager
async def writing(engine: Engine, *, brief: bool) -> AsyncIterator[Db]:
    with engine.connect() as connection:
        try:
            await _begin(connection)
            yield Db(connection, partial(_in_the_loop if brief else _aside, connection))
            await _aside(connection, Connection.commit)
        finally:
            _roll_back(connection)


@asynccontextmanager
async def migrating(engine: Engine) -> AsyncIterator[Db]:
    """A transaction with foreign keys off, which SQLite only allows between transactions.

    It alters a table by dropping it for a copy, and the drop would delete every row that refers
    to it.
    """
    with engine.connect() as connection:
        bare = _bare(connection)
        bare.execute("PRAGMA foreign_keys=OFF")
        try:
            await _begin(connection)
            yield Db(connection, partial(_aside, connection))
            await _aside(connection, Connection.commit)
        finally:
            _roll_back(connection)
            if not connection.invalidated:
                bare.execute("PRAGMA foreign_keys=ON")


async def checkpoint(engine: Engine) -> None:
    with engine.connect() as connection:
        await _aside(connection, lambda each: each.exec_driver_sql(_CHECKPOINT).all())


async def check_foreign_keys(db: Db) -> None:
    if orphan := (await db.exec_driver_sql("PRAGMA foreign_key_check")).first():
        raise Unusable(
            f"The upgrade is undone: a row of `{orphan.table}` would refer to one of "
            f"`{orphan.parent}` that is not there. Go back to the earlier release."
        )


async def _begin(connection: Connection) -> None:
    """Take the write lock: at once, unless that would mean waiting for another process."""
    connection.begin()
    bare = _bare(connection)
    bare.execute("PRAGMA busy_timeout=0").close()
    with suppress(sqlite3.Error):
        bare.execute("BEGIN IMMEDIATE")
    bare.execute(f"PRAGMA {_PATIENCE}").close()
    if not bare.in_transaction:
        await _aside(connection, lambda each: each.exec_driver_sql("BEGIN IMMEDIATE"))


def _roll_back(connection: Connection) -> None:
    """Whatever is still open. SQLAlchemy takes a failed commit to have ended its transaction."""
    if not connection.invalidated:
        _bare(connection).rollback()


async def _in_the_loop(connection: Connection, work: Callable[[Connection], Found]) -> Found:
    return work(connection)


async def _aside(connection: Connection, work: Callable[[Connection], Found]) -> Found:
    job = _THREADS.submit(work, connection)
    try:
        return await asyncio.wrap_future(job)
    finally:
        while not job.done():  # cancelled, but the connection cannot be let go while it is in use
            with suppress(asyncio.CancelledError, Exception):
                await asyncio.wrap_future(job)


def _bare(connection: Connection) -> sqlite3.Connection:
    bare = connection.connection.driver_connection
    assert isinstance(bare, sqlite3.Connection)
    return bare


def _set_up(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # the driver would begin too late to cover reads
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}").close()
