"""What a server's managers have chosen."""

from collections.abc import Callable
from typing import Any

from bot.core.storage import Storage
from bot.tables import oversight
from bot.tables.snapshot import Person
from bot.tables.store import TableStore
from data.engine.database import lock
from data.members import settings
from data.models.moderation import Deed
from data.models.settings import Server
from data.tables import tables
from games import CATALOG

_CASINO = [game.id for game in CATALOG.values() if game.family == "casino"]


async def read(storage: Storage, guild_id: int | None) -> Server:
    return await storage.read(settings.load_server, guild_id)


async def change(
    store: TableStore,
    guild_id: int,
    edit: Callable[[Server], Server],
    by: Person | None = None,
    **facts: Any,  # noqa: ANN401
) -> Server:
    """`facts` go in its record. Its casino then stops waiting for those who can no longer bet."""
    async with store.storage.writing() as db:
        await lock(db, f"server/{guild_id}")
        server = edit(before := await settings.load_server(db, guild_id))
        await settings.save_server(db, server)
        if by and server != before:
            await oversight.record(db, guild_id, store.storage.clock(), by, Deed.SETTINGS, **facts)
        casinos = await tables.of_club(db, guild_id, _CASINO)
        casinos += await tables.visited_from(db, guild_id, _CASINO)
    await store.change_each(casinos, lambda tx: None)  # every change holds a table to the limits
    return server
