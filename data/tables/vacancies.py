"""The tables at which anyone may sit."""

from collections.abc import Collection

from sqlalchemy import Select, delete, select

from data.engine.database import put
from data.engine.transaction import Db
from data.models.finding import Vacancy
from data.models.tables import Status
from data.schema import players, servers, tables, vacancies

LOOKED_AT = 100  # by one search, however many there are


async def save(db: Db, table_id: str, vacancy: Vacancy | None) -> None:
    if vacancy:
        await put(db, vacancies, {"table_id": table_id, **vars(vacancy)})
    else:
        await db.execute(delete(vacancies).filter_by(table_id=table_id))


async def on_server(
    db: Db, guild_id: int, channels: Collection[int], game: str | None, pace: str | None
) -> list[str]:
    """In these channels and their threads. None stands for any game, or any pace."""
    query = _pressing(game, pace).filter_by(guild_id=guild_id)
    return list(await db.scalars(query.where(vacancies.c.channel_id.in_(channels))))


async def elsewhere(db: Db, guild_id: int, game: str, pace: str | None) -> list[str]:
    """Those that other servers open to this one's members."""
    willing = (
        select(servers.c.across & servers.c.guests)
        .where(servers.c.id == vacancies.c.guild_id)
        .scalar_subquery()
    )
    query = _pressing(game, pace).filter_by(across=True)
    return list(await db.scalars(query.where(vacancies.c.guild_id != guild_id, willing)))


async def lobbies_of(db: Db, user_id: int, game: str) -> list[str]:
    """Those of that game at which the member sits already."""
    query = select(tables.c.id).filter_by(game=game, status=Status.LOBBY).join_from(players, tables)
    return list(await db.scalars(query.where(players.c.user_id == user_id, players.c.running)))


def _pressing(game: str | None, pace: str | None) -> Select[tuple[str]]:
    wanted = {name: value for name, value in (("game", game), ("pace", pace)) if value}
    query = select(vacancies.c.table_id).filter_by(**wanted)
    return query.order_by(vacancies.c.until).limit(LOOKED_AT)
