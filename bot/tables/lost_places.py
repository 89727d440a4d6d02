"""What becomes of the tables shown in a channel or a server that the bot no longer has."""

from bot.tables.store import TableStore
from data.models.tables import Display, Table
from data.tables import tables


async def lose_place(store: TableStore, guild_id: int, channel_id: int | None = None) -> None:
    """A channel is deleted with its threads; or the bot has left a server, which ends its club."""
    async with store.storage.reading() as db:
        clubless = await tables.of_club(db, guild_id) if channel_id is None else []
        shown = await tables.shown_in(db, guild_id, channel_id)
    for table_id in clubless:
        await store.close_early(table_id)
    for table_id in set(shown).difference(clubless):
        await lose(store, table_id, channel_id, guild_id)


async def lose(store: TableStore, table_id: str, channel_id: int | None, guild_id: int = 0) -> None:
    """Drop the displays in that channel, or with none that server. The last closes the table."""

    def kept(table: Table) -> tuple[Display, ...]:
        if channel_id is None:
            return tuple(each for each in table.displays if each.place.guild_id != guild_id)
        return tuple(each for each in table.displays if not each.place.among([channel_id]))

    if kept(await store.stored(table_id)):
        async with store.changing(table_id) as tx:
            if left := kept(tx.table):
                tx.table.displays = left
                return
    await store.close_early(table_id)
