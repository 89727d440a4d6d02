"""Places on the podiums of a server's seasons and events."""

from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import delete, func, select

from data.engine.database import put
from data.engine.transaction import Db
from data.models.days import Day
from data.models.honours import SEASON, Honour, Trophy
from data.schema import regulars, trophies


async def award(db: Db, guild_id: int, contest: str, won: Sequence[Trophy]) -> None:
    """In place of any that the contest had given."""
    await db.execute(delete(trophies).filter_by(guild_id=guild_id, contest=contest))
    await put(db, trophies, *map(vars, won))


async def forget(db: Db, guild_id: int, user_id: int, game: str | None) -> bool:
    """Those won at that game, or all of them. False if they have none."""
    theirs = delete(trophies).filter_by(guild_id=guild_id, user_id=user_id)
    return bool(await db.change(theirs.filter_by(game=game) if game else theirs))


async def events_of(db: Db, guild_id: int, day: Day) -> list[str]:
    """Those that gave trophies on that day."""
    query = select(trophies.c.contest).filter_by(guild_id=guild_id).distinct()
    that_day = (trophies.c.at >= day.start) & (trophies.c.at < day.end)
    return list(await db.scalars(query.where(that_day, trophies.c.kind != SEASON)))


async def of_member(db: Db, guild_id: int, user_id: int) -> list[Trophy]:
    """The best places first, then the latest."""
    query = select(trophies).filter_by(guild_id=guild_id, user_id=user_id)
    rows = await db.execute(query.order_by(trophies.c.place, trophies.c.at.desc()))
    return [Trophy(**row) for row in rows.mappings()]


async def roll(db: Db, guild_id: int, most: int, skip: int) -> list[Honour]:
    """The winners of so many contests, the latest first."""
    won = (trophies.c.guild_id == guild_id) & (trophies.c.place == 1)
    latest = select(trophies.c.contest).where(won).group_by(trophies.c.contest)
    latest = latest.order_by(func.max(trophies.c.at).desc(), trophies.c.contest)
    contests = list(await db.scalars(latest.limit(most).offset(skip)))
    named = (regulars.c.guild_id == guild_id) & (regulars.c.user_id == trophies.c.user_id)
    query = select(regulars.c.name, trophies).join_from(trophies, regulars, named)
    query = query.where(won, trophies.c.contest.in_(contests)).order_by(regulars.c.name)
    found, names = {}, defaultdict(list)
    for name, *trophy in await db.execute(query):
        each = Trophy(*trophy)
        found[each.contest] = each
        names[each.contest].append(name)
    return [Honour(found[each], names[each]) for each in contests if each in found]
