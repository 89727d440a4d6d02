"""Standing orders"""

import sqlalchemy as sa
from alembic import op

revision = "006"
down_revision = "005"


def upgrade() -> None:
    op.add_column("players", sa.Column("orders", sa.JSON(none_as_null=True), nullable=True))
