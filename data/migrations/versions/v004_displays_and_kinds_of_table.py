"""Displays and kinds of table"""

import sqlalchemy as sa
from alembic import op

revision = "004"
down_revision = "003"


def upgrade() -> None:
    op.create_table(
        "displays",
        sa.Column("table_id", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=True),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("parent_id", sa.BigInteger(), nullable=True),
        sa.Column("reader", sa.BigInteger(), nullable=True),
        sa.Column("transport", sa.Text(), nullable=False),
        sa.Column("opened_at", sa.Double(), nullable=False),
        sa.Column("busy_channel", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(
            ["table_id"], ["tables.id"], name=op.f("fk_displays_table_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("table_id", "number", name=op.f("pk_displays")),
        sa.UniqueConstraint("busy_channel", name=op.f("uq_displays_busy_channel")),
    )
    for columns in (["reader"], ["channel_id", "opened_at"], ["guild_id", "busy_channel"]):
        op.create_index(op.f(f"ix_displays_{'_'.join(columns)}"), "displays", columns)
    # A table in a DM, or a daily puzzle, showed its one member's seat. 0 is nobody.
    op.execute(
        """
        INSERT INTO displays (
            table_id, number, guild_id, channel_id, parent_id, reader, transport, opened_at,
            busy_channel
        )
        SELECT id, 0, guild_id, channel_id, parent_id,
            CASE WHEN guild_id IS NULL OR sealed_until IS NOT NULL THEN
                (SELECT coalesce(max(user_id), 0) FROM players WHERE table_id = tables.id)
            END,
            CASE WHEN sealed_until IS NULL THEN 'channel' ELSE 'tokens' END,
            opened_at, busy_channel
        FROM tables
        """
    )
    op.add_column("players", sa.Column("display", sa.Integer(), server_default="0", nullable=False))
    op.add_column("tables", sa.Column("kind", sa.Text()))
    op.add_column("tables", sa.Column("shard_key", sa.BigInteger()))
    op.execute(
        """
        UPDATE tables SET shard_key = coalesce(guild_id, 0), kind = CASE
            WHEN tournament IS NOT NULL THEN 'match'
            WHEN sealed_until IS NOT NULL THEN 'puzzle'
            ELSE 'friendly'
        END
        """
    )
    with op.batch_alter_table("tables") as batch:
        batch.drop_index(op.f("ix_tables_guild_id_status"))
        batch.drop_index(op.f("ix_tables_channel_id_opened_at"))
        batch.drop_constraint(op.f("uq_tables_busy_channel"), type_="unique")
        for name in ("channel_id", "parent_id", "busy_channel"):
            batch.drop_column(name)
        batch.alter_column("guild_id", new_column_name="club_id")
        batch.alter_column("tournament", new_column_name="event_id")
        batch.alter_column("kind", nullable=False)
        batch.alter_column("shard_key", nullable=False)
    op.create_index(op.f("ix_tables_club_id_status"), "tables", ["club_id", "status"])
