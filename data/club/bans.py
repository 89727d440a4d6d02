"""Members whom a server keeps from the bot. A ban outlasts their erasure."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, delete, exists, func, insert, select

from data.engine.transaction import Db
from data.members import aliases
from data.members.aliases import Who, as_key
from data.models.moderation import Ban
from data.schema import acts, bans


def in_force(guild_id: Who, user_id: Who, now: float) -> ColumnElement[bool]:
    """That server bans that member, who must have been through `aliases.recognise`."""
    theirs = (bans.c.guild_id == guild_id) & (bans.c.banned == as_key(user_id))
    return exists().where(theirs, bans.c.until > now).correlate_except(bans)


async def until(
    db: Db, guild_ids: Collection[int | None], user_id: int, now: float
) -> float | None:
    """The end of the member's longest ban on these servers, if they have one."""
    if not (servers := [each for each in guild_ids if each]):
        return None
    theirs = bans.c.guild_id.in_(servers) & bans.c.banned.in_(await aliases.keys(db, user_id))
    longest = select(func.max(bans.c.until)).where(theirs, bans.c.until > now)
    return (await db.execute(longest)).scalar()


async def add(db: Db, guild_id: int, user_id: int, end: float) -> None:
    """In place of any that they have there."""
    await lift(db, guild_id, user_id)
    await db.execute(insert(bans).values(guild_id=guild_id, banned=str(user_id), until=end))


async def lift(db: Db, guild_id: int, user_id: int) -> None:
    theirs = bans.c.banned.in_(await aliases.keys(db, user_id))
    await db.execute(delete(bans).filter_by(guild_id=guild_id).where(theirs))


async def ends(db: Db, guild_id: int) -> dict[str, float]:
    rows = await db.execute(select(bans.c.banned, bans.c.until).filter_by(guild_id=guild_id))
    return {row.banned: row.until for row in rows}


async def count(db: Db, guild_id: int, but: int, now: float) -> int:
    """Those in force, but for that member's."""
    query = select(func.count()).where(bans.c.guild_id == guild_id, bans.c.until > now)
    return await db.scalar(query.where(bans.c.banned.not_in(await aliases.keys(db, but)))) or 0


async def listed(db: Db, guild_id: int, now: float, most: int, skip: int) -> list[Ban]:
    """Those in force, the soonest to end first, under the names that the record has."""
    query = select(bans.c.banned, bans.c.until).filter_by(guild_id=guild_id)
    query = query.where(bans.c.until > now).order_by(bans.c.until, bans.c.banned)
    rows = (await db.execute(query.limit(most).offset(skip))).all()
    ids = {row.banned: int(row.banned) for row in rows if row.banned.isdigit()}
    named = select(acts.c.member_id, acts.c.member).filter_by(guild_id=guild_id)
    named = named.where(acts.c.member_id.in_(ids.values())).order_by(acts.c.id)
    names = {str(row.member_id): row.member for row in await db.execute(named)}
    return [Ban(ids.get(key), names.get(key, ""), end) for key, end in rows]


async def drop_past(db: Db, now: float) -> None:
    await db.execute(delete(bans).where(bans.c.until <= now))
