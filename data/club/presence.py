"""Which of those who have played on a server are still in it, as Discord last said."""

from collections.abc import Collection, Mapping

from sqlalchemy import Select, func, select, update

from data.engine.transaction import Db
from data.schema import regulars

_SEEN = func.coalesce(regulars.c.seen_at, 0)


async def unseen(
    db: Db, guild_id: int, among: Collection[int], now: float, age: float
) -> list[int]:
    """Those of them of whom nothing so recent is known."""
    query = _unseen(guild_id, now, age).where(regulars.c.user_id.in_(among))
    return list(await db.scalars(query))


async def longest_unseen(db: Db, guild_id: int, most: int, now: float, age: float) -> list[int]:
    query = _unseen(guild_id, now, age).order_by(_SEEN, regulars.c.user_id)
    return list(await db.scalars(query.limit(most)))


def _unseen(guild_id: int, now: float, age: float) -> Select[int]:
    """A later date was written while the host's clock was ahead."""
    theirs = select(regulars.c.user_id).filter_by(guild_id=guild_id)
    return theirs.where(~_SEEN.between(now - age, now))


async def note(db: Db, guild_id: int, present: Mapping[int, bool], now: float) -> None:
    for user_id in sorted(present):  # the order in which a game's end locks these rows
        theirs = update(regulars).filter_by(guild_id=guild_id, user_id=user_id)
        await db.execute(theirs.values(seen_at=now, gone=not present[user_id]))


async def gone(db: Db, guild_id: int) -> set[int]:
    query = select(regulars.c.user_id).filter_by(guild_id=guild_id, gone=True)
    return set(await db.scalars(query))
