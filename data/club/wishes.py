"""Who is to be pinged when a table opens: for good, or for as long as they are looking."""

from collections.abc import Collection

from sqlalchemy import case, delete, select, tuple_, update

from data.club import bans
from data.engine.database import put
from data.engine.transaction import Db
from data.members import aliases, blocks
from data.models.finding import STANDING, Wish
from data.schema import wishes

_PASSING = wishes.c.until < STANDING


def _later(old: object, new: object) -> object:
    return case((wishes.c.until > new, old), else_=new)


async def add(db: Db, wish: Wish) -> None:
    """It never shortens one that the member has."""
    await aliases.recognise(db, wish.user_id)
    await put(db, wishes, vars(wish), until=_later)


async def remove(db: Db, guild_id: int, user_id: int, game: str | None) -> None:
    """For that game, or with none for all."""
    query = delete(wishes).filter_by(guild_id=guild_id, user_id=user_id)
    await db.execute(query.filter_by(game=game) if game else query)


async def stop_looking(db: Db, user_ids: Collection[int], game: str) -> None:
    await db.execute(
        delete(wishes).filter_by(game=game).where(wishes.c.user_id.in_(user_ids), _PASSING)
    )


async def drop_past(db: Db, now: float) -> None:
    await db.execute(delete(wishes).where(wishes.c.until <= now))


async def of_member(db: Db, guild_id: int, user_id: int, now: float) -> list[Wish]:
    rows = await db.execute(select(wishes).filter_by(user_id=user_id, guild_id=guild_id))
    return [Wish(*row) for row in rows if row.until > now]


async def latest(db: Db, guild_id: int, now: float, most: int) -> list[Wish]:
    """Of those who are looking."""
    query = select(wishes).filter_by(guild_id=guild_id).where(wishes.c.until > now, _PASSING)
    query = query.where(~bans.in_force(guild_id, wishes.c.user_id, now))
    return [
        Wish(*row) for row in await db.execute(query.order_by(wishes.c.until.desc()).limit(most))
    ]


async def due(
    db: Db, guild_id: int, game: str, seated: Collection[int], now: float, most: int
) -> list[int]:
    """Those who may be pinged for a table of these members, the longest unpinged first."""
    who = wishes.c.user_id
    query = select(who).filter_by(guild_id=guild_id, game=game)
    query = query.where(wishes.c.next_at <= now, wishes.c.until > now, who.not_in(seated))
    query = query.where(~bans.in_force(guild_id, who, now))
    query = query.where(*(~blocks.between(who, each) for each in seated))
    return list(await db.scalars(query.order_by(wishes.c.next_at).limit(most)))


async def put_off(db: Db, guild_id: int, user_ids: Collection[int], until: float) -> None:
    """All their wishes there, but for one that is being changed: waiting for it could deadlock."""
    key = wishes.c["guild_id", "user_id", "game"]
    theirs = select(*key).filter_by(guild_id=guild_id).where(wishes.c.user_id.in_(user_ids))
    free = tuple_(*key).in_(theirs.with_for_update(skip_locked=True))
    await db.execute(update(wishes).where(free).values(next_at=until))
