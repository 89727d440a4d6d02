"""Duplicates, and their entrants' attempts at each deal."""

from collections.abc import Collection
from dataclasses import fields

from sqlalchemy import ColumnElement, exists, func, insert, select, update

from data.engine.database import held_by
from data.engine.transaction import Db
from data.members import aliases, blocks
from data.models.events import Attempt, Duplicate, Entry
from data.models.settings import Shards
from data.schema import attempts, duplicates, players, tables

_ALL = select(*(duplicates.c[each.name] for each in fields(Duplicate)))


async def add(db: Db, duplicate: Duplicate, due_at: float | None) -> None:
    await db.execute(insert(duplicates), {**vars(duplicate), "due_at": due_at, "failures": 0})


async def load(db: Db, key: str, *, lock: bool = False) -> Duplicate | None:
    query = _ALL.filter_by(id=key)
    row = (await db.execute(query.with_for_update() if lock else query)).first()
    return Duplicate(*row) if row else None


async def of_day(db: Db, guild_id: int, day: int) -> list[Duplicate]:
    """The day's challenges that someone has tried."""
    return await _find(db, duplicates.c.guild_id == guild_id, duplicates.c.day == day)


async def day_is_scheduled(db: Db, guild_id: int, day: int) -> bool:
    query = select(duplicates.c.id).filter_by(guild_id=guild_id, day=day)
    return await db.scalar(query.where(duplicates.c.due_at.is_not(None))) is not None


async def opened_by(db: Db, guild_id: int, user_id: int, now: float) -> list[Duplicate]:
    return await _find(db, *_open(guild_id, now), duplicates.c.opener_id == user_id)


async def count_open(db: Db, guild_id: int, now: float) -> int:
    return await db.scalar(select(func.count()).where(*_open(guild_id, now))) or 0


async def awaiting(
    db: Db, guild_id: int, channel_id: int, user_id: int, now: float
) -> list[Duplicate]:
    """Those that the member has yet to finish: open to all in that channel, theirs, or begun."""
    theirs = (attempts.c.duplicate_id == duplicates.c.id) & (attempts.c.user_id == user_id)
    last = (attempts.c.deal == duplicates.c.deals) & attempts.c.ended_at.is_not(None)
    here = (duplicates.c.channel_id == channel_id) & ~duplicates.c.private
    within_reach = here | _names(user_id) | exists().where(theirs)
    return await _find(db, *_open(guild_id, now), within_reach, ~exists().where(theirs, last))


def _names(user_id: int) -> ColumnElement[bool]:
    """An invitation is forgotten once the guest blocks whoever sent it."""
    opener = duplicates.c.opener_id
    invited = (duplicates.c.guest_id == user_id) & ~blocks.has_blocked(user_id, opener)
    return (opener == user_id) | invited


async def open_in(
    db: Db, guild_id: int, channels: Collection[int], user_id: int, now: float
) -> list[Duplicate]:
    """Those that are open to all in these channels, and that the member has not begun."""
    begun = exists().where(
        attempts.c.duplicate_id == duplicates.c.id, attempts.c.user_id == user_id
    )
    there = duplicates.c.channel_id.in_(channels) & ~duplicates.c.private
    return await _find(db, *_open(guild_id, now), there, ~begun)


async def entries(db: Db, user_id: int, guild_id: int | None, now: float) -> list[Entry]:
    """Those that the member has begun, or is one of two at, unless they sit at one of its deals."""
    column, found = duplicates.c, []
    named = column.private & _names(user_id)
    begun = column.id.in_(select(attempts.c.duplicate_id).filter_by(user_id=user_id))
    here = [] if guild_id is None else [column.guild_id == guild_id]
    for each in await _find(db, named | begun, column.closes_at > now, *here):
        made = await attempts_at(db, each.id, user_id)
        if len(made) < each.deals and all(attempt.ended_at is not None for attempt in made):
            found.append(Entry(each, len(made) + 1))
    return found


async def close(db: Db, key: str, now: float) -> None:
    """Before its time, which unseals its tables."""
    await db.execute(update(duplicates).filter_by(id=key).values(closes_at=now))
    await _move_seals(db, duplicates.c.id == key)


async def reveal(db: Db, key: str) -> None:
    await db.execute(update(duplicates).filter_by(id=key).values(revealed=True))


async def postpone(db: Db, seconds: float, now: float, shards: Shards, *, show: bool) -> None:
    """Give back an outage that ends `now`. A daily challenge keeps to its day."""
    column = duplicates.c
    mine = held_by(shards, column.guild_id) & column.day.is_(None)
    was_open = mine & (column.closes_at > now - max(seconds, 0))
    later = {"closes_at": column.closes_at + seconds, "version": column.version + 1}
    moved = update(duplicates).where(was_open & ~column.revealed if seconds > 0 else was_open)
    await db.execute(moved.values(later | ({"due_at": now} if show else {})))
    await _move_seals(db, mine & (column.closes_at > now + min(seconds, 0)))


async def _move_seals(db: Db, which: ColumnElement[bool]) -> None:
    """To the time at which their tables' duplicates now close."""
    closes_at = select(duplicates.c.closes_at).filter_by(id=tables.c.event_id).scalar_subquery()
    played = select(attempts.c.table_id).join(duplicates).where(which)
    stale = update(tables).where(tables.c.id.in_(played), tables.c.sealed_until != closes_at)
    # A new version makes every process drop its cached copy.
    await db.execute(stale.values(sealed_until=closes_at, version=tables.c.version + 1))


def _open(guild_id: int, now: float) -> list[ColumnElement[bool]]:
    column = duplicates.c
    return [column.guild_id == guild_id, column.closes_at > now, column.day.is_(None)]


async def _find(db: Db, *wanted: ColumnElement[bool]) -> list[Duplicate]:
    query = _ALL.where(*wanted).order_by(duplicates.c.closes_at, duplicates.c.game)
    return [Duplicate(*row) for row in await db.execute(query)]


# Attempts


async def add_attempt(db: Db, key: str, user_id: int, deal: int, table_id: str) -> None:
    row = {"duplicate_id": key, "user_id": user_id, "deal": deal, "table_id": table_id}
    await db.execute(insert(attempts), row)


async def end_attempt(db: Db, table_id: str, score: int | None, now: float) -> None:
    await db.execute(
        update(attempts).filter_by(table_id=table_id).values(score=score, ended_at=now)
    )


async def attempts_at(db: Db, key: str, user_id: int | None = None) -> list[Attempt]:
    """Everyone's, or one member's, by deal."""
    query = (
        select(*attempts.c["table_id", "user_id", "deal"], players.c.name, tables.c.opened_at)
        .add_columns(attempts.c.ended_at, attempts.c.score)
        .join_from(attempts, tables)
        .join(players, (players.c.table_id == attempts.c.table_id) & (players.c.seat == 0))
        .where(attempts.c.duplicate_id == key)
        .order_by(attempts.c.deal, tables.c.opened_at, attempts.c.user_id)
    )
    query = query if user_id is None else query.where(attempts.c.user_id == user_id)
    return [Attempt(*row) for row in await db.execute(query)]


async def count_entrants(db: Db, key: str) -> int:
    firsts = select(func.count()).select_from(attempts).filter_by(duplicate_id=key, deal=1)
    return await db.scalar(firsts) or 0


async def attempts_running(db: Db, guild_id: int, user_id: int) -> list[str]:
    query = select(players.c.table_id).filter_by(user_id=user_id, running=True)
    theirs = query.join(attempts, attempts.c.table_id == players.c.table_id).join(duplicates)
    return list(await db.scalars(theirs.where(duplicates.c.guild_id == guild_id)))


async def days_played(db: Db, guild_id: int, user_id: int, until: int) -> list[int]:
    """Latest first, those on which the member saw a daily challenge through."""
    query = select(duplicates.c.day).join_from(attempts, duplicates).distinct()
    query = query.where(attempts.c.user_id == user_id, attempts.c.score.is_not(None))
    query = query.where(duplicates.c.guild_id == guild_id, duplicates.c.day <= until)
    return list(await db.scalars(query.order_by(duplicates.c.day.desc())))


# Erasing one's data must not buy a second attempt at deals that one has seen.


async def bar_from_those_seen(db: Db, user_id: int, now: float) -> None:
    query = select(duplicates.c.id, duplicates.c.closes_at).join_from(attempts, duplicates)
    may_last = ~duplicates.c.revealed & duplicates.c.day.is_(None)
    query = query.where(attempts.c.user_id == user_id, (duplicates.c.closes_at > now) | may_last)
    for key, until in (await db.execute(query.distinct())).all():
        await aliases.keep_excluded(db, user_id, until, f"{aliases.DUPLICATES}/{key}")


async def is_barred(db: Db, duplicate: Duplicate, user_id: int, now: float) -> bool:
    if await aliases.excluded_until(db, user_id, f"{aliases.DUPLICATES}/{duplicate.id}"):
        return True  # past the date noted too, since an outage moves the close
    # Release 1 kept a member from all of the day's puzzles at once.
    return duplicate.daily and await aliases.excluded_until(db, user_id, aliases.DUPLICATES) > now
