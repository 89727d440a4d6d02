"""What is particular to SQLite."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import URL, event
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine
from sqlalchemy.pool import ConnectionPoolEntry

from data.engine.trips import PATIENCE, Trips
from data.engine.url import Unusable

OLDEST = (3, 35)  # for RETURNING

_PRAGMAS = (
    PATIENCE,
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    # What is deleted should linger neither in free pages nor at the far end of the log.
    "secure_delete=ON",
    f"journal_size_limit={4 * 2**20}",
)


def engine(url: URL) -> AsyncEngine:
    if sqlite3.sqlite_version_info < OLDEST:
        raise Unusable(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Mallette needs "
            f"{OLDEST[0]}.{OLDEST[1]} or later. Use a Python that has it, or Docker."
        )
    made = create_async_engine(url, hide_parameters=True, connect_args={"check_same_thread": False})
    event.listen(made.sync_engine, "connect", _set_up)
    return made


def create(file: Path) -> None:
    """For its owner alone, since it holds the seeds of games in progress."""
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(0o600)


async def begin(db: AsyncConnection, *, writing: bool, brief: bool = False) -> None:
    """A listener to SQLAlchemy's `begin` event would slow down every statement."""
    trips = db.info["trips"]
    trips.brief = brief and not writing
    if not (brief and writing and trips.begin_at_once()):
        await db.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
    trips.brief = brief


@asynccontextmanager
async def migrating(engine: AsyncEngine) -> AsyncIterator[AsyncConnection]:
    """A transaction with foreign keys off, which SQLite only allows between transactions.

    It alters a table by dropping it for a copy, and the drop would delete every row that refers
    to it.
    """
    async with engine.connect() as db:
        bare = (await db.get_raw_connection()).driver_connection
        assert bare is not None
        await bare.execute("PRAGMA foreign_keys=OFF")
        try:
            async with db.begin():
                await begin(db, writing=True)
                yield db
        finally:
            if not db.invalidated:
                await bare.execute("PRAGMA foreign_keys=ON")


async def check_foreign_keys(db: AsyncConnection) -> None:
    if orphan := (await db.exec_driver_sql("PRAGMA foreign_key_check")).first():
        raise Unusable(
            f"The upgrade is undone: a row of `{orphan.table}` would refer to one of "
            f"`{orphan.parent}` that is not there. Go back to the earlier release."
        )


def _set_up(connection: Any, record: ConnectionPoolEntry) -> None:  # noqa: ANN401
    connection.isolation_level = None  # the driver would begin too late to cover reads
    record.info["trips"] = connection.run_async(Trips.take_over)
    cursor = connection.cursor()
    for pragma in _PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()
