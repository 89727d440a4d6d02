"""What is won from each rival"""

import sqlalchemy as sa
from alembic import op

revision = "003"
down_revision = "002"


def upgrade() -> None:
    op.create_table(
        "takings",
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("week", sa.Integer(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("measure", sa.Text(), nullable=False),
        sa.Column("rival", sa.Text(), nullable=False),
        sa.Column("amount", sa.Double(), nullable=False),
        sa.Column("best", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint(
            "user_id", "guild_id", "week", "game", "measure", "rival", name=op.f("pk_takings")
        ),
    )
    with op.batch_alter_table("takings", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_takings_guild_id"), ["guild_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_takings_rival"), ["rival"], unique=False)

    with op.batch_alter_table("standings", schema=None) as batch_op:
        batch_op.add_column(
            sa.Column("surplus_points", sa.Integer(), server_default="0", nullable=False)
        )
        batch_op.add_column(
            sa.Column("surplus_rated_wins", sa.Integer(), server_default="0", nullable=False)
        )
        batch_op.add_column(
            sa.Column("surplus_jetons", sa.BigInteger(), server_default="0", nullable=False)
        )
