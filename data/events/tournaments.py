"""Tournaments, their entrants and their pairings."""

from dataclasses import asdict, fields

from sqlalchemy import delete, insert, select, update

from data.engine.database import Db, held_by, put
from data.models.events import Entrant, Pairing, Tournament
from data.models.settings import Shards
from data.models.tables import RUNNING, Status
from data.schema import entrants, tournaments
from data.tables.posts import retry_delay

_COLUMNS = [each.name for each in fields(Tournament) if each.name != "entrants"]
_RUNNING = select(tournaments.c.id).where(tournaments.c.status.in_(RUNNING)).order_by("opened_at")


async def load(db: Db, key: str, *, lock: bool = False) -> Tournament | None:
    query = select(*(tournaments.c[name] for name in _COLUMNS)).filter_by(id=key)
    row = (await db.execute(query.with_for_update() if lock else query)).mappings().first()
    if row is None:
        return None
    found = Tournament(**row)
    found.status = Status(found.status)
    found.pairings = [Pairing(**each) for each in row["pairings"]]
    listed = select(*(entrants.c[each.name] for each in fields(Entrant)))
    listed = listed.filter_by(tournament_id=key).order_by(entrants.c.number)
    found.entrants = [Entrant(*each) for each in await db.execute(listed)]
    return found


async def save(db: Db, tournament: Tournament, now: float) -> None:
    """Store its next version, which is then owed to Discord."""
    tournament.version += 1
    row = asdict(tournament)
    listed = [
        {**entrant, "tournament_id": tournament.id, "number": number}
        for number, entrant in enumerate(row.pop("entrants"))
    ]
    await put(db, tournaments, {**row, "due_at": now, "failures": 0})
    await db.execute(delete(entrants).filter_by(tournament_id=tournament.id))
    if listed:
        await db.execute(insert(entrants), listed)


async def wake(db: Db, key: str, now: float) -> None:
    """One of its tables has ended."""
    woken = update(tournaments).filter_by(id=key)
    await db.execute(woken.values(due_at=now, version=tournaments.c.version + 1))


async def rest(db: Db, tournament: Tournament, until: float | None) -> None:
    """Nothing is owed before then, unless it has changed meanwhile."""
    unchanged = update(tournaments).filter_by(id=tournament.id, version=tournament.version)
    await db.execute(unchanged.values(due_at=until, failures=0))


async def retry_later(db: Db, key: str, now: float) -> int:
    """Returns how many tries in a row have failed."""
    failures = (await db.scalar(select(tournaments.c.failures).filter_by(id=key)) or 0) + 1
    later = {"due_at": now + retry_delay(failures - 1), "failures": failures}
    await db.execute(update(tournaments).filter_by(id=key).values(later))
    return failures


async def due(db: Db, now: float, shards: Shards, most: int) -> list[str]:
    query = select(tournaments.c.id).where(
        tournaments.c.due_at <= now, held_by(shards, tournaments.c.guild_id)
    )
    return list(await db.scalars(query.order_by(tournaments.c.due_at).limit(most)))


async def running(db: Db, **wanted: int | None) -> list[str]:
    """Oldest first, with these values in their columns. None stands for any."""
    query = _RUNNING.filter_by(**{name: each for name, each in wanted.items() if each is not None})
    return list(await db.scalars(query))


async def of_member(db: Db, user_id: int) -> list[str]:
    """The running tournaments that they have entered."""
    return list(await db.scalars(_RUNNING.join(entrants).where(entrants.c.user_id == user_id)))
