"""Finished games, latest first."""

from sqlalchemy import select

from data.engine.database import Db
from data.models.club import Finished
from data.models.tables import Status, Transport
from data.schema import displays, players, results, tables
from data.tables.results import WITH_PLAYERS


async def of_member(
    db: Db, user_id: int, guild_id: int | None, game: str, most: int, skip: int
) -> list[Finished]:
    """On that server, or with None in their DMs. An empty `game` stands for any."""
    query = select(results.c.table_id).filter_by(user_id=user_id, guild_id=guild_id)
    query = query.filter_by(game=game) if game else query
    latest = query.order_by(results.c.ended_at.desc()).limit(most).offset(skip)
    return await _describe(db, list(await db.scalars(latest)))


async def of_channel(db: Db, channel_id: int, game: str, most: int, skip: int) -> list[Finished]:
    here = (displays.c.channel_id == channel_id) & (displays.c.transport == Transport.CHANNEL)
    over = tables.c.status == Status.OVER
    query = select(tables.c.id).join_from(displays, tables).where(here, over)
    query = query.filter_by(game=game) if game else query
    latest = query.order_by(displays.c.opened_at.desc()).limit(most).offset(skip)
    return await _describe(db, list(await db.scalars(latest)))


async def _describe(db: Db, table_ids: list[str]) -> list[Finished]:
    games = select(results.c.table_id, results.c.game, results.c.ended_at, results.c.won)
    query = games.add_columns(players.c.name).select_from(WITH_PLAYERS)
    query = query.where(results.c.table_id.in_(table_ids)).order_by(results.c.seat)
    found: dict[str, Finished] = {}
    for key, game, ended_at, won, name in await db.execute(query):
        found.setdefault(key, Finished(key, game, ended_at, [])).players.append((name, won))
    return [found[key] for key in table_ids if key in found]
