"""Options fitted to the pace"""

import sqlalchemy as sa
from alembic import op

revision = "010"
down_revision = "009"


def upgrade() -> None:
    op.add_column("tables", sa.Column("fitted", sa.JSON(none_as_null=True), nullable=True))
