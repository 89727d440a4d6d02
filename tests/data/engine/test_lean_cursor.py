import sqlite3
from contextlib import closing
from unittest.mock import patch

import aiosqlite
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


async def test_sqlalchemy_uses_it_and_makes_no_trip_to_open_or_close_a_cursor(sqlite_url):
    """Fails if a new release of either library goes round the patch."""
    database = Database(sqlite_url)
    async with database.reading() as db:
        await db.execute(text("SELECT 0"))
        trip = aiosqlite.Connection._execute
        with patch.object(aiosqlite.Connection, "_execute", autospec=True, side_effect=trip) as spy:
            assert await db.scalar(text("SELECT 7")) == 7
    await database.close()
    assert [call.args[1].__name__ for call in spy.call_args_list] == ["execute", "fetchall"]
