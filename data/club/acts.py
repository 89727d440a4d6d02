"""A server's record of what its moderators and organisers did."""

from dataclasses import fields

from sqlalchemy import delete, insert, select, union

from data.engine.transaction import Db
from data.models.moderation import Act
from data.schema import acts

_ACTS = select(*(acts.c[each.name] for each in fields(Act))).order_by(acts.c.id.desc())


async def add(db: Db, act: Act) -> None:
    await db.execute(insert(acts), vars(act))


async def latest(db: Db, guild_id: int, user_id: int | None, most: int, skip: int) -> list[Act]:
    """All of them, or those done by that member or to them."""
    query = _ACTS.filter_by(guild_id=guild_id)
    if user_id:
        # Apart, so that each goes by its index: with an OR, SQLite reads all the server's record.
        ids = query.with_only_columns(acts.c.id).limit(most + skip)
        parts = (
            ids.where(who == user_id).subquery() for who in acts.c["member_id", "moderator_id"]
        )
        query = _ACTS.where(acts.c.id.in_(union(*map(select, parts))))
    return [Act(*row) for row in await db.execute(query.limit(most).offset(skip))]


async def drop_older(db: Db, than: float) -> None:
    await db.execute(delete(acts).where(acts.c.at < than))
