"""Finding a member a table. There is no queue: whoever waits sits in a lobby."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from bot.club.finding.seekers import Seeker, as_asked, can_see, members_at, needs_no_yes, sits_at
from bot.core.storage import BotFailure
from bot.tables import opening
from bot.tables.lobby import roll_call, seating
from bot.tables.lobby.vacancy import vacancy_of
from bot.tables.opening import NeedsRoom, Request
from bot.tables.snapshot import TableSnapshot, TableTransaction
from bot.tables.stakes import casino
from bot.tables.store import TableStore
from bot.tables.terms import Terms
from data.club import bans, wishes
from data.engine.transaction import Db
from data.members import blocks, rations, settings
from data.models.tables import Place, Table
from data.tables import tables, vacancies
from games import CATALOG
from games.core import Refusal

SHOWN = 6  # tables in a list, which is about a phone's screen
TRIED_ACROSS = 3
LATEST_WISHES = 20


class Matchmaker:
    def __init__(self, store: TableStore) -> None:
        self._store, self._storage = store, store.storage
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, seeker: Seeker, game: str) -> AsyncIterator[None]:
        """Look for a seat and open a table within it, or two who ask at once would each open one.

        A transaction would not do, since a new table may need a thread from Discord.
        """
        server = await self._storage.read(settings.load_server, seeker.guild_id)
        key = f"find/{'across' if server.matches_across else server.id}/{game}"
        async with self._turns.setdefault(key, asyncio.Lock()), self._storage.claiming(key):
            yield

    async def open_tables(self, seeker: Seeker, pace: str | None = None) -> list[Table]:
        """Of any game, the most pressing first."""
        async with self._storage.reading() as db:
            return [table async for table in self._within_reach(db, seeker, None, pace, SHOWN)]

    async def others(self, seeker: Seeker, request: Request) -> list[Table]:
        """Other members' tables of that game, at that pace if it names one."""
        async with self._storage.reading() as db:
            found = self._within_reach(db, seeker, request.game.id, request.pace, SHOWN)
            return [table async for table in found if not sits_at(table, seeker)]

    async def like(self, seeker: Seeker, request: Request) -> list[Table]:
        """Other members' tables that have all that was asked for."""
        if not (found := await self.others(seeker, request)):
            return []
        server = await self._storage.read(settings.load_server, seeker.guild_id)
        lobbies = (table for table in found if not table.heading)
        return [table for table in lobbies if as_asked(table, seeker, request, server)]

    async def sought_games(self, seeker: Seeker) -> list[str]:
        """Those that others have looked for lately, and not found."""
        me, now = seeker.person.id, self._storage.clock()
        async with self._storage.reading() as db:
            latest = await wishes.latest(db, seeker.guild_id, now, LATEST_WISHES)
            apart = {me, *await blocks.apart(db, me, [wish.user_id for wish in latest])}
            games = dict.fromkeys(wish.game for wish in latest if wish.user_id not in apart)
            return [game for game in games if await self._may_play(db, seeker, game)]

    async def waiting_at(self, seeker: Seeker, request: Request) -> Table | None:
        """The member's own lobby, if they have asked for this already."""
        async with self._storage.reading() as db:
            server = await settings.load_server(db, seeker.guild_id)
            for table_id in await vacancies.lobbies_of(db, seeker.person.id, request.game.id):
                if (table := await tables.load(db, table_id)) is None:
                    continue
                here = table.place_of(seeker.person.id).guild_id == seeker.guild_id
                waiting = vacancy_of(TableSnapshot(table)) or roll_call.called(table)
                if here and waiting and as_asked(table, seeker, request, server):
                    return table
        return None

    async def seat(
        self, seeker: Seeker, request: Request, instead_of: Table | None = None
    ) -> TableSnapshot | None:
        """Seat the member at a lobby whose terms hold no surprise, if there is one.

        They leave their own for it, unless someone waits there with them.
        """
        if instead_of is None:
            return await self._seat(seeker, request)
        if len(members_at(instead_of)) > 1:
            return None
        joined = await self._seat(seeker, replace(request, pace=instead_of.setup.pace))
        if joined:
            await self._store.change_each(
                [instead_of.id], partial(seating.leave, user_id=seeker.person.id)
            )
        return joined

    async def _seat(self, seeker: Seeker, request: Request) -> TableSnapshot | None:
        passed: set[str] = set()
        while table := await self._next_fit(seeker, request, passed):
            passed.add(table.id)
            try:
                async with self._store.changing(table.id) as tx:
                    await opening.keep_looking(tx, seeker.person, seeker.guild_id)
                    await _sit(tx, seeker, Terms.of(table).mark)
                return tx
            except BotFailure:
                raise
            except Refusal:
                continue  # it has just changed; or they may not sit, as opening one will say
        return None

    async def sit(self, seeker: Seeker, table_id: str, seen: str) -> TableSnapshot:
        """At the table that the member chose, on the terms that they have `seen`."""
        async with self._store.changing(table_id) as tx:
            await _sit(tx, seeker, seen)
        return tx

    async def seat_across_or_open(
        self, seeker: Seeker, place: Place, request: Request, *, may_move: bool = False
    ) -> TableSnapshot:
        """As `open_table`, unless another server has a table to which this place can be joined."""
        for table in await self._fits_across(seeker, place, request):
            try:
                async with self._store.changing(table.id) as tx:
                    if not (tx.across and (await tx.server()).matches_across):
                        raise Refusal("find.gone")
                    await opening.keep_looking(tx, seeker.person, seeker.guild_id)
                    await _check_company(tx, seeker)
                    await seating.join_from(tx, seeker.person, place, Terms.of(table).mark)
                    roll_call.enlist(tx, seeker.person.id)
                    if may_move and tx.pace.over_days:
                        raise NeedsRoom(None, seeker.person.language)
                return tx
            except (BotFailure, NeedsRoom):
                raise
            except Refusal:
                continue  # a stranger is not told of a table that they cannot have
        return await opening.open_table(
            self._store, place, seeker.person, request, may_move=may_move
        )

    async def _fits_across(self, seeker: Seeker, place: Place, request: Request) -> list[Table]:
        found: list[Table] = []
        async with self._storage.reading() as db:
            server = await settings.load_server(db, seeker.guild_id)
            if (
                not server.matches_across
                or request.private
                or await tables.in_channel(db, place.channel_id)
            ):
                return found
            for table_id in await vacancies.elsewhere(db, server.id, request.game.id, request.pace):
                table = await tables.load(db, table_id)
                fits = table and needs_no_yes(table, seeker, request, server)
                if table and fits and await self._welcomes(db, table, seeker):
                    found.append(table)
                if len(found) == TRIED_ACROSS:
                    break
        return found

    async def _next_fit(self, seeker: Seeker, request: Request, passed: set[str]) -> Table | None:
        async with self._storage.reading() as db:
            server = await settings.load_server(db, seeker.guild_id)
            async for table in self._within_reach(db, seeker, request.game.id, request.pace):
                if table.id not in passed and needs_no_yes(table, seeker, request, server):
                    return table
        return None

    async def _within_reach(
        self, db: Db, seeker: Seeker, game: str | None, pace: str | None, most: int | None = None
    ) -> AsyncIterator[Table]:
        found = 0
        for table_id in await vacancies.on_server(db, seeker.guild_id, seeker.channels, game, pace):
            table = await tables.load(db, table_id)
            if table and await self._welcomes(db, table, seeker):
                yield table
                if (found := found + 1) == most:
                    return

    async def _welcomes(self, db: Db, table: Table, seeker: Seeker) -> bool:
        me, now, seated = seeker.person.id, self._storage.clock(), members_at(table)
        if table.clock.held_at is not None or not await self._may_play(db, seeker, table.game):
            return False
        if await blocks.apart(db, me, seated) or await rations.is_barred(db, table.id, me):
            return False
        servers = {seeker.guild_id, *table.servers}
        return not any([await bans.until(db, servers, each, now) for each in (me, *seated)])

    async def _may_play(self, db: Db, seeker: Seeker, game: str) -> bool:
        """The casino is not shown to those whom it is closed to."""
        if CATALOG[game].family != "casino":
            return True
        server = await settings.load_server(db, seeker.guild_id)
        excluded = await casino.excluded_until(db, seeker.person.id) > self._storage.clock()
        return server.casino and not excluded and casino.has_role(server, seeker.person.roles)


async def _sit(tx: TableTransaction, seeker: Seeker, seen: str) -> None:
    table = tx.table
    if not can_see(seeker, table):
        raise Refusal("tables.unknown")
    if not sits_at(table, seeker):
        await _check_company(tx, seeker)
    await seating.join(tx, seeker.person, seen)
    roll_call.enlist(tx, seeker.person.id)


async def _check_company(tx: TableTransaction, seeker: Seeker) -> None:
    """One refusal for both, so that a block does not show."""
    if vacancy_of(tx) is None or await blocks.apart(tx.db, seeker.person.id, members_at(tx.table)):
        raise Refusal("find.gone")
