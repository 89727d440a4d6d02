"""Fair clocks and terms"""

import sqlalchemy as sa
from alembic import op

revision = "002"
down_revision = "001"


def upgrade() -> None:
    with op.batch_alter_table("tables", schema=None) as batch_op:
        batch_op.add_column(
            sa.Column("paused_for", sa.Double(), server_default="0", nullable=False)
        )
        batch_op.add_column(sa.Column("held_at", sa.Double(), nullable=True))
        batch_op.add_column(sa.Column("held_for", sa.Double(), server_default="0", nullable=False))
        batch_op.add_column(
            sa.Column("turn_version", sa.Integer(), server_default="0", nullable=False)
        )
        batch_op.add_column(
            sa.Column("shown_version", sa.Integer(), server_default="0", nullable=False)
        )
        batch_op.add_column(
            sa.Column("amended", sa.Boolean(), server_default=sa.false(), nullable=False)
        )
        batch_op.add_column(sa.Column("day", sa.Integer(), nullable=True))

    with op.batch_alter_table("players", schema=None) as batch_op:
        batch_op.add_column(sa.Column("roles", sa.JSON(none_as_null=True), nullable=True))
        batch_op.add_column(sa.Column("exit_reason", sa.Text(), server_default="", nullable=False))

    with op.batch_alter_table("transfers", schema=None) as batch_op:
        batch_op.add_column(sa.Column("contest", sa.Text(), nullable=True))
