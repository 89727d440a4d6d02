"""A member's chosen zone"""

import sqlalchemy as sa
from alembic import op

revision = "019"
down_revision = "018"


def upgrade() -> None:
    op.add_column(
        "members", sa.Column("zone_chosen", sa.Boolean(), server_default=sa.false(), nullable=False)
    )
    # One form sets both, so whoever has quiet hours has given their zone.
    op.execute(
        "UPDATE members SET zone_chosen = TRUE WHERE zone <> 'Europe/Paris' OR quiet_hours > 0"
    )
