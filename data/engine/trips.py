"""Spares SQLite's connections the trips to aiosqlite's thread that are not worth making.

A trip costs more than reading a row by its key, and every other writer waits meanwhile. Left to
themselves, SQLAlchemy and aiosqlite make four for each statement.

Neither has an option for this, so `Trips` replaces two methods of a connection, and `LeanCursor`
has just what SQLAlchemy's adapter calls. `tests/data/engine/test_trips.py` counts the trips.
"""

import sqlite3
from collections.abc import Iterable
from typing import Any, TypeAlias

import aiosqlite

PATIENCE = "busy_timeout=2000"

Cursor: TypeAlias = aiosqlite.Cursor | sqlite3.Cursor


class Trips:
    """While it is `brief`, statements run in the event loop. A commit never does: it syncs."""

    def __init__(self, connection: aiosqlite.Connection, bare: sqlite3.Connection) -> None:
        self.brief = False
        self._connection, self._bare = connection, bare
        self._rollback_aside = connection.rollback

    @classmethod
    async def take_over(cls, connection: aiosqlite.Connection) -> "Trips":
        async with connection.cursor() as cursor:
            trips = cls(connection, cursor.connection)
        vars(connection).update(cursor=lambda: LeanCursor(trips), rollback=trips.rollback)
        return trips

    def begin_at_once(self) -> bool:
        """Take the write lock, unless that would mean waiting for another process."""
        try:
            self._bare.executescript("PRAGMA busy_timeout=0; BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return False
        finally:
            self._bare.execute(f"PRAGMA {PATIENCE}").close()
        return True

    async def execute(self, sql: str, parameters: Any) -> Cursor:  # noqa: ANN401
        if self.brief:
            return self._bare.execute(sql, parameters)
        return await self._connection.execute(sql, parameters)

    async def executemany(self, sql: str, parameters: Iterable[Any]) -> Cursor:
        if self.brief:
            return self._bare.executemany(sql, parameters)
        return await self._connection.executemany(sql, parameters)

    async def rollback(self) -> None:
        if self.brief:
            self._bare.rollback()
        else:
            await self._rollback_aside()


class LeanCursor:
    """It makes no trip to open, nor to close once its rows are read."""

    def __init__(self, trips: Trips) -> None:
        self._trips = trips
        self._ran: Cursor | None = None
        self._has_rows = False  # SQLite is done with a statement once it has none left to give

    async def __aenter__(self) -> "LeanCursor":
        return self

    async def execute(self, sql: str, parameters: Iterable[Any] = ()) -> None:
        await self.close()
        self._ran = await self._trips.execute(sql, parameters)
        self._has_rows = self._ran.description is not None

    async def executemany(self, sql: str, parameters: Iterable[Iterable[Any]]) -> None:
        await self.close()
        self._ran = await self._trips.executemany(sql, parameters)

    async def fetchall(self) -> Iterable[sqlite3.Row]:
        ran = self._ran
        assert ran is not None
        rows = ran.fetchall() if isinstance(ran, sqlite3.Cursor) else await ran.fetchall()
        self._has_rows = False
        return rows

    async def close(self) -> None:
        if self._has_rows and (ran := self._ran):
            self._has_rows = False
            ran.close() if isinstance(ran, sqlite3.Cursor) else await ran.close()

    def __getattr__(self, name: str) -> Any:  # noqa: ANN401
        return getattr(self._ran, name)
