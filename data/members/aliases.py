"""The keyed hash that stands for a member who has erased their data: see `docs/privacy.md`."""

import hmac
from secrets import token_hex
from typing import Any, TypeAlias

from sqlalchemy import ColumnElement, Text, cast, delete, func, select, update

from data import schema
from data.engine import key_values
from data.engine.database import insert_into, put
from data.engine.transaction import Db

_KEY = "alias_key"
_LENGTH = len("alias/") + 64  # of an alias, which an exclusion's scope follows

CASINO, DUPLICATES = "", "/puzzles"  # what an exclusion is from

FROM_THE_CASINO = func.length(schema.exclusions.c.alias) == _LENGTH
Who: TypeAlias = int | ColumnElement[Any]  # an id, or a column of them

# These hold an id as text, and after an erasure its alias.
_KEYED = (schema.bans.c.banned, schema.blocks.c.blocked)


async def key(db: Db) -> str | None:
    """None until an alias has been needed."""
    return await key_values.read(db, _KEY)


async def find(db: Db, user_id: int) -> str | None:
    return _under(await key(db), user_id)


def _under(key: str | None, user_id: int) -> str | None:
    return key and "alias/" + hmac.new(key.encode(), b"%d" % user_id, "sha256").hexdigest()


async def make(db: Db, user_id: int) -> str:
    while (alias := await find(db, user_id)) is None:
        new = insert_into(db, schema.notes).values(key=_KEY, value=token_hex(32))
        await db.execute(new.on_conflict_do_nothing())  # another process may be making it too
    return alias


def as_key(who: Who) -> str | ColumnElement[str]:
    return str(who) if isinstance(who, int) else cast(who, Text)


async def keys(db: Db, user_id: int) -> list[str]:
    """All that a ban or a block may know the member by."""
    return keys_under(await key(db), user_id)


def keys_under(key: str | None, user_id: int) -> list[str]:
    alias = _under(key, user_id)
    return [str(user_id), alias] if alias else [str(user_id)]


async def hide(db: Db, user_id: int, alias: str) -> None:
    await db.execute(update(schema.blocks).filter_by(blocked=str(user_id)).values(name=""))
    await _rekey(db, str(user_id), alias)


async def recognise(db: Db, user_id: int) -> None:
    """Give their bans and blocks back their id, as it is stored where a query will join on it."""
    if alias := await find(db, user_id):
        await _rekey(db, alias, str(user_id))


async def _rekey(db: Db, old: str, new: str) -> None:
    for column in _KEYED:
        await db.execute(update(column.table).where(column == old).values({column: new}))


async def excluded_until(db: Db, user_id: int, scope: str = CASINO) -> float:
    """The end of an exclusion that they had when they erased their data, or 0."""
    alias = await find(db, user_id)
    query = select(schema.exclusions.c.until).filter_by(alias=f"{alias}{scope}")
    return (alias and await db.scalar(query)) or 0


async def last_exclusion(db: Db, user_id: int, scope: str) -> float | None:
    """The latest end of those whose scope starts so."""
    kept, alias = schema.exclusions.c, await find(db, user_id)
    query = select(func.max(kept.until)).where(kept.alias.startswith(f"{alias}{scope}"))
    return await db.scalar(query) if alias else None


async def keep_excluded(db: Db, user_id: int, until: float, scope: str = CASINO) -> None:
    until = max(until, await excluded_until(db, user_id, scope))
    await put(db, schema.exclusions, {"alias": await make(db, user_id) + scope, "until": until})


async def drop_past_exclusions(db: Db, now: float) -> None:
    """But for those from a duplicate that is not revealed, which an outage may have prolonged."""
    kept, duplicate = schema.exclusions.c, schema.duplicates.c
    lasting = select(f"{DUPLICATES}/" + duplicate.id).filter_by(revealed=False, day=None)
    scope = func.substr(kept.alias, _LENGTH + 1)
    await db.execute(delete(schema.exclusions).where(kept.until <= now, scope.not_in(lasting)))
