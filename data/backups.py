"""Backups and restores. A backup is one SQLite file, whichever database it was made from."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import JSON, URL, Connection, MetaData, Table, delete, func, insert, select

from data.club.audit import Audit, audit
from data.engine import postgres
from data.engine.database import Database, pending_migrations, schema_revision, upgrade
from data.engine.transaction import Db
from data.engine.url import Unusable
from data.schema import metadata, notes

BATCH = 5000  # rows in memory at once


async def back_up(source: Database, file: Path) -> None:
    """The database at one instant, while it is in use. The file appears whole or not at all."""
    with TemporaryDirectory(prefix=".backup-", dir=file.parent) as folder:
        origin, draft = source.file, Path(folder) / "backup.db"
        if origin is None:
            origin = Path(folder) / "rows.db"
            async with _opened(origin, migrated=False) as spare:
                await copy_as_is(source, spare)
        await asyncio.to_thread(_snapshot, origin, draft)
        draft.replace(file)


async def restore(file: Path, target: Database) -> tuple[int, Audit, Audit]:
    """Fill an empty database from a SQLite file, all or nothing. The file is left as it is.

    Returns how many rows were copied, and the audits of the original and the copy.
    """
    with TemporaryDirectory(prefix="mallette-restore-") as folder:
        draft = Path(folder) / "restore.db"
        try:
            await asyncio.to_thread(_snapshot, file, draft)
        except sqlite3.Error as error:
            raise Unusable(f"{file} cannot be read as a database: {error}.") from error
        async with _opened(draft) as source, source.reading() as old:
            await target.open()
            async with target.writing() as new:
                await postgres.take_time(new)
                await _make_room(new, target)
                rows, before, after = await _copy(old, new), await audit(old), await audit(new)
                if before != after:
                    raise Unusable("The copy's audit differs from the original's, so it is undone.")
                return rows, before, after


def is_in_use(file: Path) -> bool:
    """Whether a bot has this file open: in WAL mode, each connection keeps a shared lock."""
    try:
        with closing(sqlite3.connect(file, timeout=0, isolation_level=None)) as connection:
            connection.execute("PRAGMA locking_mode=EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


async def copy_as_is(source: Database, empty: Database) -> None:
    """Under the source's own schema, so that a backup can come between an install and its start."""
    async with source.reading() as old:
        await postgres.take_time(old)
        await pending_migrations(old)  # which refuses a newer one
        if (revision := await schema_revision(old)) is None:
            raise Unusable(f"{source} is empty, so there is nothing to back up.")
        async with empty.writing() as new:
            await _copy(old, new, await new.run(partial(_create_at, revision=revision)))


def _create_at(connection: Connection, revision: str) -> list[Table]:
    upgrade(connection, revision)
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name != "alembic_version")
    for column in (each for table in found.tables.values() for each in table.columns):
        is_json = isinstance(column.type, JSON)
        column.type = JSON(none_as_null=True) if is_json else column.type.as_generic()
    return found.sorted_tables


def _snapshot(origin: Path, draft: Path) -> None:
    draft.touch(0o600)  # it holds the seeds of games in progress
    with closing(sqlite3.connect(origin)) as connection:
        ours = "SELECT count(*) FROM sqlite_master WHERE name IN ('alembic_version', 'moves')"
        if connection.execute(ours).fetchone() != (2,):
            raise Unusable(f"{origin} is not a Mallette database.")
        connection.execute("VACUUM INTO ?", (str(draft),))
    with draft.open("r+b") as written:
        os.fsync(written.fileno())


@asynccontextmanager
async def _opened(file: Path, *, migrated: bool = True) -> AsyncIterator[Database]:
    database = Database(URL.create("sqlite", database=str(file)).render_as_string())
    try:
        if migrated:
            await database.open()
        yield database
    finally:
        await database.close()


async def _make_room(db: Db, target: Database) -> None:
    for table in metadata.sorted_tables:
        if table is not notes and (await db.execute(select(table).limit(1))).first():
            aside = f"move the {target.file.name}* files aside, or " if target.file else ""
            raise Unusable(
                f"{target} already holds games or settings, and nothing is overwritten. "
                f"Stop the bot, then {aside}point DATABASE_URL at a new, empty database."
            )
    await db.execute(delete(notes))  # all that a bot leaves where nobody has played


async def _copy(old: Db, new: Db, tables: Sequence[Table] = ()) -> int:
    """Today's tables, unless others are given."""
    total = 0
    for table in tables or metadata.sorted_tables:
        async with old.batches(select(table), BATCH) as batches:
            async for rows in batches:
                await new.execute(insert(table), [row._asdict() for row in rows])
                total += len(rows)
        if new.dialect.name == "postgresql" and (serial := table.autoincrement_column) is not None:
            # Ids that were given, not drawn, leave the sequence behind.
            sequence = func.pg_get_serial_sequence(table.name, serial.name)
            await new.execute(select(func.setval(sequence, func.max(serial))))
    return total
