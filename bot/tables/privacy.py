"""A member's right to the erasure of their data: see `docs/privacy.md`."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.tables import requests
from bot.tables.clocks import DAY, day_of
from bot.tables.house import House
from bot.tables.ratings import week_of
from bot.tables.tournaments import entry
from data import erasure, tables
from games import IllegalMove
from games.core import Refusal


async def erase(house: House, user_id: int, shown: Callable[[str], Awaitable[None]]) -> None:
    """`shown` waits for a table's delivery, which would else store the member's id again."""
    await entry.leave_all(house, user_id)
    async with house.reading() as db:
        seats = await tables.of_member(db, user_id)
    for table_id in seats:
        async with house.changing(table_id) as work:
            if work.table.running and work.seat_of(user_id) is not None:
                with suppress(IllegalMove):  # they have left already
                    requests.leave(work, user_id)
    await asyncio.gather(*map(shown, seats))
    with house.database.alone():
        async with house.changing_member(user_id) as db:
            if not set(await tables.of_member(db, user_id)) <= set(seats):
                raise Refusal("privacy.just_seated")
            now = house.clock()
            await erasure.erase(db, user_id, now, day_of(now) * DAY, week_of(now))
    if not await house.database.scrub():
        raise Refusal("privacy.lingers")
