"""What a server's managers have chosen."""

from collections.abc import Callable
from contextlib import suppress

from bot.core.storage import Storage
from bot.tables.store import TableStore
from data.engine.database import lock
from data.members import settings
from data.models.settings import Server
from data.tables import tables
from games import CATALOG
from games.core import Refusal

_CASINO = [game.id for game in CATALOG.values() if game.family == "casino"]


async def read(storage: Storage, guild_id: int | None) -> Server:
    async with storage.reading() as db:
        return await settings.load_server(db, guild_id)


async def change(store: TableStore, guild_id: int, edit: Callable[[Server], Server]) -> Server:
    """Its casino tables then stop waiting for those who can no longer bet."""
    async with store.storage.writing() as db:
        await lock(db, f"server/{guild_id}")
        server = edit(await settings.load_server(db, guild_id))
        await settings.save_server(db, server)
        casinos = await tables.of_club(db, guild_id, _CASINO)
    for table_id in casinos:
        with suppress(Refusal):
            await store.change(table_id, lambda tx: None)  # every change holds it to the limits
    return server
