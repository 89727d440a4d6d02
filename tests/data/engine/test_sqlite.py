import asyncio
import sqlite3
import threading
from contextlib import closing
from unittest.mock import patch

import pytest
from sqlalchemy import text
from sqlalchemy.exc import IntegrityError

from data.engine import checkpoints, sqlite
from data.engine.database import Database


@pytest.fixture
async def database(sqlite_url):
    made = Database(sqlite_url)
    async with made.writing() as db:
        await db.execute(text("CREATE TABLE numbers (n)"))
    yield made
    await made.close()


async def numbers(database):
    async with database.reading() as db:
        return list(await db.scalars(text("SELECT n FROM numbers")))


@pytest.mark.parametrize("brief", [False, True])
async def test_a_query_left_half_read_keeps_no_hold_on_the_file(database, brief):
    async with database.writing() as db:
        await db.execute(text("INSERT INTO numbers VALUES (:n)"), [{"n": n} for n in range(5000)])
    query = text("SELECT n FROM numbers")
    async with database.reading(brief=brief) as db, db.batches(query, 2) as batches:
        assert await anext(batches) == [(0,), (1,)]
        rows = await db.execute(query)
        assert rows.fetchone() == (0,)
    with closing(sqlite3.connect(database.file, timeout=0)) as other:
        busy, *_ = other.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    assert not busy
    assert rows.fetchone() == (1,)


@pytest.mark.parametrize(
    ("kind", "brief", "trips"),
    [("reading", False, 1), ("reading", True, 0), ("writing", False, 2), ("writing", True, 1)],
)
async def test_a_transaction_makes_no_needless_trip(database, kind, brief, trips):
    with patch.object(sqlite, "_aside", side_effect=sqlite._aside) as spy:
        async with getattr(database, kind)(brief=brief) as db:
            assert (await db.execute(text("SELECT 7"))).all() == [(7,)]
    assert spy.call_count == trips


async def test_a_brief_write_waits_for_another_process_without_stopping_the_loop(database):
    with closing(sqlite3.connect(database.file, isolation_level=None)) as other:
        other.executescript("BEGIN IMMEDIATE; INSERT INTO numbers VALUES (1)")
        aside = sqlite._aside

        async def once_released(*arguments):
            other.commit()
            return await aside(*arguments)

        with patch.object(sqlite, "_aside", once_released):
            async with database.writing(brief=True) as db:
                assert await db.scalar(text("SELECT n FROM numbers")) == 1
                assert await db.scalar(text("PRAGMA busy_timeout")) == 2000


async def test_a_brief_write_that_fails_is_undone(database):
    with pytest.raises(ZeroDivisionError):  # noqa: PT012
        async with database.writing(brief=True) as db:
            await db.execute(text("INSERT INTO numbers VALUES (1)"))
            raise ZeroDivisionError
    assert await numbers(database) == []


async def test_a_cancelled_write_keeps_its_connection_until_its_statement_ends(database):
    loop, running, released = asyncio.get_running_loop(), asyncio.Event(), threading.Event()

    def slow(connection):
        loop.call_soon_threadsafe(running.set)
        released.wait()
        connection.execute(text("INSERT INTO numbers VALUES (1)"))

    async def write():
        async with database.writing() as db:
            await db.run(slow)

    writer = asyncio.create_task(write())
    await running.wait()
    try:
        for _ in range(10):
            writer.cancel()
            await asyncio.sleep(0)
        assert not writer.done()
    finally:
        released.set()
    with pytest.raises(asyncio.CancelledError):
        await writer
    assert await numbers(database) == []


async def test_more_readers_than_there_is_room_for_all_get_their_turn(database):
    many = 4 * sqlite.READERS
    assert await asyncio.gather(*(numbers(database) for _ in range(many))) == [[]] * many


async def test_the_log_is_moved_into_the_file_after_a_commit_and_before_the_next(
    database, monkeypatch
):
    monkeypatch.setattr(checkpoints, "EVERY", 3)  # the table took one

    async def write(word):
        async with database.writing(brief=True) as db:
            await db.execute(text("INSERT INTO numbers VALUES (:n)"), {"n": word})

    def in_the_file():
        return [word for word in ("un", "deux", "trois") if f"<{word}>".encode() in read()]

    read = database.file.read_bytes
    await write("<un>")
    await write("<deux>")
    assert in_the_file() == []
    await asyncio.sleep(0)  # the checkpoint takes its turn
    await write("<trois>")
    assert in_the_file() == ["un", "deux"]


@pytest.mark.parametrize("brief", [False, True])
async def test_a_commit_that_is_refused_leaves_nothing_open(database, brief):
    async with database.writing() as db:
        await db.execute(text("CREATE TABLE parents (id INTEGER PRIMARY KEY)"))
        late = "DEFERRABLE INITIALLY DEFERRED"
        await db.execute(text(f"CREATE TABLE kids (p REFERENCES parents {late})"))
    with pytest.raises(IntegrityError):  # noqa: PT012
        async with database.writing(brief=brief) as db:
            await db.execute(text("INSERT INTO numbers VALUES (1)"))
            await db.execute(text("INSERT INTO kids VALUES (7)"))
    with closing(sqlite3.connect(database.file, timeout=0)) as other:
        other.execute("BEGIN IMMEDIATE")
    async with database.writing(brief=brief) as db:
        await db.execute(text("INSERT INTO parents VALUES (7)"))
    assert await numbers(database) == []
