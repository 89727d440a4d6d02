"""The connection to the database, its transactions, and migrations at start."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, nullcontext
from contextvars import ContextVar
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from sqlalchemy import ColumnElement, Connection, Engine, Table, func, inspect, select, text, true

from data.engine import commits, postgres, scrubber, sqlite
from data.engine.checkpoints import Checkpoints
from data.engine.transaction import Db
from data.engine.url import Unusable, address
from data.models.settings import Shards

if TYPE_CHECKING:
    from alembic.config import Config
    from sqlalchemy.dialects.postgresql import Insert as PostgresInsert
    from sqlalchemy.dialects.sqlite import Insert as SqliteInsert

Insert: TypeAlias = "SqliteInsert | PostgresInsert"
Merge: TypeAlias = Callable[[Any, Any], object]  # a column's value, from its old and its new

_VERSIONS = Path(__file__).parents[1] / "migrations" / "versions"  # `v<revision>_<why>.py`
_alone = ContextVar("alone", default=False)


class Database:
    """Its errors never quote a query's parameters, which hold seeds and hands."""

    def __init__(self, url: str) -> None:
        self.url = address(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        name = self.url.database
        self.file = Path(name) if self.is_sqlite and name and name != ":memory:" else None
        self._engine = (sqlite.engine if self.is_sqlite else postgres.engine)(self.url)
        self._write_turn: AbstractAsyncContextManager[Any] = nullcontext()
        self._read_turn: AbstractAsyncContextManager[Any] = nullcontext()
        self._checkpoints: Checkpoints | None = None
        if isinstance(self._engine, Engine):
            # SQLite has one writer at a time: a queue here is fairer than its polling.
            self._write_turn = asyncio.Lock()
            # In memory, there is a single connection.
            self._read_turn = sqlite.Readers() if self.file else self._write_turn
            self._checkpoints = Checkpoints(self._engine, self._write_turn) if self.file else None
        self._scrubber = self.file and scrubber.Scrubber(self.file, self._write_turn)

    def __str__(self) -> str:
        """Where it is, with no password."""
        if self.is_sqlite:
            return self.url.database or ":memory:"
        return self.url.set(drivername="postgres", query={}).render_as_string(hide_password=True)

    async def open(self) -> None:
        """Create the database, or bring it up to date."""
        if self.file:
            sqlite.create(self.file)
        engine = self._engine
        transaction = (
            sqlite.migrating(engine) if isinstance(engine, Engine) else postgres.writing(engine)
        )
        async with self._write_turn, transaction as db:
            await postgres.take_time(db)
            await lock(db, "migrating")  # processes that start together go one after the other
            if await pending_migrations(db):
                await db.run(upgrade)
                if self.is_sqlite:
                    await sqlite.check_foreign_keys(db)
            if self._scrubber and await scrubber.is_owed(db):
                self._scrubber.start()

    async def close(self) -> None:
        if self._scrubber:
            await self._scrubber.stop()
        if self._checkpoints:
            await self._checkpoints.finish()
        if isinstance(self._engine, Engine):
            await asyncio.to_thread(self._engine.dispose)  # which empties the log into the file
        else:
            await self._engine.dispose()

    @asynccontextmanager
    async def reading(self, *, brief: bool = False) -> AsyncIterator[Db]:
        """`brief` promises a few rows, found by an index: on SQLite they stop the event loop."""
        if isinstance(self._engine, Engine):
            transaction = sqlite.reading(self._engine, brief=brief)
        else:
            transaction = postgres.reading(self._engine)
        async with self._read_turn, transaction as db:
            yield db

    @asynccontextmanager
    async def writing(self, *, brief: bool = False) -> AsyncIterator[Db]:
        """One transaction, on disk when the block ends and undone if it raises. Never nested.

        The one exception is `CommitUnknown`, after which it may be either. `brief`: see `reading`.
        """
        if isinstance(self._engine, Engine):
            transaction = sqlite.writing(self._engine, brief=brief)
        else:
            transaction = commits.writing(self._engine, self.url, alone=_alone.get())
        async with self._write_turn, transaction as db:
            yield db
        if self._checkpoints:
            self._checkpoints.count_commit()

    @contextmanager
    def alone(self) -> Iterator[None]:
        """A transaction begun within has no other writer beside it, as always on SQLite."""
        token = _alone.set(True)
        try:
            yield
        finally:
            _alone.reset(token)

    async def scrub(self) -> bool:
        """Wait for erased data to leave the files. If False, it will leave them later."""
        return not self._scrubber or await self._scrubber.finish()


def migrations(connection: Connection) -> "Config":
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", "data:migrations")
    config.attributes["connection"] = connection
    return config


def upgrade(connection: Connection, revision: str = "head") -> None:
    from alembic import command  # 9 MB, which a start with nothing to migrate is spared

    command.upgrade(migrations(connection), revision)


async def schema_revision(db: Db) -> str | None:
    """None for an empty database."""
    if not await db.run(lambda sync: inspect(sync).has_table("alembic_version")):
        return None
    revision: str | None = await db.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


async def pending_migrations(db: Db) -> list[str]:
    """Those that `open` would apply. Raises `Unusable` if it could not."""
    if db.dialect.name == "postgresql":
        await postgres.check_server(db)

    known = sorted((file.name[1:4] for file in _VERSIONS.glob("v*.py")), reverse=True)
    current = await schema_revision(db)
    if current is not None and current not in known:
        raise Unusable(
            f"The database comes from a newer Mallette (schema {current}; this one stops at "
            f"{known[0]}). Upgrade Mallette, or restore a backup made by this release."
        )
    return known[: known.index(current)] if current else known


async def require_current(db: Db) -> None:
    if await pending_migrations(db):
        raise Unusable(
            "The database is empty, or from an older Mallette: `mallette run` brings it up to date."
        )


async def lock(db: Db, name: str) -> None:
    """Keep out whoever asks for the same name, until the transaction ends. It needs no row.

    SQLite has one writer anyway. Against deadlocks, take locks in this order: a member or a
    channel, tables, tournaments, ledgers, standings.
    """
    if db.dialect.name == "postgresql":
        await db.execute(select(func.pg_advisory_xact_lock(func.hashtextextended(name, 0))))


async def put(db: Db, table: Table, *rows: Mapping[str, Any], **merge: Merge) -> None:
    """Insert rows that have the same columns, or overwrite those that have their primary keys."""
    if rows:
        await db.execute(_upsert(db.dialect.name, table, *rows[0], **merge), rows)


@lru_cache  # every move runs one
def _upsert(dialect: str, table: Table, /, *columns: str, **merge: Merge) -> Insert:
    new, keys = _insert(dialect, table), table.primary_key.columns.keys()
    changes: dict[str, Any] = {name: new.excluded[name] for name in columns if name not in keys}
    changes |= {name: how(table.c[name], changes[name]) for name, how in merge.items()}
    return new.on_conflict_do_update(index_elements=keys, set_=changes)


def insert_into(db: Db, table: Table) -> Insert:
    """An insert that can say what to do on a conflict."""
    return _insert(db.dialect.name, table)


def _insert(dialect: str, table: Table) -> Insert:
    made: Insert = import_module(f"sqlalchemy.dialects.{dialect}").insert(table)
    return made


def held_by(shards: Shards, key: ColumnElement[int]) -> ColumnElement[bool]:
    """The rows that these shards look after, by a column of servers' ids."""
    return true() if shards.alone else (key // 2**22 % shards.total).in_(shards.ids)
