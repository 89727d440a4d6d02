"""Tournaments, their entrants and their pairings."""

from dataclasses import fields

from sqlalchemy import delete, insert, select

from data.engine.database import put
from data.engine.transaction import Db
from data.models.events import Attendance, Entrant, Format, Pairing, Tournament
from data.models.tables import RUNNING, Status
from data.schema import entrants, players, tables, tournaments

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
    row = {**vars(tournament), "pairings": [vars(each) for each in tournament.pairings]}
    listed = [
        {**vars(entrant), "tournament_id": tournament.id, "number": number}
        for number, entrant in enumerate(row.pop("entrants"))
    ]
    await put(db, tournaments, {**row, "due_at": now, "failures": 0})
    await db.execute(delete(entrants).filter_by(tournament_id=tournament.id))
    if listed:
        await db.execute(insert(entrants), listed)


async def running(db: Db, **wanted: int | str | None) -> list[str]:
    """Oldest first, with these values in their columns. None stands for any."""
    query = _RUNNING.filter_by(**{name: each for name, each in wanted.items() if each is not None})
    return list(await db.scalars(query))


async def of_member(db: Db, user_id: int) -> list[str]:
    """The running tournaments that they have entered."""
    return list(await db.scalars(_RUNNING.join(entrants).where(entrants.c.user_id == user_id)))


async def last_season(db: Db, guild_id: int, game: str, partners: str) -> str | None:
    """The server's latest league of that game, among those that were played to their end."""
    query = select(tournaments.c.id).filter_by(guild_id=guild_id, game=game, partners=partners)
    over = query.filter_by(format=Format.LEAGUE, status=Status.OVER)
    return (await db.scalars(over.order_by(tournaments.c.opened_at.desc()).limit(1))).first()


async def attendance(db: Db, table_ids: list[str]) -> dict[str, Attendance]:
    query = select(tables.c.id, tables.c.status, players.c.user_id, players.c.invited)
    query = query.outerjoin_from(tables, players).where(tables.c.id.in_(table_ids))
    found: dict[str, Attendance] = {}
    for table_id, status, user_id, invited in await db.execute(query):
        seated = found.setdefault(table_id, Attendance(status, {})).seated
        if user_id:
            seated[user_id] = not invited
    return found


async def may_pay(db: Db, guild_id: int, user_id: int) -> bool:
    """Whether a running one could give the member jetons: a refund, or a prize."""
    at, entered = tournaments.c, select(entrants.c.tournament_id).filter_by(user_id=user_id)
    gave = (at.organiser_id == user_id) & (at.donation > 0)
    theirs = gave | (at.id.in_(entered) & (at.fee + at.donation > 0))
    return await db.scalar(_RUNNING.filter_by(guild_id=guild_id).where(theirs)) is not None
