"""Who has blocked whom. A block holds on every server, and outlasts the erasure of the blocked."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, delete, exists, insert, select

from data.engine.transaction import Db
from data.members import aliases
from data.members.aliases import Who, as_key
from data.models.moderation import Blocked
from data.schema import blocks


def between(one: Who, other: Who) -> ColumnElement[bool]:
    """Either has blocked the other. Both must have been through `aliases.recognise`."""
    return has_blocked(one, other) | has_blocked(other, one)


def has_blocked(one: Who, other: Who) -> ColumnElement[bool]:
    found = exists().where(blocks.c.user_id == one, blocks.c.blocked == as_key(other))
    return found.correlate_except(blocks)


async def blockers(db: Db, user_id: int, among: Collection[int]) -> set[int]:
    """Those of them who have blocked this member."""
    named = blocks.c.blocked.in_(await aliases.keys(db, user_id))
    return set(await db.scalars(select(blocks.c.user_id).where(named, blocks.c.user_id.in_(among))))


async def apart(db: Db, user_id: int, among: Collection[int]) -> set[int]:
    """Those of them who have blocked this member, or whom this member has."""
    theirs = set(await db.scalars(select(blocks.c.blocked).filter_by(user_id=user_id)))
    blocked = {each for each in among if theirs and theirs & {*await aliases.keys(db, each)}}
    return blocked | await blockers(db, user_id, among)


async def add(db: Db, user_id: int, other_id: int, name: str) -> None:
    named = blocks.c.blocked.in_(await aliases.keys(db, other_id))
    await db.execute(delete(blocks).filter_by(user_id=user_id).where(named))
    await db.execute(insert(blocks).values(user_id=user_id, blocked=str(other_id), name=name))


async def remove(db: Db, user_id: int, number: int) -> None:
    await db.execute(delete(blocks).filter_by(user_id=user_id, id=number))


async def of_member(db: Db, user_id: int) -> list[Blocked]:
    """The latest first."""
    query = select(blocks.c.id, blocks.c.name).filter_by(user_id=user_id)
    return [Blocked(*row) for row in await db.execute(query.order_by(blocks.c.id.desc()))]
