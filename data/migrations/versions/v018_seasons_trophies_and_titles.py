"""Seasons, trophies and titles"""

from datetime import UTC, datetime, timedelta
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "018"
down_revision = "017"

_ID, _TEXT, _INT, _TIME = sa.BigInteger, sa.Text, sa.Integer, sa.Double

# A table whose jetons were only counters has no escrow.
_MONTH = """
    INSERT INTO standings (
        guild_id, game, period, user_id, games, wins, rated_games, rated_wins, jetons, points,
        curve, surplus_points, surplus_rated_wins, surplus_jetons
    )
    SELECT r.guild_id, {game}, {month}, r.user_id,
        SUM(CASE WHEN r.closed_early THEN 0 ELSE 1 END), SUM(CASE WHEN r.won THEN 1 ELSE 0 END),
        COUNT(p.rating_change), COUNT(CASE WHEN r.won THEN p.rating_change END),
        SUM(CASE WHEN a.id IS NULL THEN 0 ELSE r.jetons END), COALESCE(SUM(p.rating_change), 0),
        '[]', 0, 0, 0
    FROM results r
    JOIN players p ON p.table_id = r.table_id AND p.seat = r.seat
    LEFT JOIN accounts a ON a.guild_id = r.guild_id AND a.kind = 'escrow' AND a.owner = r.table_id
    WHERE r.ended_at >= :start AND r.ended_at < :end AND r.guild_id > 0 AND r.user_id IS NOT NULL
        AND (p.rating_change IS NOT NULL OR a.id IS NOT NULL)
    GROUP BY r.guild_id, r.user_id {more}
"""
_SEASONS = """
    INSERT INTO seasons (id, guild_id, month, version, due_at, failures)
    SELECT DISTINCT guild_id || '/{month}', guild_id, {month}, 1, {end}, 0
    FROM standings WHERE period = {month}
"""
_PODIUMS = """
    SELECT guild_id, contest, user_id, kind, game, at, place, among FROM (
        SELECT t.guild_id, t.id AS contest, e.user_id, t.format AS kind, t.game, t.opened_at AS at,
            e.place, e.withdrawn, COUNT(*) OVER (PARTITION BY t.id) AS among,
            MAX(e.place) OVER (PARTITION BY t.id) AS worst
        FROM tournaments t JOIN entrants e ON e.tournament_id = t.id WHERE t.status = 'over'
    ) placed
    WHERE place <= 3 AND place < worst AND among >= 3 AND NOT withdrawn AND EXISTS (
        SELECT 1 FROM regulars r WHERE r.guild_id = placed.guild_id AND r.user_id = placed.user_id
    )
"""


def upgrade() -> None:
    for table in ("standings", "takings"):
        op.execute(f"ALTER TABLE {table} RENAME COLUMN week TO period")
    op.drop_index("ix_standings_user_id_guild_id_week")
    _index("standings", "user_id", "guild_id", "period")
    seasons = _required(id=_TEXT, guild_id=_ID, month=_INT, version=_INT, failures=_INT)
    _create(
        "seasons", ["id"], *seasons, sa.Column("announced_at", _TIME), sa.Column("due_at", _TIME)
    )
    _index("seasons", "due_at")
    _index("seasons", "guild_id")
    trophy = _required(guild_id=_ID, contest=_TEXT, user_id=_ID, kind=_TEXT, game=_TEXT)
    trophy += _required(month=_INT, at=_TIME, place=_INT, among=_INT)
    trophies = _create("trophies", ["guild_id", "contest", "user_id"], *trophy)
    _index("trophies", "user_id", "guild_id")
    _create("titles", ["guild_id", "id"], *_required(guild_id=_ID, id=_TEXT, name=_TEXT, price=_ID))
    purchase = _required(guild_id=_ID, user_id=_ID, title=_TEXT, paid=_ID, worn=sa.Boolean)
    _create("purchases", ["guild_id", "user_id", "title"], *purchase)
    _index("purchases", "user_id")
    _count_past_months()
    for row in op.get_bind().execute(sa.text(_PODIUMS)).mappings().all():
        month = int(f"{datetime.fromtimestamp(row['at'], UTC):%Y%m}")
        op.execute(trophies.insert().values(**row, month=month))


def _count_past_months() -> None:
    """From the stored results, in UTC, which was every server's time. The tick then crowns them."""
    db, end = op.get_bind(), 0.0
    following = sa.text("SELECT MIN(ended_at) FROM results WHERE ended_at >= :end")
    while (at := db.scalar(following, {"end": end})) is not None:
        day = datetime.fromtimestamp(at, UTC)
        first = datetime(day.year, day.month, 1, tzinfo=UTC)
        month, end = f"{first:%Y%m}", (first + timedelta(31)).replace(day=1).timestamp()
        for game, more in (("''", ""), ("r.game", ", r.game")):
            totals = sa.text(_MONTH.format(game=game, month=month, more=more))
            db.execute(totals, {"start": first.timestamp(), "end": end})
        op.execute(_SEASONS.format(month=month, end=end))


def _required(**kinds: Any) -> list[sa.Column[Any]]:  # noqa: ANN401
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _create(name: str, key: list[str], *columns: sa.Column[Any]) -> sa.Table:
    return op.create_table(name, *columns, sa.PrimaryKeyConstraint(*key, name=f"pk_{name}"))


def _index(table: str, *columns: str) -> None:
    op.create_index("_".join(("ix", table, *columns)), table, list(columns))
