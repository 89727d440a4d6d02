import asyncio
import sqlite3
from contextlib import suppress
from unittest.mock import AsyncMock, patch

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, text, update
from sqlalchemy.exc import IntegrityError

from data import schema
from data.club.ledger import HOUSE, Ledger, Overdrawn, Reason, wallet
from data.engine import key_values
from data.engine.database import Database
from data.engine.url import Unusable, address
from data.models.club import Periods
from data.privacy import erasure
from data.privacy.export import write_export
from games import Match
from tests.support.hall import ALICE, BOB, NOON, Hall, Person


@pytest.fixture
async def database(database_url):
    made = Database(database_url)
    await made.open()
    yield made
    await made.close()


async def test_the_file_creates_itself_durable_and_with_todays_schema(tmp_path):
    database = Database(f"sqlite:///{tmp_path}/not/yet/there.db")
    await database.open()
    await database.open()  # a second start finds nothing to do
    async with database.reading() as db:
        differences = await db.run(
            lambda connection: compare_metadata(
                MigrationContext.configure(connection), schema.metadata
            )
        )
        modes = [
            await db.scalar(text(f"PRAGMA {name}")) for name in ("journal_mode", "synchronous")
        ]
    await database.close()
    assert (differences, modes) == ([], ["wal", 2])
    assert database.file.stat().st_mode & 0o777 == 0o600


def test_a_sqlite_with_no_returning_is_refused_at_start(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(Unusable, match=r"needs 3\.35"):
        Database("sqlite://")


@pytest.mark.parametrize("given", ["ssl=true", "channel_binding=require", "pgbouncer=true"])
def test_another_clients_parameter_is_named(given):
    with pytest.raises(Unusable, match=f"has {given.split('=')[0]}="):
        address(f"postgres://u@127.0.0.1/d?sslmode=require&{given}")


async def test_the_log_shrinks_again_after_a_large_write(sqlite_url):
    database = Database(sqlite_url)
    for value in ("x" * 6 * 2**20, "small"):
        async with database.writing() as db:
            await key_values.write(db, value[0], value)
    size = database.file.with_suffix(".db-wal").stat().st_size
    await database.close()
    assert size <= 4 * 2**20


async def test_the_database_itself_refuses_a_negative_wallet(database):
    async with database.writing() as db:
        await Ledger(db, 1, 0).open_wallet(7, 10)
    with pytest.raises(IntegrityError):
        async with database.writing() as db:
            await db.execute(update(schema.accounts).filter_by(kind="wallet").values(balance=-1))


async def test_a_transfer_that_overdraws_or_does_not_balance_leaves_no_trace(database):
    async with database.writing() as db:
        await Ledger(db, 1, 0).open_wallet(7, 10)
    for amounts, error in (((11, -11), Overdrawn), ((5, -4), ValueError)):
        with pytest.raises(error):
            async with database.writing() as db:
                await Ledger(db, 1, 0).transfer(
                    Reason.TABLE, {HOUSE: amounts[0], wallet(7): amounts[1]}
                )
    async with database.reading() as db:
        assert [await Ledger(db, 1, 0).balance(each) for each in (wallet(7), HOUSE)] == [10, None]
        assert await Ledger(db, 2, 0).balance(wallet(7)) is None, "each server has its own"


async def test_a_name_with_a_nul_or_half_an_emoji_plays(database_url):
    hall = Hall(database_url)
    table, _ = await hall.open("dames", ALICE, Person(BOB.id, "B\0b 🎲\ud83c"))
    await hall.play_on(table, 2)
    await hall.leave(table, BOB)
    await hall.restart()
    over = await hall.read(table)
    await hall.close()
    assert sorted(over.names) == ["Alice", "B\ufffdb 🎲\ufffd"]
    assert not over.match.outcome.closed_early


async def test_a_write_that_is_cancelled_at_any_step_is_whole_or_absent(database):
    async def write(key, step):
        async with database.writing() as db:
            for number, part in enumerate("ab"):
                if number == step:
                    asyncio.current_task().cancel()
                await key_values.write(db, key + part, "kept")
            asyncio.current_task().cancel()  # as it commits

    for step in range(3):
        with suppress(asyncio.CancelledError):
            await asyncio.create_task(write(str(step), step))
        async with database.writing() as db:  # which would be refused if a lock were left
            found = [await key_values.read(db, f"{step}{part}") for part in "ab"]
            await key_values.write(db, "next", "kept")
        assert found == [None, None] or (step, found) == (2, ["kept", "kept"])


async def test_erasing_and_exporting_read_no_whole_table(sqlite_url):
    hall, asked = Hall(sqlite_url), []
    await hall.open("dames", ALICE, BOB, stake=10)
    async with hall.storage.writing() as db:
        event.listen(db.connection, "before_cursor_execute", lambda *a: asked.append(a[2:4]))
        await write_export(db, BOB.id, NOON, AsyncMock())
        await erasure.erase(db, BOB.id, NOON, Periods(0, 1, 202601))
        steps = [
            step.detail
            for query, values in list(asked)
            if not query.startswith("INSERT")
            for step in await db.exec_driver_sql(f"EXPLAIN QUERY PLAN {query}", values)
        ]
    await hall.close()
    assert any(step.startswith("SEARCH rivals") for step in steps)
    assert [step for step in steps if step.startswith("SCAN")] == []


async def test_a_table_that_cannot_be_settled_keeps_no_draft(database_url):
    """Erasure looks for drafts at running tables alone."""
    hall = Hall(database_url)
    table = await hall.lobby("roulette")
    await hall.do(table, lambda tx: tx.table.drafts.update({str(BOB.id): ["5"]}))
    with patch.object(Match, "abort", side_effect=ZeroDivisionError):
        await hall.store.close_early(table)
    assert (await hall.read(table)).table.drafts == {}
    await hall.close()
