"""Casino sittings"""

import sqlalchemy as sa
from alembic import op

revision = "016"
down_revision = "015"


def upgrade() -> None:
    for name, kind, default in (
        ("counted", sa.BigInteger, "0"),
        ("engaged", sa.Boolean, sa.false()),
    ):
        op.add_column("players", sa.Column(name, kind, server_default=default, nullable=False))
    # The first tick then counts the sittings that are under way.
    tables = sa.table("tables", *map(sa.column, ("status", "window", "due_at", "active_at")))
    sitting = tables.c.status == "playing", tables.c.window.is_not(None)
    op.execute(tables.update().where(*sitting).values(due_at=tables.c.active_at))
