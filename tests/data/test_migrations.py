"""What a migration after the first may do to a database that has been played in."""

import shutil
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import delete, select, update
from sqlalchemy.exc import DBAPIError, IntegrityError

import data.engine.database
from data import schema
from data.engine.database import pending_migrations
from data.engine.url import Unusable
from tests.support.hall import ALICE, BOB, Hall

# SQLite can change a column no other way than by making the table anew.
ALTER_ALL = f"""
    for name in {list(schema.metadata.tables)}:
        how = "always" if op.get_bind().dialect.name == "sqlite" else "auto"
        with op.batch_alter_table(name, recreate=how) as batch:
            batch.add_column(sa.Column("extra", sa.Text()))
        op.drop_column(name, "extra")
"""


@pytest.fixture
async def hall(database_url):
    made = Hall(database_url)
    table, (white, _) = await made.open("dames", ALICE, BOB, stake=10)
    await made.play(table, white, "32-28")
    yield made
    await made.close()


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    folder = shutil.copytree(Path(data.__file__).parent / "migrations", tmp_path / "migrations")
    last = max(file.name[1:4] for file in folder.glob("versions/v*.py"))

    def migrations(connection, usual=data.engine.database.migrations):
        config = usual(connection)
        config.set_main_option("script_location", str(folder))
        return config

    def write(body):
        (folder / "versions" / "v999.py").write_text(
            "import sqlalchemy as sa\nfrom alembic import op\n"
            f"revision, down_revision = '999', '{last}'\ndef upgrade():{body}"
        )
        monkeypatch.setattr(data.engine.database, "migrations", migrations)
        monkeypatch.setattr(data.engine.database, "_VERSIONS", folder / "versions")

    return write


async def state(hall):
    async with hall.storage.reading() as db:
        rows = [
            sorted(map(repr, await db.execute(select(t)))) for t in schema.metadata.sorted_tables
        ]
        differences = await db.run(
            lambda sync: compare_metadata(MigrationContext.configure(sync), schema.metadata)
        )
        return rows, differences, await pending_migrations(db)


async def test_altering_every_table_keeps_its_rows_and_its_rules(hall, next_release):
    before = await state(hall)
    next_release(ALTER_ALL)
    await hall.storage.database.open()
    assert await state(hall) == before
    with pytest.raises(IntegrityError):
        async with hall.storage.database.writing() as db:
            await db.execute(update(schema.accounts).filter_by(kind="wallet").values(balance=-1))
    async with hall.storage.writing() as db:
        await db.execute(delete(schema.tables))
        assert (await db.execute(select(schema.moves))).all() == []
        await db.run(lambda connection: connection.rollback())


async def test_a_migration_that_leaves_an_orphan_is_undone(hall, next_release):
    rows, *_ = await state(hall)
    next_release(ALTER_ALL + "    op.execute('UPDATE entries SET transfer_id = -transfer_id')")
    with pytest.raises((Unusable, DBAPIError), match="entries"):
        await hall.storage.database.open()
    assert await state(hall) == (rows, [], ["999"])
