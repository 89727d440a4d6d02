"""A server's months of play. Each is due at its end: see `data/events/schedule.py`."""

from operator import add

from sqlalchemy import func, select, update

from data.engine.database import put
from data.engine.transaction import Db
from data.models.days import Month
from data.models.honours import Season
from data.models.tables import Place, Transport
from data.schema import displays, results, seasons, tables

_SEASON = select(*seasons.c[tuple(Season.__annotations__)])


async def note_game(db: Db, guild_id: int, month: int, due_at: float) -> None:
    """One that was closed under a wrong clock is thus due again."""
    row = {"id": f"{guild_id}/{month}", "guild_id": guild_id, "month": month, "due_at": due_at}
    await put(db, seasons, row | {"version": 1, "failures": 0}, version=add)


async def if_due(db: Db, key: str, now: float) -> Season | None:
    row = (await db.execute(_SEASON.filter_by(id=key).where(seasons.c.due_at <= now))).first()
    return Season(*row) if row else None


async def closed_before(db: Db, season: Season) -> list[int]:
    closed = select(seasons.c.month).filter_by(guild_id=season.guild_id, due_at=None)
    return list(await db.scalars(closed.where(seasons.c.month < season.month)))


async def note_announced(db: Db, key: str, at: float) -> None:
    await db.execute(update(seasons).filter_by(id=key).values(announced_at=at))


async def busiest(db: Db, guild_id: int, month: Month, most: int) -> list[tuple[Place, str]]:
    """The channels that had the month's games, the busiest first, each with its usual language.

    A thread's games count for its channel, but not those of a private one.
    """
    channel = func.coalesce(displays.c.parent_id, displays.c.channel_id)
    # Not a join, in which SQLite would go through the month's results for each display.
    played = select(results.c.table_id).filter_by(guild_id=guild_id)
    query = (
        select(channel, tables.c.language, func.count())
        .select_from(tables.join(displays))
        .where(tables.c.id.in_(played.where(results.c.ended_at.between(month.start, month.end))))
        .where(displays.c.guild_id == guild_id, displays.c.reader.is_(None))
        .where(tables.c.private.is_not(True))
        .where(displays.c.transport == Transport.CHANNEL)
        .group_by(channel, tables.c.language)
        .order_by(func.count().desc(), channel, tables.c.language)
    )
    games: dict[int, int] = {}
    spoken: dict[int, str] = {}
    for channel_id, language, count in await db.execute(query):
        games[channel_id] = games.get(channel_id, 0) + count
        spoken.setdefault(channel_id, language)
    first = sorted(games, key=lambda each: -games[each])[:most]
    return [(Place(guild_id, each), spoken[each]) for each in first]
