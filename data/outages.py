"""What an outage moves besides tables' clocks: see `docs/reliability.md`.

A jump of the host's clock cannot be told from one. Its `seconds` are negative if it goes back.
"""

import json

from sqlalchemy import Column, ColumnElement, update

from data.engine import key_values
from data.engine.database import held_by, lock
from data.engine.transaction import Db
from data.members import aliases
from data.models.moderation import FOR_GOOD
from data.models.settings import Shards
from data.models.tables import Status
from data.schema import (
    bans,
    departures,
    exclusions,
    members,
    tables,
    tournaments,
)

KEPT = 500  # outages
_KEY = "outages"
_UNDONE = 3600  # seconds: a jump that comes so near to cancelling the last has set the clock right


async def listed(db: Db) -> list[tuple[float, float]]:
    """The start and the seconds of each that was noted, the oldest first."""
    return list(map(tuple, json.loads(await key_values.read(db, _KEY) or "[]")))


async def note(db: Db, seconds: float, now: float) -> None:
    await lock(db, _KEY)
    known = await listed(db)
    last = known[-1][1] if known else 0
    undone = last * seconds < 0 and abs(last + seconds) < _UNDONE
    known = known[:-1] if undone else [*known, (now - seconds, seconds)]
    await key_values.write(db, _KEY, json.dumps(known[-KEPT:]))


async def prolong_absences(db: Db, seconds: float, now: float, shards: Shards) -> None:
    """Bans, self-exclusions and holidays keep the time that they had left."""
    since = min(now, now - seconds)

    async def prolong(end: Column[float], *these: ColumnElement[bool]) -> None:
        await db.execute(update(end.table).where(end > since, *these).values({end: end + seconds}))

    await prolong(bans.c.until, bans.c.until < FOR_GOOD, held_by(shards, bans.c.guild_id))
    if 0 in shards.ids:  # a member belongs to no server
        await prolong(members.c.excluded_until)
        await prolong(exclusions.c.until, aliases.FROM_THE_CASINO)
        away = (members.c.away_from <= now - seconds) & (members.c.away_until > since)
        later = {name: members.c[name] + seconds for name in ("away_from", "away_until")}
        await db.execute(update(members).where(away).values(later))


async def postpone_days(db: Db, seconds: float, now: float, shards: Shards) -> None:
    """What is counted in days: sign-ups, and the grace of a server that the bot has left."""
    left = update(departures).where(held_by(shards, departures.c.guild_id))
    await db.execute(left.values(at=departures.c.at + seconds))
    open_ones = (tournaments.c.status == Status.LOBBY) & held_by(shards, tournaments.c.guild_id)
    later = {"opened_at": tournaments.c.opened_at + seconds, "version": tournaments.c.version + 1}
    await db.execute(update(tournaments).where(open_ones).values(due_at=now, **later))


async def bring_forward(db: Db, now: float, digests_by: float) -> None:
    """The host's clock was ahead: work that was put off meanwhile must not wait for that day."""
    for column in (tables.c.show_at, tournaments.c.due_at):
        await db.execute(update(column.table).where(column > now).values({column: now}))
    await db.execute(update(members).where(members.c.digest_at > digests_by).values(digest_at=now))
