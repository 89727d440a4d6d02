"""Members' running totals, kept as each game ends, so that no page has to count past games."""

from collections.abc import Collection, Mapping, Sequence
from operator import add

from sqlalchemy import delete, func, literal, select, update

from data.engine.database import put
from data.engine.transaction import Db
from data.models.club import (
    ALL_TIME,
    EVERY_GAME,
    WEEKS,
    Measure,
    Periods,
    Placed,
    Ranking,
    Rivalry,
    Standing,
)
from data.schema import regulars, rivals, standings, takings

WEEKS_KEPT = 4  # for each member


async def enrol(db: Db, guild_id: int, names: Mapping[int, str]) -> None:
    """Note these members' names. That also locks their totals until the transaction ends."""
    rows = [{"guild_id": guild_id, "user_id": each, "name": names[each]} for each in sorted(names)]
    await put(db, regulars, *rows)


async def name_of(db: Db, guild_id: int, user_id: int) -> str | None:
    query = select(regulars.c.name).filter_by(guild_id=guild_id, user_id=user_id)
    return (await db.execute(query)).scalar()


async def load(
    db: Db, guild_id: int, user_ids: Collection[int], game: str, periods: Periods
) -> dict[int, list[Standing]]:
    """The six totals that a game adds to, by member. The first is at that game, of all time."""
    query = select(standings).where(
        standings.c.guild_id == guild_id,
        standings.c.game.in_((game, EVERY_GAME)),
        standings.c.period.in_(periods),
        standings.c.user_id.in_(user_ids),
    )
    rows = (await db.execute(query)).mappings()
    known = {(row["game"], row["period"], row["user_id"]): Standing(**row) for row in rows}
    spans = [(each, when) for each in (game, EVERY_GAME) for when in periods]
    return {
        user_id: [known.get((*s, user_id)) or Standing(guild_id, *s, user_id) for s in spans]
        for user_id in user_ids
    }


async def save(db: Db, totals: Sequence[Standing]) -> None:
    """Store one server's totals, and drop those members' old weeks, which nothing shows."""
    await put(db, standings, *map(vars, totals))
    week = max(each.period for each in totals if each.period <= WEEKS[1])
    for user_id in sorted({each.user_id for each in totals}):
        await _drop_old_weeks(db, totals[0].guild_id, user_id, week)


async def _drop_old_weeks(db: Db, guild_id: int, user_id: int, week: int) -> None:
    """By their number, not their age: to a clock that is ahead, this very week looks old."""
    theirs = {"guild_id": guild_id, "user_id": user_id}
    weeks = select(standings.c.period).filter_by(**theirs, game=EVERY_GAME)
    past = weeks.where(standings.c.period.between(WEEKS[0], week))
    if old := await db.scalar(past.order_by(standings.c.period.desc()).offset(WEEKS_KEPT).limit(1)):
        for table in (standings, takings):
            stale = table.c.period.between(WEEKS[0], old)
            await db.execute(delete(table).filter_by(**theirs).where(stale))


async def drop(db: Db, guild_id: int, periods: Collection[int]) -> None:
    for table in (standings, takings):
        await db.execute(
            delete(table).filter_by(guild_id=guild_id).where(table.c.period.in_(periods))
        )


async def add_meetings(db: Db, guild_id: int, leads: Mapping[tuple[int, int], int]) -> None:
    """Count one more game for each member and rival, by how many places the member led."""
    rows = [
        {"guild_id": guild_id, "user_id": user_id, "rival_id": rival_id}
        | {"wins": int(lead > 0), "draws": int(lead == 0), "losses": int(lead < 0)}
        for (user_id, rival_id), lead in leads.items()
    ]
    await put(db, rivals, *rows, wins=add, draws=add, losses=add)


async def forget_ratings(db: Db, guild_id: int, user_id: int, game: str | None) -> bool:
    """False if they have none. Ranked wins are of all games, and only go with all the ratings."""
    at = {"game": game} if game else {}
    fresh: dict[str, object] = {"mu": None, "sigma": None, "curve": []}
    fresh |= dict.fromkeys(("rated_games", "rated_wins", "points"), 0)
    fresh |= dict.fromkeys((Measure.POINTS.surplus, Measure.WINS.surplus), 0)
    theirs = await _lock(db, guild_id, user_id) | at
    rated = update(standings).filter_by(**theirs).where(standings.c.rated_games > 0)
    won = takings.c.measure.in_((Measure.POINTS, Measure.WINS))
    await db.execute(delete(takings).filter_by(**theirs).where(won))
    return bool(await db.change(rated.values(fresh)))


async def forget_winnings(db: Db, guild_id: int, user_id: int) -> None:
    theirs = await _lock(db, guild_id, user_id)
    await db.execute(update(standings).filter_by(**theirs).values(jetons=0, surplus_jetons=0))
    await db.execute(delete(takings).filter_by(**theirs, measure=Measure.JETONS))


async def _lock(db: Db, guild_id: int, user_id: int) -> dict[str, object]:
    """As `enrol` does. Returns what picks their rows."""
    theirs: dict[str, object] = {"guild_id": guild_id, "user_id": user_id}
    await db.execute(select(regulars.c.name).filter_by(**theirs).with_for_update())
    return theirs


async def of_member(db: Db, guild_id: int, user_id: int) -> list[Standing]:
    """Their totals of all time."""
    query = select(standings).filter_by(user_id=user_id, guild_id=guild_id, period=ALL_TIME)
    return [Standing(**row) for row in (await db.execute(query)).mappings()]


async def rivalries(db: Db, guild_id: int, user_id: int, first: int, most: int) -> list[Rivalry]:
    """Against the member `first`, if they have met, then against those met most often."""
    named = (regulars.c.guild_id == guild_id) & (regulars.c.user_id == rivals.c.rival_id)
    met = rivals.c.wins + rivals.c.draws + rivals.c.losses
    query = (
        select(regulars.c.name, rivals.c.wins, rivals.c.draws, rivals.c.losses)
        .join_from(rivals, regulars, named)
        .where(rivals.c.guild_id == guild_id, rivals.c.user_id == user_id)
        .order_by((rivals.c.rival_id == first).desc(), met.desc(), rivals.c.rival_id)
    )
    return [Rivalry(*row) for row in await db.execute(query.limit(most))]


async def ranking(
    db: Db, guild_id: int, game: str, period: int, measure: Measure, reader: int, most: int
) -> Ranking:
    """Equal values share a place. Among them, whoever needed fewer games is listed first."""
    games, rating = standings.c.rated_games, measure is Measure.RATING
    surplus = literal(0) if rating else standings.c[measure.surplus]
    value = func.round(standings.c.mu) if rating else standings.c[measure] - surplus
    order = (value.desc(), games, standings.c[measure].desc(), standings.c.user_id)
    counts = standings.c.jetons != 0 if measure is Measure.JETONS else games > 0
    named = (regulars.c.guild_id == guild_id) & (regulars.c.user_id == standings.c.user_id)
    placed = (
        select(
            func.rank().over(order_by=value.desc()).label("place"),
            standings.c.user_id,
            regulars.c.name,
            value.label("value"),
            games.label("games"),
            surplus.label("surplus"),
            func.row_number().over(order_by=order).label("n"),
            func.count().over().label("members"),
        )
        .join_from(standings, regulars, named)
        .where(standings.c.guild_id == guild_id, standings.c.game == game)
        .where(standings.c.period == period, counts, regulars.c.gone.is_not(True))
        .subquery()
    )
    wanted = (placed.c.n <= most) | (placed.c.user_id == reader)
    rows = (await db.execute(select(placed).where(wanted).order_by(placed.c.n))).all()
    found = [Placed(r.place, r.user_id, r.name, int(r.value), r.games, r.surplus) for r in rows]
    mine = next((each for each in found if each.user_id == reader), None)
    return Ranking(found[:most], mine, rows[0].members if rows else 0)
