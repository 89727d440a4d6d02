"""The titles that a server has added to its shop, and those that its members have bought."""

from sqlalchemy import delete, insert, select, update

from data.engine.database import put
from data.engine.transaction import Db
from data.models.honours import Title
from data.schema import purchases, titles


async def of_server(db: Db, guild_id: int) -> list[Title]:
    query = select(*titles.c["id", "name", "price"]).filter_by(guild_id=guild_id)
    return [Title(*row) for row in await db.execute(query.order_by(titles.c.id))]


async def save(db: Db, guild_id: int, title: Title) -> None:
    await put(db, titles, {"guild_id": guild_id, **vars(title)})


async def withdraw(db: Db, guild_id: int, key: str) -> dict[int, int]:
    """Returns what each of its buyers had paid."""
    await db.execute(delete(titles).filter_by(guild_id=guild_id, id=key))
    sold = delete(purchases).filter_by(guild_id=guild_id, title=key)
    rows = await db.execute(sold.returning(purchases.c.user_id, purchases.c.paid))
    return {row.user_id: row.paid for row in rows}


async def owned(db: Db, guild_id: int, user_id: int) -> dict[str, bool]:
    """Whether each is worn, by id."""
    query = select(*purchases.c["title", "worn"]).filter_by(guild_id=guild_id, user_id=user_id)
    return {row.title: row.worn for row in await db.execute(query)}


async def add_purchase(db: Db, guild_id: int, user_id: int, title: Title) -> None:
    row = {"guild_id": guild_id, "user_id": user_id, "title": title.id, "paid": title.price}
    await db.execute(insert(purchases).values(**row, worn=False))


async def wear(db: Db, guild_id: int, user_id: int, key: str) -> None:
    """In place of the one that they wore. With no key, they wear none."""
    theirs = update(purchases).filter_by(guild_id=guild_id, user_id=user_id)
    await db.execute(theirs.values(worn=purchases.c.title == key))


async def forget(db: Db, guild_id: int, user_id: int) -> None:
    await db.execute(delete(purchases).filter_by(guild_id=guild_id, user_id=user_id))


async def worn(db: Db, guild_id: int) -> dict[int, Title]:
    """By member."""
    its = (titles.c.guild_id == guild_id) & (titles.c.id == purchases.c.title)
    query = select(*purchases.c["user_id", "title", "paid"], titles.c.name)
    query = query.outerjoin_from(purchases, titles, its)
    rows = await db.execute(query.where(purchases.c.guild_id == guild_id, purchases.c.worn))
    return {row.user_id: Title(row.title, row.name or "", row.paid) for row in rows}
