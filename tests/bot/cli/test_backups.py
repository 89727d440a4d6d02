"""`mallette backup`, `restore` and `move-to-postgres`."""

import asyncio
import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select, text

from data import backups, schema
from data.engine.database import Database
from tests.releases.kept import RELEASES, copy_as_it_was
from tests.support.hall import ALICE, BOB, CHLOE, Hall
from tests.support.world import seeded_tables

NEW = "sqlite:///new.db"


async def contents(url):
    database = Database(url)
    async with database.reading() as db:
        found = {
            table.name: sorted(map(repr, await db.execute(select(table))))
            for table in schema.metadata.sorted_tables
        }
    await database.close()
    return found


async def an_evening(hall):
    """A finished game, a lobby, and the staked game in progress that it returns."""
    await hall.set_server(language="fr")
    over, _ = await hall.open("cochon", ALICE, BOB, preset="court", stake=30)
    await hall.play_on(over)
    await hall.lobby("dames", CHLOE)
    table, _ = await hall.open("yams", ALICE, BOB, preset="court", stake=100)
    await hall.play_on(table, 4)
    return table


async def finish(url, table):
    hall = Hall(url)
    assert (await hall.play_on(table)).match.outcome
    assert sum(await hall.balances(ALICE, BOB)) == 2000
    await hall.close()


async def test_a_backup_is_restored_and_the_game_goes_on(mallette, hall, tmp_path):
    table = await an_evening(hall)
    assert (await mallette("backup", DATABASE_URL=hall.database_url)).exit_code == 0
    (file,) = tmp_path.glob("mallette-*.db")
    assert file.stat().st_mode & 0o777 == 0o600
    restored = "sqlite:///new/home.db"
    assert (await mallette("restore", file, DATABASE_URL=restored)).exit_code == 0
    assert await contents(restored) == await contents(hall.database_url)
    await finish(restored, table)


async def test_a_backup_is_one_instant_of_a_database_in_use(mallette, hall):
    await hall.wallets.balance(ALICE.id)
    saving = asyncio.create_task(mallette("backup", "b.db", DATABASE_URL=hall.database_url))
    opened = 0
    while not saving.done():
        await hall.wallets.balance(opened := opened + 1)  # a new wallet: a transfer and its entries
    assert opened > 0
    assert saving.result().exit_code == 0
    assert "is sound" in (await mallette("audit", DATABASE_URL="sqlite:///b.db")).output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["backup", "notes.txt"], "exists already"),
        (["backup", "no/where.db"], "no folder no"),
        (["restore", "none.db"], "no file none.db"),
        (["restore", "notes.txt"], "cannot be read as a database"),
        (["restore", "empty.db"], "not a Mallette database"),
        (["restore", "b.db"], "already holds"),
    ],
)
async def test_nothing_is_overwritten(mallette, hall, tmp_path, arguments, cause):
    (tmp_path / "notes.txt").write_text("notes\n" * 100)
    (tmp_path / "empty.db").touch()
    await backups.back_up(hall.storage.database, Path("b.db"))
    await hall.lobby("roulette")
    before = await contents(hall.database_url)
    result = await mallette(*arguments, DATABASE_URL=hall.database_url)
    assert (result.exit_code, len(result.output.splitlines())) == (1, 1)
    assert cause in result.output
    assert await contents(hall.database_url) == before
    assert (tmp_path / "notes.txt").read_text() == "notes\n" * 100


async def test_a_copy_that_the_audit_disowns_is_undone(mallette, hall, monkeypatch):
    async def lossy(old, new, copy=backups._copy):
        rows = await copy(old, new)
        await new.execute(text("UPDATE accounts SET balance = 1 WHERE kind = 'wallet'"))
        return rows

    await hall.lobby("roulette")
    await backups.back_up(hall.storage.database, Path("b.db"))
    monkeypatch.setattr(backups, "_copy", lossy)
    assert "audit differs" in (await mallette("restore", "b.db", DATABASE_URL=NEW)).output
    assert not any((await contents(NEW)).values())


async def test_postgres_is_backed_up_as_an_earlier_release_left_it(
    mallette, empty_postgres_url, tmp_path
):
    def rows(file):
        with closing(sqlite3.connect(file)) as db:
            names = [name for (name,) in db.execute("SELECT tbl_name FROM sqlite_master")]
            return {name: set(db.execute(f"SELECT * FROM {name}")) for name in names}

    assert (
        "nothing to back up" in (await mallette("backup", DATABASE_URL=empty_postgres_url)).output
    )
    kept = tmp_path / "kept.db"
    kept.write_bytes(gzip.decompress((RELEASES[0] / "mallette.db.gz").read_bytes()))
    await copy_as_it_was(kept, empty_postgres_url)
    assert (await mallette("backup", "b.db", DATABASE_URL=empty_postgres_url)).exit_code == 0
    assert rows("b.db") == rows(kept)


async def test_moving_needs_a_postgres_address(mallette, sqlite_url):
    assert "First set DATABASE_URL" in (await mallette("move-to-postgres")).output


async def test_sqlite_moves_to_postgres_once_the_bot_has_stopped(
    mallette, sqlite_url, empty_postgres_url
):
    hall = Hall(sqlite_url)
    with seeded_tables():
        table = await an_evening(hall)
    early = await mallette("move-to-postgres", DATABASE_URL=empty_postgres_url)
    assert "Stop the bot first" in early.output
    await hall.close()
    before = await mallette("audit", DATABASE_URL=sqlite_url)
    assert (await mallette("move-to-postgres", DATABASE_URL=empty_postgres_url)).exit_code == 0
    after = await mallette("audit", DATABASE_URL=empty_postgres_url)
    assert (after.exit_code, after.output) == (0, before.output)
    assert await contents(empty_postgres_url) == await contents(sqlite_url)
    await finish(empty_postgres_url, table)  # new transfers take the next ids
