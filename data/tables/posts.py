"""What each table has on show in Discord, and which tables are owed a showing."""

from collections.abc import Collection, Mapping
from dataclasses import fields

from sqlalchemy import Table, bindparam, case, delete, select, update

from data.engine.database import held_by, put
from data.engine.transaction import Db
from data.models.posts import Post, PostKind, Slot
from data.models.settings import Shards
from data.schema import displays, posts, tables

SLOWEST_RETRY = 2560  # seconds
CATCH_UP = 30  # seconds after which a redraw that was put off is owed again, should it be lost

_AGAIN = bindparam("again", type_=tables.c.show_at.type)
_SHOWN = (
    update(tables)
    .where(tables.c.id == bindparam("key"))
    .values(
        shown_version=bindparam("shown"),
        show_at=case((tables.c.version == bindparam("shown"), _AGAIN), else_=tables.c.show_at),
    )
)
_DIGEST = update(posts).where(
    posts.c.table_id == bindparam("key"), posts.c.message_id == bindparam("message")
)


async def load(db: Db, owner: str, kept_in: Table = posts) -> dict[Slot, Post]:
    """The posts of a table; or those of an event, which are `kept_in` their own."""
    query = select(*kept_in.c["kind", "reader", *(each.name for each in fields(Post))])
    rows = await db.execute(query.where(kept_in.c[0] == owner))
    return {(kind, reader): Post(*rest) for kind, reader, *rest in rows}


async def boards(db: Db, shards: Shards, most: int) -> list[tuple[int, str, int]]:
    """The channel, table and message of the running tables' boards, the latest played first."""
    # As a join, SQLite would go through the posts of every game ever played.
    its = (posts.c.table_id == displays.c.table_id) & (posts.c.reader == displays.c.number)
    board = select(posts.c.message_id).where(its, posts.c.kind == PostKind.BOARD).scalar_subquery()
    query = select(displays.c.busy_channel, tables.c.id, board).join_from(displays, tables)
    query = query.where(displays.c.busy_channel > 0, held_by(shards, tables.c.shard_key))
    rows = await db.execute(query.order_by(tables.c.active_at.desc()).limit(most))
    return [(channel_id, table_id, board_id) for channel_id, table_id, board_id in rows if board_id]


async def save(
    db: Db, owner: str, changes: Mapping[Slot, Post | None], kept_in: Table = posts
) -> None:
    for (kind, reader), post in sorted(changes.items()):
        key = {kept_in.c[0].name: owner, "kind": kind, "reader": reader}
        if post:
            await put(db, kept_in, {**key, **vars(post)})
        else:
            await db.execute(delete(kept_in).filter_by(**key))


async def shown_version(db: Db, table_id: str) -> int:
    """The last one that a round of delivery has reported on."""
    return await db.scalar(select(tables.c.shown_version).filter_by(id=table_id)) or 0


async def mark_shown(
    db: Db, versions: Mapping[str, int], behind: Collection[str] = (), now: float = 0
) -> None:
    """A table that has changed since is still owed a showing. So, later, is one left `behind`."""
    rows = [
        {"key": key, "shown": version, "again": now + CATCH_UP if key in behind else None}
        for key, version in versions.items()
    ]
    if rows:
        await db.execute(_SHOWN, rows)


async def note_digests(db: Db, by_table: Mapping[str, Mapping[Slot, Post]]) -> None:
    """Of the posts that are still stored."""
    rows = [
        {"key": key, "message": post.message_id, "digest": post.digest}
        for key, shown in by_table.items()
        for post in shown.values()
    ]
    if rows:
        await db.execute(_DIGEST, rows)


def retry_delay(failures: int) -> int:
    """5 seconds, then twice as long each time, up to `SLOWEST_RETRY`."""
    return min(5 << min(failures, 20), SLOWEST_RETRY)


async def retry_later(db: Db, table_id: str, now: float, not_before: float = 0) -> None:
    this = tables.c.id == table_id
    failures = await db.scalar(select(tables.c.show_failures).where(this)) or 0
    when = max(now + retry_delay(failures), not_before)
    await db.execute(update(tables).where(this).values(show_at=when, show_failures=failures + 1))


async def owed(db: Db, now: float, shards: Shards, most: int) -> list[str]:
    query = select(tables.c.id).where(tables.c.show_at <= now, held_by(shards, tables.c.shard_key))
    return list(await db.scalars(query.order_by(tables.c.show_at).limit(most)))
