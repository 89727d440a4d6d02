"""Guests, codes and seats taken over"""

import sqlalchemy as sa
from alembic import op

revision = "013"
down_revision = "012"


def upgrade() -> None:
    with op.batch_alter_table("displays", schema=None) as batch_op:
        batch_op.add_column(sa.Column("language", sa.Text(), nullable=True))

    with op.batch_alter_table("players", schema=None) as batch_op:
        batch_op.add_column(sa.Column("origin", sa.BigInteger(), nullable=True))
        batch_op.add_column(
            sa.Column("offers_seat", sa.Boolean(), server_default=sa.false(), nullable=False)
        )
        batch_op.add_column(sa.Column("took_over", sa.Integer(), nullable=True))

    with op.batch_alter_table("servers", schema=None) as batch_op:
        batch_op.add_column(
            sa.Column("guests", sa.Boolean(), server_default=sa.true(), nullable=False)
        )

    with op.batch_alter_table("tables", schema=None) as batch_op:
        batch_op.add_column(sa.Column("code", sa.Text(), nullable=True))
        batch_op.add_column(sa.Column("code_until", sa.Double(), nullable=True))
        batch_op.add_column(sa.Column("claimant_id", sa.BigInteger(), nullable=True))
        batch_op.add_column(sa.Column("claim", sa.JSON(none_as_null=True), nullable=True))
        batch_op.create_index(batch_op.f("ix_tables_claimant_id"), ["claimant_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_tables_code"), ["code"], unique=True)
