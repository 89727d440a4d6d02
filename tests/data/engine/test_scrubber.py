"""After an erasure, a member is in none of SQLite's files."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.members import privacy
from data.engine import scrubber
from data.models.club import Periods
from data.privacy import erasure
from tests.support.hall import ALICE, NOON, Hall, Person, refused

ZOE = Person(2**61 + 0x5A5A5A5A5A, "Zénobie")


@pytest.fixture
async def hall(sqlite_url, monkeypatch):
    monkeypatch.setattr(scrubber, "RETRY", 0)
    made = Hall(sqlite_url)
    table, _ = await made.open("dames", ALICE, ZOE, stake=10)
    await made.play_on(table, 4)
    assert holding_her(made)
    yield made
    await made.close()


def holding_her(hall):
    needles = ZOE.name.encode(), b"%d" % ZOE.id, ZOE.id.to_bytes(8, "big")
    files = hall.storage.database.file.parent.iterdir()
    return [file.name for file in files if any(each in file.read_bytes() for each in needles)]


def erase(hall):
    return privacy.erase(
        hall.services.members,
        hall.store,
        hall.services.tournaments,
        ZOE.id,
        lambda _: asyncio.sleep(0),
    )


async def test_she_is_in_no_file_once_she_is_told_so(hall):
    await erase(hall)
    assert holding_her(hall) == []


async def test_nor_in_the_unused_part_of_a_page(hall):
    """Splitting pages leaves such copies by chance. Turning `secure_delete` off leaves one here."""
    with closing(sqlite3.connect(hall.storage.database.file, isolation_level=None)) as other:
        other.execute("PRAGMA secure_delete=OFF")
        other.execute("INSERT INTO departures VALUES (1, 0), (?, 0), (3, 0)", (ZOE.id,))
        other.execute("INSERT INTO exclusions VALUES ('a', 0), (?, 0), ('b', 0)", (ZOE.name * 2,))
        other.execute("DELETE FROM exclusions WHERE alias = ?", (ZOE.name * 2,))
        other.execute("DELETE FROM departures WHERE guild_id = ?", (ZOE.id,))
    await erase(hall)
    assert holding_her(hall) == []


async def test_a_reader_is_waited_for_while_the_others_play_on(hall, monkeypatch):
    tried, empty_log = asyncio.Event(), scrubber._empty_log
    loop = asyncio.get_running_loop()

    def noted(file):
        loop.call_soon_threadsafe(tried.set)
        return empty_log(file)

    monkeypatch.setattr(scrubber, "_empty_log", noted)
    async with hall.storage.reading() as reader:
        await scrubber.is_owed(reader)
        erasing = asyncio.create_task(erase(hall))
        await tried.wait()
        assert await hall.wallets.balance(ALICE.id) == 1010
        assert not erasing.done()
    await erasing
    assert holding_her(hall) == []


async def test_behind_a_reader_that_stays_she_is_told_the_truth_and_it_is_done_later(
    hall, monkeypatch
):
    monkeypatch.setattr(scrubber, "WITHIN", 0)
    async with hall.storage.reading() as reader:
        await scrubber.is_owed(reader)
        async with refused("privacy.lingers"):
            await erase(hall)
        assert holding_her(hall)
    await hall.storage.database._scrubber._job
    assert holding_her(hall) == []


async def test_the_next_start_finishes_what_a_crash_cut_short(hall):
    async with hall.storage.writing() as db:
        await erasure.erase(db, ZOE.id, NOON, Periods(0, 1, 202601))
    assert holding_her(hall)
    reborn = Hall(hall.database_url)  # the first is left open, so that it tidies nothing
    await reborn.storage.database.open()
    await reborn.storage.database._scrubber._job
    assert holding_her(hall) == []
    async with reborn.storage.reading() as db:
        assert not await scrubber.is_owed(db)
    await reborn.close()
