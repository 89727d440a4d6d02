"""Whom a member may invite, and who may sit where.

It is kept among the exclusions, under keyed hashes: it names nobody, and outlasts an erasure.
"""

from sqlalchemy import delete

from data import schema
from data.engine.database import Db, put
from data.members import aliases

_INVITES = "/invites/"


async def spend(db: Db, host: int, guest: int, now: float, most: int, every: float) -> float | None:
    """Count one of `most` invitations, which come back one at a time. With none left, say when."""
    scope = _INVITES + await aliases.make(db, guest)
    until = await aliases.excluded_until(db, host, scope)
    if not now < until <= now + most * every:  # all have come back, or the clock was ahead
        until = now
    if until > now + (most - 1) * every:
        return until - (most - 1) * every
    row = {"alias": await aliases.make(db, host) + scope, "until": until + every}
    await put(db, schema.exclusions, row)
    return None


async def accept(db: Db, host: int, guest: int) -> None:
    """Give the host all their invitations back."""
    if alias := await aliases.find(db, host):
        scope = _INVITES + await aliases.make(db, guest)
        await db.execute(delete(schema.exclusions).filter_by(alias=alias + scope))


async def bar(db: Db, table_id: str, user_id: int, until: float) -> None:
    await aliases.keep_excluded(db, user_id, until, f"/table/{table_id}")


async def is_barred(db: Db, table_id: str, user_id: int) -> bool:
    return bool(await aliases.excluded_until(db, user_id, f"/table/{table_id}"))
