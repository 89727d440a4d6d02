"""Tables, those who sit at them, and their moves."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from sqlalchemy import ColumnElement, bindparam, delete, func, insert, select, tuple_, update

from data.engine.database import put
from data.engine.transaction import Db
from data.models.tables import (
    RUNNING,
    Display,
    Notice,
    Place,
    Player,
    SeatClock,
    Status,
    Table,
    TableClock,
    TableSetup,
)
from data.schema import displays, moves, players, posts, tables


def _stored(kind: Any, *without: str) -> list[str]:  # noqa: ANN401
    return [each.name for each in fields(kind) if each.name not in without]


_OWN = _stored(Table, "displays", "setup", "clock", "players")
_SETUP, _CLOCK, _SEAT_CLOCK = _stored(TableSetup), _stored(TableClock), _stored(SeatClock)
_PLAYER = _stored(Player, "clock", "notice")
_ALWAYS = ("show_at", "show_failures", "drafts", "due_at", "active_at")
_LOAD = (
    select(tables, *displays.c["number", "guild_id", "channel_id", "parent_id"])
    .add_columns(displays.c.reader, displays.c.transport, displays.c.language.label("speaks"))
    .join(displays)
    .where(tables.c.id == bindparam("key"))
    .order_by(displays.c.number)
)
_PLAYERS = select(players).where(players.c.table_id == bindparam("key")).order_by(players.c.seat)
_VERSION = select(tables.c.version).where(tables.c.id == bindparam("key"))
_LOCK = _VERSION.with_for_update()
_SAVE = update(tables).where(tables.c.id == bindparam("key"))


async def version(db: Db, table_id: str, *, lock: bool = False) -> int | None:
    """With `lock`, nobody else changes the table until the transaction ends."""
    found: int | None = await db.scalar(_LOCK if lock else _VERSION, {"key": table_id})
    return found


async def load(db: Db, table_id: str, *, lock: bool = False) -> Table | None:
    if lock:
        await version(db, table_id, lock=True)
    rows = (await db.execute(_LOAD, {"key": table_id})).all()
    if not rows:
        return None
    shown = tuple(
        Display(
            Place(r.guild_id, r.channel_id, r.parent_id), r.reader, r.transport, r.number, r.speaks
        )
        for r in rows
    )
    seated = [
        Player(
            **_some(each, _PLAYER),
            clock=SeatClock(**_some(each, _SEAT_CLOCK)),
            notice=Notice.parse(each.notice),
        )
        for each in await db.execute(_PLAYERS, {"key": table_id})
    ]
    setup, clock = TableSetup(**_some(rows[0], _SETUP)), TableClock(**_some(rows[0], _CLOCK))
    table = Table(**_some(rows[0], _OWN), displays=shown, setup=setup, clock=clock, players=seated)
    table.status = Status(table.status)
    return table


def _some(source: object, names: list[str]) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}


def _row(table: Table) -> dict[str, Any]:
    return {**_some(table, _OWN), **vars(table.setup), **vars(table.clock)}


async def load_moves(db: Db, table_id: str, known: int = 0) -> list[str]:
    query = select(moves.c.entry).where(moves.c.table_id == table_id, moves.c.number > known)
    return list(await db.scalars(query.order_by(moves.c.number)))


async def save(db: Db, table: Table, before: Table | None, now: float) -> None:
    """Store the table's next version, which is then owed to Discord."""
    table.version += 1
    row = {**_row(table), "show_at": now, "show_failures": 0}
    if before is None:
        await db.execute(insert(tables), row)
    else:
        old = _row(before)
        changed = {k: v for k, v in row.items() if k in _ALWAYS or v != old[k]}
        await db.execute(_SAVE, {"key": table.id, **changed})
    await _save_players(db, table, before)
    if before is None or (before.displays, before.running) != (table.displays, table.running):
        await _save_displays(db, table)


async def _save_displays(db: Db, table: Table) -> None:
    rows = [
        {"table_id": table.id, "opened_at": table.opened_at, **vars(each), **each.place._asdict()}
        | {"busy_channel": each.place.channel_id if table.running and each.holds_channel else None}
        for each in table.displays
    ]
    await db.execute(delete(displays).filter_by(table_id=table.id))
    await db.execute(insert(displays), rows)


async def forget_displays(db: Db, these: ColumnElement[bool]) -> None:
    """With the posts in their channels, and any table that is shown nowhere else."""
    there = select(displays.c.table_id, displays.c.channel_id).where(these)
    await db.execute(delete(posts).where(tuple_(posts.c.table_id, posts.c.channel_id).in_(there)))
    shown = select(displays.c.table_id).where(these)
    kept = select(displays.c.table_id).where(displays.c.table_id.in_(shown), these.is_not(True))
    await db.execute(delete(tables).where(tables.c.id.in_(shown), tables.c.id.not_in(kept)))
    # A new version makes every process drop its cached copy.
    await db.execute(
        update(tables).where(tables.c.id.in_(shown)).values(version=tables.c.version + 1)
    )
    await db.execute(delete(displays).where(these))


async def _save_players(db: Db, table: Table, before: Table | None) -> None:
    old = before.players if before else []
    ending = before is not None and before.running != table.running
    rows = [
        {"table_id": table.id, "seat": seat, **_some(player, _PLAYER), **vars(player.clock)}
        | {"notice": str(player.notice or ""), "running": table.running}
        for seat, player in enumerate(table.players)
        if ending or seat >= len(old) or player != old[seat]
    ]
    await put(db, players, *rows)
    if len(old) > len(table.players):
        gone = (players.c.table_id == table.id, players.c.seat >= len(table.players))
        await db.execute(delete(players).where(*gone))


async def add_moves(db: Db, table_id: str, known: int, lines: Sequence[str]) -> None:
    rows = [
        {"table_id": table_id, "number": number, "entry": line}
        for number, line in enumerate(lines, known + 1)
    ]
    if rows:
        await db.execute(insert(moves), rows)


# Finding tables


async def in_channel(db: Db, channel_id: int) -> str | None:
    query = select(displays.c.table_id).filter_by(busy_channel=channel_id)
    return (await db.execute(query)).scalar()


async def with_code(db: Db, code: str) -> str | None:
    return (await db.execute(select(tables.c.id).filter_by(code=code))).scalar()


async def rematch_of(db: Db, table_id: str) -> str | None:
    return (await db.execute(select(tables.c.id).filter_by(rematch_of=table_id))).scalar()


async def of_member(db: Db, user_id: int) -> list[str]:
    query = select(players.c.table_id).where(players.c.user_id == user_id, players.c.running)
    return list(await db.scalars(query))


async def seats_taken(db: Db, user_id: int) -> int:
    """Only those that the member chose and holds, since others decide how long the rest last."""
    held = (players.c.user_id == user_id, players.c.running, ~players.c.invited, ~players.c.away)
    return await db.scalar(select(func.count()).where(*held)) or 0


async def of_club(db: Db, club_id: int, games: Sequence[str] = ()) -> list[str]:
    """Its running tables, of any game or of these."""
    query = select(tables.c.id).where(tables.c.club_id == club_id, tables.c.status.in_(RUNNING))
    return list(await db.scalars(query.where(tables.c.game.in_(games)) if games else query))


async def shown_in(db: Db, guild_id: int, channel_id: int | None = None) -> list[str]:
    """The tables that have a board in play on that server, or in that channel and its threads."""
    query = select(displays.c.table_id).filter_by(guild_id=guild_id)
    within = (displays.c.channel_id == channel_id) | (displays.c.parent_id == channel_id)
    query = query if channel_id is None else query.where(within)
    return list(await db.scalars(query.where(displays.c.busy_channel.is_not(None)).distinct()))


async def visited_from(db: Db, guild_id: int, games: Sequence[str] = ()) -> list[str]:
    """The running tables, of any game or of these, at which that server's members are guests."""
    query = select(tables.c.id).join(displays).where(displays.c.guild_id == guild_id)
    query = query.where(
        displays.c.busy_channel.is_not(None), tables.c.club_id.is_distinct_from(guild_id)
    )
    return list(
        await db.scalars((query.where(tables.c.game.in_(games)) if games else query).distinct())
    )
