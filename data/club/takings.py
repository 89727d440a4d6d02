"""What each member has won from each rival, so that no one rival can carry them up a ranking."""

import operator
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple, TypeAlias

from sqlalchemy import ColumnElement, case, delete, func, select, update

from data.engine.database import put
from data.engine.transaction import Db
from data.members import aliases
from data.models.club import ALL_TIME, EVERY_GAME, FIRST_MONTH, WEEKS, Measure, Periods
from data.schema import takings

NOBODY = 0  # in place of a rival who erased their data before the game ended

Pair: TypeAlias = tuple[int, int]  # a member and a rival
Takings: TypeAlias = Mapping[Measure, Mapping[Pair, float]]


class Span(NamedTuple):
    """The place of one member in one ranking."""

    user_id: int
    game: str
    period: int
    measure: str


class _Source(NamedTuple):
    rival: str
    amount: float
    best: float


async def recognise(db: Db, guild_id: int, user_ids: Collection[int]) -> None:
    """Those who are back after an erasure are again the rivals that they were to the others."""
    for rival_id in user_ids:
        if (alias := await aliases.find(db, rival_id)) is None:
            return
        back = update(takings).filter_by(guild_id=guild_id, rival=alias)
        await db.execute(back.where(takings.c.user_id.in_(user_ids)).values(rival=str(rival_id)))


async def hide(db: Db, rival_id: int, alias: str, current: Periods) -> None:
    """Of a rival who erases their data, keep only the gains that still limit somebody."""
    theirs = takings.c.rival == str(rival_id)
    spent = (takings.c.amount <= 0) | takings.c.period.between(WEEKS[0], current.week - 1)
    spent |= takings.c.period.between(FIRST_MONTH, current.month - 1)
    await db.execute(delete(takings).where(theirs, spent))
    await db.execute(update(takings).where(theirs).values(rival=alias))


async def points(db: Db, guild_id: int, game: str, user_ids: Collection[int]) -> dict[Pair, float]:
    """The rating points, net and of all time, that these members have won from one another."""
    query = (
        select(takings.c.user_id, takings.c.rival, takings.c.amount)
        .filter_by(guild_id=guild_id, period=ALL_TIME, game=game, measure=Measure.POINTS)
        .where(takings.c.user_id.in_(user_ids))
        .where(takings.c.rival.in_([str(each) for each in (*user_ids, NOBODY)]))
    )
    return {(row.user_id, int(row.rival)): row.amount for row in await db.execute(query)}


async def add(
    db: Db, guild_id: int, game: str, periods: Periods, won: Takings, known: Takings
) -> dict[Span, int]:
    """Add one game, and return the surplus of its members in the rankings that it changes.

    `known` is what an earlier call gave for the same game, while it was under way.
    """
    changes = [
        (measure, pair, amounts.get(pair, 0) - before.get(pair, 0), max(amounts.get(pair, 0), 0))
        for measure, amounts in won.items()
        for before in [known.get(measure, {})]
        for pair in sorted({*amounts, *before})
    ]
    rows = [
        {"guild_id": guild_id, "user_id": user_id, "period": when, "game": at, "measure": measure}
        | {"rival": str(rival_id), "amount": amount, "best": best}
        for measure, (user_id, rival_id), amount, best in changes
        if amount
        for at, when in _spans(measure, game, periods)
    ]
    if not rows:
        return {}
    await put(db, takings, *rows, amount=operator.add, best=_greater)
    sources = await _main_sources(
        db,
        takings.c.guild_id == guild_id,
        takings.c.user_id.in_({user_id for _, (user_id, _), *_ in changes}),
        takings.c.period.in_(periods),
        takings.c.game.in_((game, EVERY_GAME)),
    )
    return {span: _surplus(found) for span, found in sources.items()}


def _greater(old: ColumnElement[float], new: ColumnElement[float]) -> ColumnElement[float]:
    return case((new > old, new), else_=old)


def _spans(measure: Measure, game: str, periods: Periods) -> Iterable[tuple[str, int]]:
    games = {Measure.POINTS: (game,), Measure.WINS: (EVERY_GAME,)}.get(measure, (game, EVERY_GAME))
    return ((each, when) for each in games for when in periods)


async def _main_sources(db: Db, *wanted: ColumnElement[bool]) -> dict[Span, list[_Source]]:
    """In each span, `NOBODY` if they are there, then at least the best two rivals in order."""
    span = [takings.c[name] for name in Span._fields]
    order = (takings.c.rival != str(NOBODY), takings.c.amount.desc(), takings.c.best.desc())
    place = func.row_number().over(partition_by=span, order_by=order).label("place")
    placed = select(*span, *takings.c[_Source._fields], place).where(*wanted).subquery()
    found = defaultdict(list)
    for row in await db.execute(select(placed).where(placed.c.place <= 3).order_by(placed.c.place)):
        found[Span(*row[: len(span)])].append(_Source(row.rival, row.amount, row.best))
    return found


def _surplus(sources: list[_Source]) -> int:
    """What the best rival gave beyond the next best and their own best game."""
    gains = [each for each in sources if each.amount > 0]
    if not gains:
        return 0
    # A seat with no name may well have been the best rival's.
    split = 2 if gains[0].rival == str(NOBODY) else 1
    first, others = gains[:split], gains[split:]
    allowed = max(each.best for each in first) + (others[0].amount if others else 0)
    return max(0, round(sum(each.amount for each in first) - allowed))
