"""Members' running totals, kept as each game ends, so that no page has to count past games."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import ColumnElement, delete, func, select

from data.database import Db, insert_into, put_all
from data.schema import regulars, rivals, standings

EVERY_GAME = ""
ALL_TIME = 0  # in place of a week's number
IN_DMS = 0  # in place of a server


@dataclass
class Standing:
    """One member on one server: at a game or at all of them, in a week or of all time."""

    guild_id: int
    game: str
    week: int
    user_id: int
    games: int = 0
    wins: int = 0
    rated_games: int = 0
    rated_wins: int = 0
    jetons: int = 0  # net, from wallets alone
    points: int = 0  # of rating, won or lost
    mu: float | None = None
    sigma: float | None = None
    curve: list[int] = field(default_factory=list)  # the latest ratings
    best: int | None = None
    # What rankings leave out of each total, since it came from one rival: see `data/takings.py`.
    surplus_points: int = 0
    surplus_rated_wins: int = 0
    surplus_jetons: int = 0


class Measure(StrEnum):
    """The column that a ranking goes by."""

    RATING = "mu"
    POINTS = "points"
    WINS = "rated_wins"
    JETONS = "jetons"


class Placed(NamedTuple):
    place: int
    user_id: int
    name: str
    value: int
    games: int  # rated ones


class Ranking(NamedTuple):
    top: list[Placed]
    mine: Placed | None
    members: int


class Rivalry(NamedTuple):
    name: str
    wins: int
    draws: int
    losses: int


async def enrol(db: Db, guild_id: int, names: Mapping[int, str]) -> None:
    """Note these members' names. That also locks their totals until the transaction ends."""
    rows = [{"guild_id": guild_id, "user_id": each, "name": names[each]} for each in sorted(names)]
    await put_all(db, regulars, rows)


async def name_of(db: Db, guild_id: int, user_id: int) -> str | None:
    query = select(regulars.c.name).filter_by(guild_id=guild_id, user_id=user_id)
    return (await db.execute(query)).scalar()


async def load(
    db: Db, guild_id: int, user_ids: Collection[int], game: str, week: int
) -> dict[int, list[Standing]]:
    """The four totals that a game adds to, by member. The first is at that game, of all time."""
    query = select(standings).where(
        standings.c.guild_id == guild_id,
        standings.c.game.in_((game, EVERY_GAME)),
        standings.c.week.in_((ALL_TIME, week)),
        standings.c.user_id.in_(user_ids),
    )
    rows = (await db.execute(query)).mappings()
    known = {(row["game"], row["week"], row["user_id"]): Standing(**row) for row in rows}
    spans = [(each, when) for each in (game, EVERY_GAME) for when in (ALL_TIME, week)]
    return {
        user_id: [known.get((*s, user_id)) or Standing(guild_id, *s, user_id) for s in spans]
        for user_id in user_ids
    }


async def save(db: Db, totals: Sequence[Standing]) -> None:
    """Store one server's totals, and drop those members' past weeks, which nothing shows."""
    await put_all(db, standings, [vars(each) for each in totals])
    await db.execute(
        delete(standings).where(
            standings.c.user_id.in_({each.user_id for each in totals}),
            standings.c.guild_id == totals[0].guild_id,
            standings.c.week.between(ALL_TIME + 1, max(each.week for each in totals) - 1),
        )
    )


async def add_meetings(db: Db, guild_id: int, leads: Mapping[tuple[int, int], int]) -> None:
    """Count one more game for each member and rival, by how many places the member led."""
    rows = [
        {"guild_id": guild_id, "user_id": user_id, "rival_id": rival_id}
        | {"wins": int(lead > 0), "draws": int(lead == 0), "losses": int(lead < 0)}
        for (user_id, rival_id), lead in leads.items()
    ]
    new = insert_into(db, rivals)
    sums = {name: rivals.c[name] + new.excluded[name] for name in ("wins", "draws", "losses")}
    if rows:
        keys = rivals.primary_key.columns.keys()
        await db.execute(new.on_conflict_do_update(index_elements=keys, set_=sums), rows)


async def of_member(db: Db, guild_id: int, user_id: int) -> list[Standing]:
    """Their totals of all time."""
    query = select(standings).filter_by(user_id=user_id, guild_id=guild_id, week=ALL_TIME)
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
    db: Db, guild_id: int, game: str, week: int, measure: Measure, reader: int, most: int
) -> Ranking:
    """Equal values share a place. Among them, whoever needed fewer games is listed first."""
    value, games = _value(measure), standings.c.rated_games
    counts = standings.c.jetons != 0 if measure is Measure.JETONS else games > 0
    named = (regulars.c.guild_id == guild_id) & (regulars.c.user_id == standings.c.user_id)
    placed = (
        select(
            func.rank().over(order_by=value.desc()).label("place"),
            standings.c.user_id,
            regulars.c.name,
            value.label("value"),
            games,
            func.row_number().over(order_by=(value.desc(), games, standings.c.user_id)).label("n"),
            func.count().over().label("members"),
        )
        .join_from(standings, regulars, named)
        .where(standings.c.guild_id == guild_id, standings.c.game == game)
        .where(standings.c.week == week, counts)
        .subquery()
    )
    wanted = (placed.c.n <= most) | (placed.c.user_id == reader)
    rows = (await db.execute(select(placed).where(wanted).order_by(placed.c.n))).all()
    found = [Placed(r.place, r.user_id, r.name, int(r.value), r.rated_games) for r in rows]
    mine = next((each for each in found if each.user_id == reader), None)
    return Ranking(found[:most], mine, rows[0].members if rows else 0)


def _value(measure: Measure) -> ColumnElement[float]:
    column = standings.c[measure]
    return func.round(column) if measure is Measure.RATING else column
