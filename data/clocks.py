"""The queries on many tables' clocks at once."""

from sqlalchemy import func, select, update

from data.database import Db
from data.schema import players, tables
from data.tables import Shards


async def due(db: Db, now: float, shards: Shards, most: int) -> list[str]:
    query = select(tables.c.id).where(tables.c.due_at <= now, shards.tables)
    return list(await db.scalars(query.order_by(tables.c.due_at).limit(most)))


async def postpone(db: Db, seconds: float, shards: Shards) -> None:
    """Move every running clock on, as if those seconds had not passed."""
    running = (tables.c.due_at.is_not(None), shards.tables)
    later = {
        name: tables.c[name] + seconds
        for name in ("due_at", "active_at", "window_ends", "paused_at")
    }
    await db.execute(update(tables).where(*running).values(version=tables.c.version + 1, **later))
    clocks = {
        name: players.c[name] + seconds for name in ("since", "deadline", "call_at", "remind_at")
    }
    waited_for = (
        players.c.table_id.in_(select(tables.c.id).where(*running)),
        players.c.since.is_not(None),
    )
    await db.execute(update(players).where(*waited_for).values(clocks))


async def count_late(db: Db, since: float) -> tuple[int, int]:
    """How many tables have waited since then for their clock, and how many to be shown."""
    clocks, shows = [
        await db.scalar(select(func.count()).where(column < since)) or 0
        for column in (tables.c.due_at, tables.c.show_at)
    ]
    return clocks, shows
