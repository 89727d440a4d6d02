"""Servers that the bot has left, and the deletion of all that it kept about them."""

from collections.abc import Collection

from sqlalchemy import delete, select, union, update

from data.engine.database import held_by, insert_into
from data.engine.transaction import Db
from data.models.club import IN_DMS
from data.models.settings import Shards
from data.schema import (
    accounts,
    acts,
    bans,
    departures,
    displays,
    duplicates,
    metadata,
    players,
    results,
    servers,
    tables,
    titles,
    tournaments,
    wishes,
)
from data.tables.tables import forget_displays


async def note(db: Db, guild_ids: Collection[int], now: float) -> None:
    """A departure that is known already keeps its date."""
    if guild_ids:
        rows = [{"guild_id": guild_id, "at": now} for guild_id in guild_ids]
        await db.execute(insert_into(db, departures).on_conflict_do_nothing(), rows)


async def cancel(db: Db, guild_id: int) -> None:
    await db.execute(delete(departures).filter_by(guild_id=guild_id))


async def noted(db: Db, shards: Shards, before: float) -> list[int]:
    query = select(departures.c.guild_id).where(held_by(shards, departures.c.guild_id))
    return list(await db.scalars(query.where(departures.c.at <= before).order_by(departures.c.at)))


async def known_servers(db: Db, shards: Shards) -> set[int]:
    """Whatever else is kept about a server comes with one of these."""
    kinds = (accounts, acts, bans, displays, duplicates, titles, tournaments, wishes)
    columns = (tables.c.club_id, servers.c.id, *(kind.c.guild_id for kind in kinds))
    held = (select(each).where(each.is_not(None), held_by(shards, each)) for each in columns)
    return set(await db.scalars(union(*held)))


async def purge(db: Db, guild_id: int, most: int) -> None:
    """Delete so many of its tables; once those are gone, all the rest, the ledger in one piece."""
    some = select(tables.c.id).filter_by(club_id=guild_id).limit(most)
    if await db.change(delete(tables).where(tables.c.id.in_(some))) == most:
        return
    # What its members played as guests stays with the others, and names the server no more.
    await forget_displays(db, displays.c.guild_id == guild_id)
    await db.execute(update(results).filter_by(guild_id=guild_id).values(guild_id=None))
    await db.execute(update(players).filter_by(origin=guild_id).values(origin=IN_DMS))
    await db.execute(delete(servers).filter_by(id=guild_id))
    for table in reversed(metadata.sorted_tables):
        if "guild_id" in table.c and not table.foreign_keys:  # the others go with their parents
            await db.execute(delete(table).filter_by(guild_id=guild_id))
