"""Players' analysis boards and conditional moves.

They are kept apart from their table, whose version and messages must not move with a secret.
"""

from sqlalchemy import bindparam, delete, select

from data.engine.database import put
from data.engine.transaction import Db
from data.models.tables import Analysis
from data.schema import analyses

_LOAD = select(analyses).where(analyses.c.table_id == bindparam("key"))


async def load(db: Db, table_id: str) -> dict[int, Analysis]:
    """By user id."""
    rows = await db.execute(_LOAD, {"key": table_id})
    return {row.user_id: Analysis(row.line, row.draft, row.conditionals) for row in rows}


async def save(db: Db, table_id: str, user_id: int, analysis: Analysis) -> None:
    if analysis == Analysis():
        await db.execute(delete(analyses).filter_by(table_id=table_id, user_id=user_id))
    else:
        await put(db, analyses, {"table_id": table_id, "user_id": user_id, **vars(analysis)})


async def clear(db: Db, table_id: str) -> None:
    await db.execute(delete(analyses).filter_by(table_id=table_id))
