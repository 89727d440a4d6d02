"""The one road by which a table is read or changed."""

import asyncio
import inspect
import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace
from typing import Any

from cachetools import LRUCache

from bot.core.jobs import logging_failures
from bot.core.queues import FairQueue, in_thread
from bot.core.storage import BotFailure, Storage
from bot.tables.bookkeeping import Subscriber, finish_change
from bot.tables.clocks import totals
from bot.tables.clocks.holds import Incident
from bot.tables.snapshot import Locate, Person, TableSnapshot, TableTransaction
from bot.tables.stakes import escrow
from data.engine.database import lock
from data.engine.transaction import Db
from data.models.tables import Status, Table
from data.tables import tables
from games import BadSetup, Match, RulesFault
from games.core import Refusal

log = logging.getLogger(__name__)

CACHED_TABLES = 400
USUAL_LINES = 125  # of about 1 KB each. A longer record takes the room of several tables


class TableStore:
    """No process owns a table: what is cached is checked against the stored version at each use.

    Within its transaction, `on_play` hear of a change to a game that goes on, and `on_end` of a
    table's end. `on_commit` hear of each change after it.
    """

    def __init__(self, storage: Storage, searches: FairQueue, locate: Locate) -> None:
        self.storage = storage
        self.on_play: list[Subscriber] = []
        self.on_end: list[Subscriber] = []
        self.on_commit: list[Callable[[TableSnapshot], None]] = []
        self.failures: dict[str, dict[int | None, Incident]] = {}  # by table, until they are stored
        self._searches = searches
        self._locate = locate
        self._cache: LRUCache[str, TableSnapshot] = LRUCache(CACHED_TABLES * USUAL_LINES, _weight)

    async def read(self, table_id: str) -> TableSnapshot:
        with _refusing_errors(table_id):
            async with self.storage.reading(brief=True) as db:
                snapshot = await self._current(db, table_id)
        await self.search(snapshot)
        return snapshot

    async def stored(self, table_id: str) -> Table:
        """Without its match, which may be long to replay, or no longer replay."""
        return await self.storage.read(_load, table_id)

    async def in_channel(self, channel_id: int) -> str | None:
        return await self.storage.read(tables.in_channel, channel_id)

    async def of_member(self, user_id: int) -> list[str]:
        return await self.storage.read(tables.of_member, user_id)

    def failed(self, table_id: str, user_id: int | None, *, error: bool = False) -> None:
        """The bot has let this member down. If the table waits for them, its clocks stop."""
        known = self.failures.setdefault(table_id, {})
        first = known.get(user_id, Incident(self.storage.clock(), user_id))
        known[user_id] = replace(first, error=first.error or error)

    async def change(
        self, table_id: str, action: Callable[[TableTransaction], object], by: int | None = None
    ) -> tuple[TableTransaction, Any]:
        """As `changing`, for one action, which may be a coroutine. Gives its result too."""
        async with self.changing(table_id, by) as tx:
            result = action(tx)
            return tx, await result if inspect.isawaitable(result) else result

    async def act(
        self, table_id: str, person: Person, action: Callable[[TableTransaction], object]
    ) -> tuple[TableTransaction, Any]:
        """As `change`, for a member, unless their time for the whole game has run out."""
        late = False

        async def in_time(tx: TableTransaction) -> object:
            nonlocal late
            late = table_id not in self.failures and await totals.flag_if_late(tx, person)
            result = None if late else action(tx)
            return await result if inspect.isawaitable(result) else result

        done = await self.change(table_id, in_time, person.id)
        if late:
            raise Refusal("tables.too_late")
        return done

    async def change_each(self, ids: list[str], action: Callable[[TableTransaction], None]) -> None:
        """Passing over those that refuse or are damaged. A failure of the database is raised."""
        for table_id in ids:
            try:
                await self.change(table_id, action)
            except Refusal as refusal:
                if isinstance(refusal, BotFailure) and refusal.key != "tables.error":
                    raise

    @asynccontextmanager
    async def changing(
        self, table_id: str, by: int | None = None
    ) -> AsyncIterator[TableTransaction]:
        """One transaction: what the block did, with its deadlines, jetons and result, or nothing.

        A fault in the game's rules closes the table. Any other error is logged and refused, and
        stops the clock of the member `by` whom the change was asked.
        """
        try:
            if table_id not in self._cache:
                await self.read(table_id)  # a long replay must not hold up the other writers
            with _refusing_errors(table_id):
                async with self._changing(table_id) as tx:
                    yield tx
        except RulesFault as fault:
            log.exception("A fault in its rules closes table %s", table_id)
            await self.close_early(table_id)
            raise Refusal("tables.closed_by_error") from fault
        except BotFailure as failure:
            self.failed(table_id, by, error=failure.key == "tables.error")
            raise
        await self.search(tx)

    @asynccontextmanager
    async def opening(self, table: Table) -> AsyncIterator[TableTransaction]:
        """As `changing`, for a table that is not stored yet."""
        async with self.storage.writing(brief=True) as db:
            # The second to come must find it taken.
            for channel_id in sorted(display.place.channel_id for display in table.displays):
                await lock(db, f"channel/{channel_id}")
            yield (tx := self._begin(db, table, None))
            await finish_change(tx, self.on_play, self.on_end)
        self._committed(tx)

    async def close_early(self, table_id: str, leaver: int | None = None) -> None:
        """Pay the stacks as they stand; or, if the game cannot even do that, what went in.

        `leaver` gives up their seat at a table that no longer replays.
        """
        try:
            async with self._changing(table_id) as tx:
                if tx.playing:
                    tx.match.abort()
                elif tx.table.running:
                    tx.table.status = Status.CANCELLED
        except Refusal:
            raise
        except Exception:
            log.exception("Table %s cannot be settled: returning what was put in", table_id)
            async with self._changing(table_id, replayed=False) as tx:
                if tx.table.running:
                    tx.table.status = Status.CANCELLED
                    for player in tx.table.players:
                        player.away |= player.user_id == leaver
                    await escrow.hand_back(tx)

    async def search(self, snapshot: TableSnapshot) -> None:
        """Do aside the slow work that showing this position takes, if any."""
        if snapshot.started and (search := snapshot.match.search()):
            position = snapshot.table.id, len(snapshot.match.lines)
            # If it fails, the table can still be shown plainly, and played.
            with logging_failures(f"The search for table {snapshot.table.id}"):
                await self._searches.run(snapshot.party, position, in_thread(search))

    @asynccontextmanager
    async def _changing(
        self, table_id: str, *, replayed: bool = True
    ) -> AsyncIterator[TableTransaction]:
        async with self.storage.writing(brief=True) as db:
            if replayed:
                before = await self._current(db, table_id, lock=True)
            else:
                before = TableSnapshot(await _load(db, table_id, lock=True))
            yield (tx := self._begin(db, before.table.copy(), before))
            await finish_change(tx, self.on_play, self.on_end)
        if tx.table.version != before.table.version:
            self._committed(tx)

    def _begin(self, db: Db, table: Table, before: TableSnapshot | None) -> TableTransaction:
        match = before.match.copy() if before and before.started else None
        now = self.storage.clock()
        return TableTransaction(table, match, db=db, now=now, before=before, locate=self._locate)

    def _committed(self, tx: TableTransaction) -> None:
        snapshot = self._cache[tx.table.id] = TableSnapshot(tx.table, tx.match_or_none)
        for listener in self.on_commit:
            listener(snapshot)

    async def _current(self, db: Db, table_id: str, *, lock: bool = False) -> TableSnapshot:
        version = await tables.version(db, table_id, lock=lock)
        known = self._cache.get(table_id)
        if known and known.table.version == version:
            return known
        table, match = await _load(db, table_id), None
        if table.heading is not None and table.status is not Status.CANCELLED:
            # The cache is newer than this transaction's snapshot if a commit came in between.
            match = known.match_or_none if known and known.table.version < table.version else None
            lines = await tables.load_moves(db, table_id, len(match.lines) if match else 0)
            match = await asyncio.to_thread(_replay, table, match, lines)
        snapshot = self._cache[table_id] = TableSnapshot(table, match)
        return snapshot


def _weight(snapshot: TableSnapshot) -> int:
    lines = len(snapshot.match.lines) if snapshot.started else 0
    return min(max(lines, USUAL_LINES), CACHED_TABLES * USUAL_LINES)


async def _load(db: Db, table_id: str, *, lock: bool = False) -> Table:
    if (table := await tables.load(db, table_id, lock=lock)) is None:
        raise Refusal("tables.unknown")
    return table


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
        raise BotFailure("tables.error") from error
