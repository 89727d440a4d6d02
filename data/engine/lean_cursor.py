"""A cursor for aiosqlite that goes to its thread only to run a statement or to fetch.

SQLAlchemy opens and closes a cursor for each statement, and aiosqlite makes a trip for both: over
half of the trips of a move, while every other writer waits.

Neither library has an option for this, so `sqlite.py` replaces each connection's `cursor`
method, and this class has just what SQLAlchemy's adapter calls. Without it, a move of
`benchmarks/speed/chess_moves.py` takes 8% more CPU time.
"""

import sqlite3
from collections.abc import Iterable
from typing import Any

import aiosqlite


class LeanCursor:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._ran: aiosqlite.Cursor | None = None
        self._has_rows = False  # SQLite is done with a statement once it has none left to give

    async def __aenter__(self) -> "LeanCursor":
        return self

    async def execute(self, sql: str, parameters: Iterable[Any] = ()) -> None:
        await self.close()
        self._ran = await self._connection.execute(sql, parameters)
        self._has_rows = self._ran.description is not None

    async def executemany(self, sql: str, parameters: Iterable[Iterable[Any]]) -> None:
        await self.close()
        self._ran = await self._connection.executemany(sql, parameters)

    async def fetchall(self) -> Iterable[sqlite3.Row]:
        rows = await self._ran.fetchall() if self._ran else ()
        self._has_rows = False
        return rows

    async def close(self) -> None:
        if self._ran and self._has_rows:
            self._has_rows = False
            await self._ran.close()

    def __getattr__(self, name: str) -> Any:  # noqa: ANN401
        return getattr(self._ran, name)
