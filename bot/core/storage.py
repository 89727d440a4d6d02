"""The database as the bot's services use it, and the clock that dates what they store."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from typing import Concatenate, ParamSpec, TypeAlias, TypeVar

from sqlalchemy.exc import SQLAlchemyError

from data.engine import key_values
from data.engine.commits import CommitUnknown
from data.engine.database import Database
from data.engine.peers import Peers
from data.engine.transaction import Db
from data.models.settings import Shards
from games.core import Refusal

log = logging.getLogger(__name__)

Args = ParamSpec("Args")
Found = TypeVar("Found")
Query: TypeAlias = Callable[Concatenate[Db, Args], Awaitable[Found]]
Clock: TypeAlias = Callable[[], float]


class BotFailure(Refusal):
    """A refusal for which the bot is to blame."""


class Storage:
    """A failure of the database comes out of it as a `BotFailure`."""

    def __init__(self, database: Database, clock: Clock, shards: Shards) -> None:
        self.database = database
        self.clock = clock
        self.shards = shards
        self.peers = Peers(database, shards)

    @asynccontextmanager
    async def reading(self, *, brief: bool = False) -> AsyncIterator[Db]:
        with _refusing_failures():
            async with self.database.reading(brief=brief) as db:
                yield db

    @asynccontextmanager
    async def writing(self, *, brief: bool = False) -> AsyncIterator[Db]:
        with _refusing_failures():
            async with self.database.writing(brief=brief) as db:
                yield db

    async def read(self, query: Query[Args, Found], *args: Args.args, **kw: Args.kwargs) -> Found:
        """One query, on its own."""
        async with self.reading() as db:
            return await query(db, *args, **kw)

    async def value(self, key: str) -> str | None:
        return await self.read(key_values.read, key)

    async def set_value(self, key: str, value: str) -> None:
        async with self.writing() as db:
            await key_values.write(db, key, value)

    @asynccontextmanager
    async def claiming(self, job: str) -> AsyncIterator[None]:
        """One process at a time. Read the table within: the last one may have done the job."""
        async with AsyncExitStack() as held:
            with _refusing_failures():
                await held.enter_async_context(self.peers.claiming(job))
            yield


@contextmanager
def _refusing_failures() -> Iterator[None]:
    try:
        yield
    except (SQLAlchemyError, OSError) as error:
        log.error("The database failed: %s", getattr(error, "orig", error))
        unknown = isinstance(error, CommitUnknown)
        raise BotFailure("tables.unknown_outcome" if unknown else "tables.storage") from error
