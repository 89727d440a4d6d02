"""The one road by which a table is read or changed."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import replace
from typing import TypeAlias

from sqlalchemy.exc import SQLAlchemyError

from bot.tables import stakes
from bot.tables.bookkeeping import keep_books
from bot.tables.holds import Failure
from bot.tables.queues import Party, Queues, in_thread
from bot.tables.recent import Recent
from bot.tables.roster import Roster
from bot.tables.session import Session, Work
from data import tables
from data.database import CommitUnknown, Database, Db, lock
from data.peers import Peers
from data.tables import Shards, Status, Table
from games import BadSetup, Match, RulesFault
from games.core import Refusal

log = logging.getLogger(__name__)

Clock: TypeAlias = Callable[[], float]

CACHED_TABLES = 400
CACHED_MEMBERS = 5000


class Letdown(Refusal):
    """A refusal for which the bot is to blame."""


class House:
    """No process owns a table: what is cached is checked against the stored version at each use.

    `on_change` hears of each commit, to set off robots and delivery.
    """

    def __init__(self, database: Database, clock: Clock, shards: Shards | None = None) -> None:
        self.database = database
        self.peers = Peers(database, shards or Shards())
        self.clock = clock
        self.on_change: Callable[[Session], None] = lambda session: None
        self.failures: dict[str, dict[int | None, Failure]] = {}  # by table, until they are stored
        self._cache: Recent[str, Session] = Recent(CACHED_TABLES)
        self.queues = Queues()
        self.roster = Roster(self.reading, CACHED_MEMBERS if self.peers.alone else 0)

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Db]:
        async with _storage(), self.database.reading() as db:
            yield db

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Db]:
        async with _storage(), self.database.writing() as db:
            yield db

    @asynccontextmanager
    async def changing_member(self, user_id: int) -> AsyncIterator[Db]:
        """The only transaction in which a member's settings may be written."""
        try:
            async with self.writing() as db:
                await lock(db, f"member/{user_id}")
                yield db
        finally:
            self.roster.forget(user_id)

    @asynccontextmanager
    async def claiming(self, job: str) -> AsyncIterator[None]:
        """One process at a time. Read the table within: the last one may have done the job."""
        async with AsyncExitStack() as held:
            async with _storage():
                await held.enter_async_context(self.peers.claiming(job))
            yield

    async def read(self, table_id: str) -> Session:
        with _refusing_errors(table_id):
            async with self.reading() as db:
                session = await self._current(db, table_id)
        await self.search(session)
        return session

    async def stored(self, table_id: str) -> Table:
        """Without its match, which may be long to replay, or no longer replay."""
        async with self.reading() as db:
            if (table := await tables.load(db, table_id)) is None:
                raise Refusal("tables.unknown")
        return table

    def failed(self, table_id: str, user_id: int | None, *, error: bool = False) -> None:
        """The bot has let this member down. If the table waits for them, its clocks stop."""
        known = self.failures.setdefault(table_id, {})
        first = known.get(user_id, Failure(self.clock(), user_id))
        known[user_id] = replace(first, error=first.error or error)

    @asynccontextmanager
    async def changing(self, table_id: str, by: int | None = None) -> AsyncIterator[Work]:
        """One transaction: what the block did, with its deadlines, jetons and result, or nothing.

        A fault in the game's rules closes the table. Any other error is logged and refused, and
        stops the clock of the member `by` whom the change was asked.
        """
        try:
            if table_id not in self._cache:
                await self.read(table_id)  # a long replay must not hold up the other writers
            with _refusing_errors(table_id):
                async with self._changing(table_id) as work:
                    yield work
        except RulesFault as fault:
            log.exception("A fault in its rules closes table %s", table_id)
            await self.close_early(table_id)
            raise Refusal("tables.closed_by_error") from fault
        except Letdown as letdown:
            self.failed(table_id, by, error=letdown.key == "clocks.error")
            raise
        await self.search(work)

    @asynccontextmanager
    async def opening(self, table: Table) -> AsyncIterator[Work]:
        """As `changing`, for a table that is not stored yet."""
        async with self.writing() as db:
            await lock(db, f"channel/{table.channel_id}")  # the second to come must find it taken
            work = Work(table, db=db, now=self.clock(), before=None)
            yield work
            await keep_books(work)
        self._committed(work)

    async def close_early(self, table_id: str) -> None:
        """Pay the stacks as they stand; or, if the game cannot even do that, what went in."""
        try:
            async with self._changing(table_id) as work:
                if work.playing:
                    work.match.abort()
                elif work.table.running:
                    work.table.status = Status.CANCELLED
        except Refusal:
            raise
        except Exception:
            log.exception("Table %s cannot be settled: returning what was put in", table_id)
            await self._cancel(table_id)

    @asynccontextmanager
    async def _changing(self, table_id: str) -> AsyncIterator[Work]:
        async with self.writing() as db:
            before = await self._current(db, table_id, lock=True)
            match = before.started and before.started.copy()
            work = Work(before.table.copy(), match, db=db, now=self.clock(), before=before)
            yield work
            await keep_books(work)
        if work.table.version != before.table.version:
            self._committed(work)

    async def search(self, session: Session) -> None:
        """Do aside the slow work that showing this position takes, if any."""
        if search := session.started and session.started.search():
            position = session.table.id, len(session.match.lines)
            try:
                await self.queues.searches.run(Party.of_table(session), position, in_thread(search))
            except Exception:  # the table can still be shown plainly, and played
                log.exception("The search for table %s failed", session.table.id)

    def _committed(self, work: Work) -> None:
        self.on_change(self._remember(Session(work.table, work.started)))

    async def _current(self, db: Db, table_id: str, *, lock: bool = False) -> Session:
        version = await tables.version(db, table_id, lock=lock)
        known = self._cache.get(table_id)
        if known and known.table.version == version:
            return self._remember(known)
        table = await tables.load(db, table_id)
        if table is None:
            raise Refusal("tables.unknown")
        if table.heading is None or table.status is Status.CANCELLED:
            return self._remember(Session(table))
        # The cache is newer than this transaction's snapshot if a commit came in between.
        match = known.started if known and known.table.version < table.version else None
        lines = await tables.load_moves(db, table_id, len(match.lines) if match else 0)
        return self._remember(Session(table, await asyncio.to_thread(_replay, table, match, lines)))

    def _remember(self, session: Session) -> Session:
        self._cache[session.table.id] = session
        return session

    async def _cancel(self, table_id: str) -> None:
        async with self.writing() as db:
            await tables.version(db, table_id, lock=True)
            before = await tables.load(db, table_id)
            if before is None or not before.running:
                return
            work = Work(before.copy(), db=db, now=self.clock(), before=Session(before))
            work.table.status = Status.CANCELLED
            await stakes.hand_back(work)
            await keep_books(work)
        self._committed(work)


def _replay(table: Table, known: Match | None, lines: list[str]) -> Match:
    try:
        if known:
            return known.followed_by(lines)
        return Match.replay({**(table.heading or {}), "seed": table.seed, "moves": lines})
    except BadSetup as error:
        if error.key == "core.newer_record":
            raise
        # Not the rules' fault to close on: a bad release would take every game in progress.
        raise RuntimeError(f"the record does not replay: {error}") from error


@contextmanager
def _refusing_errors(table_id: str) -> Iterator[None]:
    try:
        yield
    except (Refusal, RulesFault):
        raise
    except Exception as error:
        log.exception("An error leaves table %s as it was", table_id)
        raise Letdown("clocks.error") from error


@asynccontextmanager
async def _storage() -> AsyncIterator[None]:
    try:
        yield
    except CommitUnknown as error:
        log.error("The database was lost during a commit")
        raise Letdown("clocks.unknown_outcome") from error
    except (SQLAlchemyError, OSError) as error:
        log.error("The database failed: %s", getattr(error, "orig", error))
        raise Letdown("tables.storage") from error
