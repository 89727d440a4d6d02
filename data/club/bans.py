"""Members whom a server keeps from the bot. A ban outlasts their erasure."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, delete, exists, func, insert, select

from data.engine.database import Db
from data.members import aliases
from data.members.aliases import Who, as_key
from data.schema import bans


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
