import sqlite3
from contextlib import closing
from unittest.mock import patch

import aiosqlite
import pytest
from sqlalchemy import text

from data.engine.database import Database


async def test_a_query_left_half_read_keeps_no_hold_on_the_file(sqlite_url):
    database = Database(sqlite_url)
    async with database.writing() as db:
        await db.execute(text("CREATE TABLE numbers (n)"))
        added = await db.execute(
            text("INSERT INTO numbers VALUES (:n)"), [{"n": n} for n in range(5000)]
        )
        assert added.rowcount == 5000
    async with database.reading() as db, db.stream(text("SELECT n FROM numbers")) as rows:
        assert await rows.fetchone() == (0,)
        kept = rows._real_result.cursor._cursor  # so that it is not closed by being collected
    with closing(sqlite3.connect(database.file, timeout=0)) as other:
        busy, *_ = other.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    assert kept.description
    assert not busy
    await database.close()


@pytest.mark.parametrize(
    ("kind", "brief", "trips"),
    [
        ("reading", False, ["execute", "execute", "fetchall", "rollback"]),
        ("reading", True, []),
        ("writing", True, ["commit"]),
    ],
)
async def test_a_transaction_makes_no_needless_trip(sqlite_url, kind, brief, trips):
    """Fails if a new release of either library goes round `Trips`."""
    database = Database(sqlite_url)
    async with database.reading(brief=not brief) as db:
        await db.execute(text("SELECT 0"))
    trip = aiosqlite.Connection._execute
    with patch.object(aiosqlite.Connection, "_execute", autospec=True, side_effect=trip) as spy:
        async with getattr(database, kind)(brief=brief) as db:
            assert await db.scalar(text("SELECT 7")) == 7
    await database.close()
    assert [call.args[1].__name__ for call in spy.call_args_list] == trips


async def test_a_brief_write_waits_for_another_process_without_stopping_the_loop(sqlite_url):
    database = Database(sqlite_url)
    async with database.writing(brief=True) as db:
        await db.execute(text("CREATE TABLE numbers (n)"))
    with closing(sqlite3.connect(database.file, isolation_level=None)) as other:
        other.executescript("BEGIN IMMEDIATE; INSERT INTO numbers VALUES (1)")
        trip = aiosqlite.Connection._execute

        async def once_released(*arguments):
            other.commit()
            return await trip(*arguments)

        with patch.object(aiosqlite.Connection, "_execute", once_released):
            async with database.writing(brief=True) as db:
                assert await db.scalar(text("SELECT n FROM numbers")) == 1
                assert await db.scalar(text("PRAGMA busy_timeout")) == 2000
    await database.close()


async def test_a_brief_write_that_fails_is_undone(sqlite_url):
    database = Database(sqlite_url)
    with pytest.raises(ZeroDivisionError):  # noqa: PT012
        async with database.writing(brief=True) as db:
            await db.execute(text("CREATE TABLE numbers (n)"))
            raise ZeroDivisionError
    async with database.writing(brief=True) as db:
        assert (
            await db.scalar(text("SELECT name FROM sqlite_master WHERE name = 'numbers'")) is None
        )
    await database.close()
