"""Vacancies and wishes"""

import sqlalchemy as sa
from alembic import op

revision = "015"
down_revision = "014"


def upgrade() -> None:
    op.create_table(
        "wishes",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("game", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("until", sa.Double(), autoincrement=False, nullable=False),
        sa.Column("next_at", sa.Double(), autoincrement=False, nullable=False),
        sa.PrimaryKeyConstraint("user_id", "guild_id", "game", name=op.f("pk_wishes")),
    )
    with op.batch_alter_table("wishes", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_wishes_guild_id_game_next_at"),
            ["guild_id", "game", "next_at"],
            unique=False,
        )
        batch_op.create_index(
            batch_op.f("ix_wishes_guild_id_until"), ["guild_id", "until"], unique=False
        )

    op.create_table(
        "vacancies",
        sa.Column("table_id", sa.Text(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("channel_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("game", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("pace", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("across", sa.Boolean(), autoincrement=False, nullable=False),
        sa.Column("until", sa.Double(), autoincrement=False, nullable=False),
        sa.ForeignKeyConstraint(
            ["table_id"], ["tables.id"], name=op.f("fk_vacancies_table_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("table_id", name=op.f("pk_vacancies")),
    )
    with op.batch_alter_table("vacancies", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_vacancies_across_game_pace_until"),
            ["across", "game", "pace", "until"],
            unique=False,
        )
        batch_op.create_index(
            batch_op.f("ix_vacancies_across_game_until"), ["across", "game", "until"], unique=False
        )
        batch_op.create_index(
            batch_op.f("ix_vacancies_guild_id_game_until"),
            ["guild_id", "game", "until"],
            unique=False,
        )
        batch_op.create_index(
            batch_op.f("ix_vacancies_guild_id_until"), ["guild_id", "until"], unique=False
        )

        batch_op.create_index(
            batch_op.f("ix_vacancies_guild_id_game_pace_until"),
            ["guild_id", "game", "pace", "until"],
            unique=False,
        )

    op.add_column("players", sa.Column("seen_at", sa.Double(), nullable=True))

    with op.batch_alter_table("servers", schema=None) as batch_op:
        batch_op.add_column(
            sa.Column("across", sa.Boolean(), nullable=False, server_default=sa.false())
        )

    with op.batch_alter_table("tables", schema=None) as batch_op:
        batch_op.add_column(
            sa.Column("across", sa.Boolean(), nullable=False, server_default=sa.false())
        )
