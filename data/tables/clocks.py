"""The queries on many tables' clocks at once."""

from collections.abc import Collection

from sqlalchemy import Case, ColumnElement, case, exists, func, select, update

from data.engine.database import held_by
from data.engine.transaction import Db
from data.models.settings import Shards
from data.models.tables import Status, TableKind
from data.schema import displays, players, posts, tables

_RUNNING = tables.c.due_at.is_not(None)
_MOMENTS = ("since", "deadline", "call_at", "remind_at")


async def due(db: Db, now: float, held_before: float, shards: Shards, most: int) -> list[str]:
    """But for the tables that are held since after that moment, and those being shown."""
    reported = tables.c.show_at.is_(None) | (tables.c.show_at > now) | (tables.c.show_failures > 0)
    free = func.coalesce(tables.c.held_at, held_before) <= held_before
    query = select(tables.c.id).where(
        tables.c.due_at <= now, reported, free, held_by(shards, tables.c.shard_key)
    )
    return list(await db.scalars(query.order_by(tables.c.due_at).limit(most)))


async def count_late(db: Db, since: float) -> tuple[int, int]:
    """How many tables have waited since then for their clock, and how many to be shown."""
    clocks, shows = [
        await db.scalar(select(func.count()).where(column < since)) or 0
        for column in (tables.c.due_at, tables.c.show_at)
    ]
    return clocks, shows


async def postpone(
    db: Db,
    seconds: float,
    now: float,
    shards: Shards,
    *,
    banked: Collection[str],
    first: Collection[str],
) -> None:
    """Move every running clock on, as if those seconds had not passed, and show the new deadlines.

    At the paces named in `banked`, a player's deadline stays and their time bank grows instead.
    Tables at the paces `first` are shown before the rest.
    """
    mine = _RUNNING & held_by(shards, tables.c.shard_key)
    playing = tables.c.status == Status.PLAYING
    moved = ~(playing & tables.c.pace.in_(banked) & tables.c.window_ends.is_(None))
    for these, names in ((moved, _MOMENTS), (~moved, ("since", "bank"))):
        waiting = _seated_at(mine & these), players.c.since.is_not(None)
        shifted = {name: players.c[name] + seconds for name in names}
        await db.execute(update(players).where(*waiting).values(shifted))
    later = {name: tables.c[name] + seconds for name in ("active_at", "paused_at", "held_at")}
    await db.execute(update(tables).where(mine).values(version=tables.c.version + 1, **later))
    due_later = {name: tables.c[name] + seconds for name in ("due_at", "window_ends")}
    await db.execute(update(tables).where(mine, moved).values(due_later))
    timed = exists().where(players.c.table_id == tables.c.id, players.c.deadline.is_not(None))
    shows_a_deadline = tables.c.window_ends.is_not(None) | timed
    fixture = tables.c.kind.in_((TableKind.MATCH, TableKind.EVENING))
    match_waits = fixture & (~playing | tables.c.paused_at.is_not(None))
    stale = mine & moved & (shows_a_deadline & tables.c.paused_at.is_(None) | match_waits)
    await _show_again(db, case((tables.c.pace.in_(first), now - 30), else_=now), stale)


async def call_again(db: Db, paces: Collection[str], when: float, shards: Shards) -> None:
    """Ping whoever has a deadline at those paces."""
    these = _RUNNING & held_by(shards, tables.c.shard_key) & tables.c.pace.in_(paces)
    timed = _seated_at(these), players.c.deadline.is_not(None)
    await db.execute(update(players).where(*timed).values(call_at=when))
    sooner = these & (tables.c.status == Status.PLAYING) & (tables.c.due_at > when)
    await db.execute(update(tables).where(sooner).values(due_at=when))


async def show_those_played_by_dm(db: Db, now: float, shards: Shards) -> None:
    boards = select(displays.c.busy_channel).where(displays.c.table_id == posts.c.table_id)
    on_a_server = boards.where(displays.c.busy_channel == posts.c.channel_id).exists()
    by_dm = exists().where(posts.c.table_id == tables.c.id, ~on_a_server)
    await _show_again(db, now, _RUNNING & held_by(shards, tables.c.shard_key) & by_dm)


def _seated_at(these: ColumnElement[bool]) -> ColumnElement[bool]:
    return players.c.table_id.in_(select(tables.c.id).where(these))


async def _show_again(db: Db, now: float | Case[float], which: ColumnElement[bool]) -> None:
    """Dated back, or the tick would take them for being shown already."""
    await db.execute(update(tables).where(which).values(show_at=now - 30, show_failures=0))
