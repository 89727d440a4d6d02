"""How games ended, and lists of them. A result is stored once, and never recomputed."""

from collections.abc import Sequence
from dataclasses import fields

from sqlalchemy import func, insert, select

from data.engine.transaction import Db
from data.models.club import Finished, Result, Tally
from data.models.tables import Place, Status, Table, Transport
from data.schema import displays, players, results, tables

_WITH_PLAYERS = results.join(
    players, (players.c.table_id == results.c.table_id) & (players.c.seat == results.c.seat)
)


async def add(db: Db, table: Table, by_seat: Sequence[Result], now: float) -> None:
    shared = {"table_id": table.id, "game": table.game, "series": table.series, "ended_at": now}
    rows = [
        {**shared, **vars(result), "seat": seat, "user_id": player.user_id}
        | {"guild_id": table.club_of(player)}
        for seat, (player, result) in enumerate(zip(table.players, by_seat, strict=True))
    ]
    await db.execute(insert(results), rows)


async def of_table(db: Db, table_id: str) -> list[Result]:
    query = select(*(results.c[each.name] for each in fields(Result))).filter_by(table_id=table_id)
    return [Result(*row) for row in await db.execute(query.order_by(results.c.seat))]


async def tally(db: Db, series: str) -> list[Tally]:
    """Everyone's totals over a run of rematches, best first."""
    query = (
        select(results.c.user_id, players.c.name, results.c.won, results.c.jetons)
        .select_from(_WITH_PLAYERS)
        .where(results.c.series == series, players.c.name != "")  # not an erased member
        .order_by(results.c.ended_at, results.c.seat)
    )
    totals: dict[int | str, Tally] = {}
    for user_id, name, won, jetons in await db.execute(query):
        _, games, wins, net = totals.get(user_id or name, Tally(name, 0, 0, 0))
        totals[user_id or name] = Tally(name, games + 1, wins + won, net + jetons)
    return sorted(totals.values(), key=lambda each: (-each.wins, -each.jetons))


async def most_played(db: Db, guild_id: int | None, user_id: int | None, among: int) -> list[str]:
    """The games of a member's last results on a server, or of all its members', commonest first."""
    query = select(results.c.game, results.c.user_id, results.c.ended_at).filter_by(
        guild_id=guild_id
    )
    query = query.filter_by(user_id=user_id) if user_id else query
    last = query.order_by(results.c.ended_at.desc()).limit(among).subquery()
    order = func.count(last.c.user_id).desc(), func.max(last.c.ended_at).desc(), last.c.game
    return list(await db.scalars(select(last.c.game).group_by(last.c.game).order_by(*order)))


async def latest(
    db: Db, place: Place, user_id: int | None, game: str, most: int, skip: int
) -> list[Finished]:
    """A member's on that server or in their DMs, or else the channel's. `game` may be empty."""
    if user_id is None:
        query = select(tables.c.id).filter_by(status=Status.OVER).join(displays)
        query = query.filter_by(channel_id=place.channel_id, transport=Transport.CHANNEL)
        played, when = tables.c.game, displays.c.opened_at
    else:
        query = select(results.c.table_id).filter_by(user_id=user_id, guild_id=place.guild_id)
        played, when = results.c.game, results.c.ended_at
    query = query.where(played == game) if game else query
    keys = list(await db.scalars(query.order_by(when.desc()).limit(most).offset(skip)))
    seats = select(
        results.c.table_id, results.c.game, results.c.ended_at, results.c.won, players.c.name
    )
    seats = seats.select_from(_WITH_PLAYERS).where(results.c.table_id.in_(keys))
    found: dict[str, Finished] = {}
    for key, its_game, ended_at, won, name in await db.execute(seats.order_by(results.c.seat)):
        found.setdefault(key, Finished(key, its_game, ended_at, [])).players.append((name, won))
    return [found[key] for key in keys if key in found]
