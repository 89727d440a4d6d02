"""How processes that share a PostgreSQL database take turns at a job, and pass on news.

Both go by one connection a process. Claims are advisory locks on it, so that a process that dies
lets go of them at once, and a slow request to Discord holds no connection of the pool.
"""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

from data.engine import postgres
from data.engine.database import Database
from data.engine.postgres import CONNECT_WITHIN, SILENCE
from data.models.posts import Slot
from data.models.settings import Shards
from data.models.tables import Table

_CHANNEL = "mallette_tables"


class Peers:
    """A process that has every shard has no peers, and none of this costs it a query.

    `on_news` hears when a peer has shown a table of this process's servers, with the digests of
    what it left on show.
    """

    def __init__(self, database: Database, shards: Shards) -> None:
        self.on_news: Callable[[str, dict[Slot, str]], None] = lambda table_id, left: None
        self._database = database
        self._shards = shards
        # Peers on one SQLite file cannot take turns, yet none may trust its memory.
        self._silent = shards.alone or database.is_sqlite
        self._connection: Any = None
        self._turn = asyncio.Lock()

    @asynccontextmanager
    async def claiming(self, job: str) -> AsyncIterator[None]:
        """Wait until no peer is at this job. Tasks of one process are not kept apart."""
        if self._silent:
            yield
            return
        pause = 0.01
        # Polled, since waiting in the server would hold up this process's other claims.
        while not await self._ask("SELECT pg_try_advisory_lock(hashtextextended($1, 0))", job):
            await asyncio.sleep(pause)
            pause = min(2 * pause, 0.5)
        holder = self._connection
        try:
            yield
        finally:
            if not holder.is_closed():
                with suppress(ConnectionError):  # the claim has gone with the connection
                    await self._ask("SELECT pg_advisory_unlock(hashtextextended($1, 0))", job)

    async def tell_of(self, table: Table, left: dict[Slot, str]) -> None:
        """Let the process that has the table's server know, if that is another."""
        if not (self._silent or self._shards.holds(table.shard_key)):
            news = json.dumps([table.shard_key, table.id, list(left.items())])
            with suppress(ConnectionError):  # at worst, an open panel waits for the next move
                await self._ask("SELECT pg_notify($1, $2)", _CHANNEL, news)

    async def keep_in_touch(self) -> None:
        """To be called well within `SILENCE`. A lost connection is made again."""
        if not self._silent:
            with suppress(ConnectionError):
                await self._ask("SELECT 1")

    async def close(self) -> None:
        if self._connection:
            self._connection.terminate()

    async def _ask(self, query: str, *values: str) -> object:
        async with self._turn:
            try:
                async with asyncio.timeout(2 * CONNECT_WITHIN):
                    if self._connection is None or self._connection.is_closed():
                        self._connection = await postgres.connect(self._database.url)
                        await self._connection.execute(f"SET idle_session_timeout = '{SILENCE}s'")
                        await self._connection.add_listener(_CHANNEL, self._hear)
                    return await self._connection.fetchval(query, *values)
            except postgres.errors() as error:
                await self.close()
                raise ConnectionError(str(error) or type(error).__name__) from error

    def _hear(self, _connection: object, _pid: int, _channel: str, news: str) -> None:
        shard_key, table_id, left = json.loads(news)
        if self._shards.holds(shard_key):
            self.on_news(table_id, {(kind, reader): digest for (kind, reader), digest in left})
