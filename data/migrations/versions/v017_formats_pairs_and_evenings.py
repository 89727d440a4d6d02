"""Formats, pairs and evenings"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "017"
down_revision = "016"

# With no default, a column may be null.
_COLUMNS: dict[str, list[tuple[str, Any, str | None]]] = {
    "entrants": [
        ("ticket", sa.Integer, "0"),
        ("partner", sa.Integer, None),
        ("side", sa.Integer, None),
        ("rung", sa.Integer, None),
        ("misses", sa.Integer, "0"),
        ("notice", sa.Text, ""),
        ("vote", sa.Text, ""),
    ],
    "tournaments": [
        ("seats", sa.Integer, "2"),
        ("partners", sa.Text, ""),
        ("rounds", sa.Integer, "0"),
        ("starts_at", sa.Double, None),
        ("idle_since", sa.Double, None),
        ("season", sa.Integer, "1"),
        ("follows", sa.Text, None),
        ("programme", sa.JSON, "[]"),
    ],
}


def upgrade() -> None:
    for table, columns in _COLUMNS.items():
        for name, kind, default in columns:
            column = sa.Column(name, kind, server_default=default, nullable=default is None)
            op.add_column(table, column)
    op.execute("UPDATE entrants SET ticket = number")
    tournaments = sa.table("tournaments", sa.column("id"), sa.column("pairings", sa.JSON))
    entrants = sa.table("entrants", *map(sa.column, ("tournament_id", "number", "side")))
    for key, pairings in op.get_bind().execute(sa.select(tournaments)).all():
        if pairings:
            ranked = [_ranked(**pairing) for pairing in pairings]
            op.get_bind().execute(tournaments.update().filter_by(id=key).values(pairings=ranked))
            theirs = entrants.update().filter_by(tournament_id=key)
            op.get_bind().execute(theirs.values(side=entrants.c.number))


def _ranked(winner: int | None, **pairing: Any) -> dict[str, Any]:  # noqa: ANN401
    """A winner becomes a rank for each side."""
    sides, verdict = pairing["sides"], pairing["verdict"]
    present = [side for side in sides if side is not None]
    first = present if verdict == "drawn" else [side for side in present if side == winner]
    return pairing | {
        "ranks": [1 if side in first else 2 for side in sides] if verdict else [],
        "absent": [side for side in present if side != winner and verdict == "forfeit"],
        "begun": verdict in ("won", "drawn") or pairing["draws"] > 0,
    }
