"""Check-ins and private threads"""

import sqlalchemy as sa
from alembic import op

revision = "005"
down_revision = "004"


def upgrade() -> None:
    op.add_column("tables", sa.Column("private", sa.Boolean(), nullable=True))
    # Whether a thread is private was not noted.
    op.execute(
        "UPDATE tables SET private = FALSE"
        " WHERE id NOT IN (SELECT table_id FROM displays WHERE parent_id IS NOT NULL)"
    )
    op.add_column(
        "entrants", sa.Column("checked_in", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    # Who has played in a tournament that has begun was not noted, so its pool stays as shown.
    op.execute(
        "UPDATE entrants SET checked_in = TRUE"
        " WHERE tournament_id IN (SELECT id FROM tournaments WHERE status <> 'lobby')"
    )
