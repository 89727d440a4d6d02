"""Check-ins and private threads"""

import sqlalchemy as sa
from alembic import op

revision = "005"
down_revision = "004"


def upgrade() -> None:
    for table, name in (("tables", "private"), ("entrants", "checked_in")):
        op.add_column(
            table, sa.Column(name, sa.Boolean(), server_default=sa.false(), nullable=False)
        )
    # Who has played in a tournament that has begun was not noted, so its pool stays as shown.
    op.execute(
        "UPDATE entrants SET checked_in = TRUE"
        " WHERE tournament_id IN (SELECT id FROM tournaments WHERE status <> 'lobby')"
    )
