"""Each server's puzzles of the day, and its members' attempts at them."""

from typing import NamedTuple

from sqlalchemy import insert, select

from data.engine.database import Db, insert_into
from data.models.events import Attempt
from data.schema import attempts, players, puzzles, results, tables


class Puzzle(NamedTuple):
    guild_id: int
    day: int
    game: str


async def settle_seed(db: Db, puzzle: Puzzle, fresh: str) -> str:
    """The puzzle's seed: `fresh` if it has none yet. It is locked until the transaction ends."""
    new = insert_into(db, puzzles).values(**puzzle._asdict(), seed=fresh)
    await db.execute(new.on_conflict_do_nothing())
    query = select(puzzles.c.seed).filter_by(**puzzle._asdict())
    return str(await db.scalar(query.with_for_update()))


async def add_attempt(db: Db, puzzle: Puzzle, user_id: int, table_id: str) -> None:
    new = insert(attempts).values(**puzzle._asdict(), user_id=user_id, table_id=table_id)
    await db.execute(new)


async def attempt_of(db: Db, puzzle: Puzzle, user_id: int) -> str | None:
    query = select(attempts.c.table_id).filter_by(**puzzle._asdict(), user_id=user_id)
    return (await db.execute(query)).scalar()


async def all_attempts(db: Db, puzzle: Puzzle) -> list[Attempt]:
    query = (
        select(attempts.c.table_id, attempts.c.user_id)
        .filter_by(**puzzle._asdict())
        .add_columns(players.c.name, tables.c.opened_at)
        .add_columns(results.c.won, results.c.score, results.c.ended_at)
        .join(tables, tables.c.id == attempts.c.table_id)
        .join(players, players.c.table_id == attempts.c.table_id)
        .outerjoin(results, results.c.table_id == attempts.c.table_id)
    )
    return [Attempt(*row) for row in await db.execute(query)]


async def attempts_running(db: Db, guild_id: int, user_id: int) -> list[str]:
    query = select(players.c.table_id).filter_by(user_id=user_id, running=True)
    theirs = query.join(attempts, attempts.c.table_id == players.c.table_id)
    return list(await db.scalars(theirs.where(attempts.c.guild_id == guild_id)))
