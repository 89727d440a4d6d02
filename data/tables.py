"""Tables, those who sit at them, and their moves."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, bindparam, delete, func, insert, select, true, update

from data.database import Db
from data.schema import moves, players, tables


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"
    CANCELLED = "cancelled"  # closed with no result: a lobby, or a game that no longer replays


RUNNING = (Status.LOBBY, Status.PLAYING)


@dataclass
class Player:
    """A member or a robot at a table. Once the game starts, its place in the list is its seat."""

    user_id: int | None
    name: str
    language: str
    level: int = 0  # a robot's
    team: int | None = None
    invited: bool = False  # has yet to agree to play
    since: float | None = None  # when the decision now owed came up
    deadline: float | None = None
    call_at: float | None = None
    remind_at: float | None = None
    bank: float = 0  # seconds that a late move may still use up
    notice: str = ""  # names the notification that should be standing, if any
    away: bool = False  # has left or lost the seat, and may come back
    wants_pause: bool = False
    declined: str = ""  # "takeback" or "pause", until the next move or request
    proposed: str = ""  # a move that awaits its player's confirmation
    premove: str = ""  # a move chosen ahead of the turn
    rating: int | None = None  # after this game, once it has counted
    rating_change: int | None = None
    roles: list[int] | None = None  # as of their last click, while they sit at a casino table
    barred: str = ""  # the limit that has kept them from betting


@dataclass
class Table:
    id: str
    game: str
    guild_id: int | None  # None in a DM
    channel_id: int
    parent_id: int | None  # the channel above a thread
    opener_id: int | None
    language: str
    seed: str = field(repr=False)
    options: dict[str, str]
    pace: str
    series: str  # the first table of a run of rematches
    opened_at: float
    active_at: float
    version: int = 0
    status: Status = Status.LOBBY
    size: int | None = None  # the lobby starts by itself with so many players
    stake: int = 0
    counters: bool = False  # pour du beurre: no wallet is touched
    rated: bool = True
    amended: bool = False  # its terms have changed since it opened
    day: int | None = None  # that on which the stacks of a casino table count as brought
    level: int = 2  # of the robots added in the lobby
    rematch_of: str | None = None
    tournament: str | None = None
    sealed_until: float | None = None  # a daily puzzle's: its seed and record are secret until then
    seats_drawn: bool = False
    heading: dict[str, Any] | None = None  # the game's record, less its seed and its moves
    drafts: dict[str, list[str]] = field(default_factory=dict, repr=False)  # by user id
    window: int | None = None
    window_ends: float | None = None
    hurried: bool = False
    paused_at: float | None = None
    paused_for: float = 0  # seconds, over all the pauses that have ended
    held_at: float | None = None  # since when its clocks are stopped, as the bot fails its players
    stuck: bool = False  # an error refused a player whose clock was running
    turn_version: int = 0  # the version at which a clock last started
    takeback: int | None = None  # the seat that asks for one
    due_at: float | None = None  # when a clock or a robot next needs attention
    players: list[Player] = field(default_factory=list, repr=False)

    @property
    def running(self) -> bool:
        return self.status in RUNNING

    @property
    def stopped_at(self) -> float | None:
        """Since when no clock runs. A table is never both paused and held."""
        return self.held_at if self.paused_at is None else self.paused_at

    @property
    def private(self) -> bool:
        """An attempt at a daily puzzle has no board: it is played on its member's panel."""
        return self.sealed_until is not None

    def sealed(self, now: float) -> bool:
        """Whether seed, record and replay are still kept from everyone, its player included."""
        return self.sealed_until is not None and now < self.sealed_until

    def copy(self) -> "Table":
        seated = [replace(player) for player in self.players]
        return replace(self, players=seated, drafts=dict(self.drafts))


class Shards(NamedTuple):
    """The servers that one process looks after. DMs go with shard 0, as on Discord."""

    ids: tuple[int, ...] = (0,)
    total: int = 1

    def holds(self, guild_id: int | None) -> bool:
        return ((guild_id or 0) >> 22) % self.total in self.ids

    @property
    def tables(self) -> ColumnElement[bool]:
        return self.hold(tables.c.guild_id)

    def hold(self, guild_id: ColumnElement[int]) -> ColumnElement[bool]:
        if len(self.ids) == self.total:
            return true()
        return (func.coalesce(guild_id, 0) // 2**22 % self.total).in_(self.ids)


_COLUMNS = [each.name for each in fields(Table) if each.name != "players"]
_ALWAYS = ("busy_channel", "show_at", "show_failures", "drafts", "due_at", "active_at")
_LOAD = select(*(tables.c[name] for name in _COLUMNS)).where(tables.c.id == bindparam("key"))
_PLAYERS = (
    select(*(players.c[each.name] for each in fields(Player)))
    .where(players.c.table_id == bindparam("key"))
    .order_by(players.c.seat)
)
_VERSION = select(tables.c.version).where(tables.c.id == bindparam("key"))
_LOCK = _VERSION.with_for_update()
_SAVE = update(tables).where(tables.c.id == bindparam("key"))
_SAVE_PLAYER = update(players).where(
    players.c.table_id == bindparam("key"), players.c.seat == bindparam("place")
)


async def version(db: Db, table_id: str, *, lock: bool = False) -> int | None:
    """With `lock`, nobody else changes the table until the transaction ends."""
    return (await db.execute(_LOCK if lock else _VERSION, {"key": table_id})).scalar()


async def load(db: Db, table_id: str) -> Table | None:
    row = (await db.execute(_LOAD, {"key": table_id})).mappings().first()
    if row is None:
        return None
    table = Table(**row)
    table.status = Status(table.status)
    table.players = [Player(*each) for each in await db.execute(_PLAYERS, {"key": table_id})]
    return table


async def load_moves(db: Db, table_id: str, known: int = 0) -> list[str]:
    query = select(moves.c.entry).where(moves.c.table_id == table_id, moves.c.number > known)
    return list(await db.scalars(query.order_by(moves.c.number)))


async def save(db: Db, table: Table, before: Table | None, now: float) -> None:
    """Store the table's next version, which is then owed to Discord."""
    table.version += 1
    row = {name: getattr(table, name) for name in _COLUMNS}
    busy = table.channel_id if table.running and table.guild_id and not table.private else None
    row.update(busy_channel=busy, show_at=now, show_failures=0)
    if before is None:
        await db.execute(insert(tables), row)
    else:
        changed = {k: v for k, v in row.items() if k in _ALWAYS or v != getattr(before, k)}
        await db.execute(_SAVE, {"key": table.id, **changed})
    await _save_players(db, table, before)


async def _save_players(db: Db, table: Table, before: Table | None) -> None:
    old = before.players if before else []
    ending = before is not None and before.running != table.running
    changed: list[dict[str, Any]] = []
    added: list[dict[str, Any]] = []
    for seat, player in enumerate(table.players):
        row = {**vars(player), "running": table.running}
        if seat >= len(old):
            added.append({"table_id": table.id, "seat": seat, **row})
        elif ending or player != old[seat]:
            changed.append({"key": table.id, "place": seat, **row})
    if changed:
        await db.execute(_SAVE_PLAYER, changed)
    if added:
        await db.execute(insert(players), added)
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
    return (await db.execute(select(tables.c.id).filter_by(busy_channel=channel_id))).scalar()


async def rematch_of(db: Db, table_id: str) -> str | None:
    return (await db.execute(select(tables.c.id).filter_by(rematch_of=table_id))).scalar()


async def of_member(db: Db, user_id: int) -> list[str]:
    query = select(players.c.table_id).where(players.c.user_id == user_id, players.c.running)
    return list(await db.scalars(query))


async def seats_taken(db: Db, user_id: int) -> int:
    """Only those that the member chose and holds, since others decide how long the rest last."""
    held = (players.c.user_id == user_id, players.c.running, ~players.c.invited, ~players.c.away)
    return await db.scalar(select(func.count()).where(*held)) or 0


async def playing(db: Db, guild_id: int, games: Sequence[str]) -> list[str]:
    query = select(tables.c.id).filter_by(guild_id=guild_id, status=Status.PLAYING)
    return list(await db.scalars(query.where(tables.c.game.in_(games))))


async def of_server(db: Db, guild_id: int, channel_id: int | None = None) -> list[str]:
    """Its running tables; or those of one of its channels, threads included."""
    query = select(tables.c.id).where(tables.c.guild_id == guild_id, tables.c.status.in_(RUNNING))
    if channel_id is not None:
        query = query.where(
            (tables.c.channel_id == channel_id) | (tables.c.parent_id == channel_id)
        )
    return list(await db.scalars(query))
