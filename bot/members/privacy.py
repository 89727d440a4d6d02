"""A member's right to the erasure of their data: see `docs/privacy.md`."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.core.calendar import DAY, day_of, week_of
from bot.core.storage import BotFailure
from bot.events import entry
from bot.events.store import TournamentStore
from bot.members.store import MemberStore
from bot.tables.actions import requests
from bot.tables.store import TableStore
from data.privacy import erasure
from data.tables import tables
from games import IllegalMove
from games.core import Refusal


async def erase(
    members: MemberStore,
    store: TableStore,
    events: TournamentStore,
    user_id: int,
    shown: Callable[[str], Awaitable[None]],
) -> None:
    """`shown` waits for a table's delivery, which would else store the member's id again."""
    await entry.leave_all(events, user_id)
    storage, seats = store.storage, await store.of_member(user_id)
    for table_id in seats:
        await _leave(store, table_id, user_id)
    await asyncio.gather(*map(shown, seats))
    with storage.database.alone():
        async with members.changing(user_id) as db:
            if not set(await tables.of_member(db, user_id)) <= set(seats):
                raise Refusal("privacy.just_seated")
            now = storage.clock()
            await erasure.erase(db, user_id, now, day_of(now) * DAY, week_of(now))
    if not await storage.database.scrub():
        raise Refusal("privacy.lingers")


async def _leave(store: TableStore, table_id: str, user_id: int) -> None:
    try:
        await store.read(table_id)
    except BotFailure as failure:
        if failure.key != "tables.error":
            raise
        await store.close_early(table_id, user_id)  # it no longer replays, so cannot be left
        return
    async with store.changing(table_id) as tx:
        if tx.table.running and tx.seat_of(user_id) is not None:
            with suppress(IllegalMove):  # they have left already
                requests.leave(tx, user_id)
