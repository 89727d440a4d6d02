"""When an event of any kind next needs attention. `kind` is the table that stores it."""

from sqlalchemy import Table, select, update

from data.engine.database import held_by
from data.engine.transaction import Db
from data.models.settings import Shards
from data.tables.posts import retry_delay


async def wake(db: Db, kind: Table, key: str, now: float) -> None:
    woken = update(kind).filter_by(id=key)
    await db.execute(woken.values(due_at=now, version=kind.c.version + 1))


async def rest(db: Db, kind: Table, key: str, version: int, until: float | None) -> None:
    """Nothing is owed before then, unless it has changed since that version."""
    unchanged = update(kind).filter_by(id=key, version=version)
    await db.execute(unchanged.values(due_at=until, failures=0))


async def retry_later(db: Db, kind: Table, key: str, now: float) -> int:
    """Returns how many tries in a row have failed."""
    failures = (await db.scalar(select(kind.c.failures).filter_by(id=key)) or 0) + 1
    later = {"due_at": now + retry_delay(failures - 1), "failures": failures}
    await db.execute(update(kind).filter_by(id=key).values(later))
    return failures


async def due(db: Db, kind: Table, now: float, shards: Shards, most: int) -> list[str]:
    query = select(kind.c.id).where(kind.c.due_at <= now, held_by(shards, kind.c.guild_id))
    return list(await db.scalars(query.order_by(kind.c.due_at).limit(most)))
