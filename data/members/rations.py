"""What a member may do only so often, and the tables at which they may not sit again.

It is kept among the exclusions, under keyed hashes: it names nobody, and outlasts an erasure.
"""

from sqlalchemy import delete

from data import schema
from data.engine.database import put
from data.engine.transaction import Db
from data.members import aliases

_RATIONS = "/rations/"


async def spend(db: Db, user_id: int, at: int, now: float, most: int, every: float) -> float | None:
    """Count one of `most` tries `at` a member, a channel or a table, which come back one at a time.

    With none left, it returns when the next does.
    """
    scope = _RATIONS + await aliases.make(db, at)
    until = await aliases.excluded_until(db, user_id, scope)
    if not now < until <= now + most * every:  # all have come back, or the clock was ahead
        until = now
    if until > now + (most - 1) * every:
        return until - (most - 1) * every
    row = {"alias": await aliases.make(db, user_id) + scope, "until": until + every}
    await put(db, schema.exclusions, row)
    return None


async def restore(db: Db, user_id: int, at: int) -> None:
    """Give all those tries back."""
    if alias := await aliases.find(db, user_id):
        scope = _RATIONS + await aliases.make(db, at)
        await db.execute(delete(schema.exclusions).filter_by(alias=alias + scope))


async def bar(db: Db, table_id: str, user_id: int, until: float) -> None:
    await aliases.keep_excluded(db, user_id, until, f"/table/{table_id}")


async def is_barred(db: Db, table_id: str, user_id: int) -> bool:
    return bool(await aliases.excluded_until(db, user_id, f"/table/{table_id}"))
