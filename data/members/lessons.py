"""How far members have got in each game's lesson."""

from sqlalchemy import exists, select

from data.engine.database import put
from data.engine.transaction import Db
from data.models.lessons import Progress
from data.schema import lessons, results


async def load(db: Db, user_id: int, game: str) -> Progress | None:
    query = select(lessons).filter_by(user_id=user_id, game=game)
    row = (await db.execute(query)).mappings().first()
    return Progress(**row) if row else None


async def save(db: Db, progress: Progress) -> None:
    await put(db, lessons, vars(progress))


async def learnt(db: Db, user_id: int) -> list[str]:
    """The games, the latest first."""
    theirs = select(lessons.c.game).filter_by(user_id=user_id)
    done = theirs.where(lessons.c.learnt_at.is_not(None))
    return list(await db.scalars(done.order_by(lessons.c.learnt_at.desc(), lessons.c.game)))


async def has_played(db: Db, user_id: int, game: str) -> bool:
    played = exists().where(results.c.user_id == user_id, results.c.game == game)
    return bool(await db.scalar(select(played)))
