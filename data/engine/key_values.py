"""Single values that the bot keeps about itself, such as when it was last running."""

from sqlalchemy import select

from data.engine.database import put
from data.engine.transaction import Db
from data.schema import notes


async def read(db: Db, key: str) -> str | None:
    return (await db.execute(select(notes.c.value).where(notes.c.key == key))).scalar()


async def write(db: Db, key: str, value: str) -> None:
    await put(db, notes, {"key": key, "value": value})
