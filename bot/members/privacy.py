"""A member's rights to a copy of their data, and to its erasure: see `docs/privacy.md`."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from bot.core.calendar import periods_at
from bot.core.storage import BotFailure, Storage
from bot.events import entry
from bot.events.store import TournamentStore
from bot.members.store import MemberStore
from bot.tables.actions import requests, takeovers
from bot.tables.store import TableStore
from data.models.days import Calendar
from data.privacy import erasure
from data.privacy.export import write_export
from data.tables import tables
from games import IllegalMove
from games.core import Refusal

NAME = "mallette.json"
_LAST_ZONE = Calendar("Etc/GMT+12")  # a month that has ended there has ended on every server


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
            await erasure.erase(db, user_id, now, periods_at(now, _LAST_ZONE))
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
            if tx.playing and tx.policy.newcomers:
                await takeovers.remember(tx, user_id)


async def my_data(storage: Storage, user_id: int, room: int) -> tuple[str, bytes]:
    """A file's name and content, zipped if it would take more than `room` bytes.

    It is zipped as it comes, so that no more is held than could be sent.
    """
    packed = BytesIO()

    def check_room() -> None:
        if packed.tell() > room:
            raise Refusal("privacy.too_big")

    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        with archive.open(NAME, "w") as file:

            async def write(text: str) -> None:
                await asyncio.to_thread(file.write, text.encode())
                check_room()

            async with storage.reading() as db:
                await write_export(db, user_id, storage.clock(), write)
        if archive.getinfo(NAME).file_size <= room:
            return NAME, await asyncio.to_thread(archive.read, NAME)
    check_room()
    return "mallette.zip", packed.getvalue()
