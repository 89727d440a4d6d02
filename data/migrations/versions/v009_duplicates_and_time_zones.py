"""Duplicates and time zones"""

import sqlalchemy as sa
from alembic import op

revision = "009"
down_revision = "008"


def upgrade() -> None:
    _create_duplicates()
    for name in ("deal", "deals"):
        op.add_column("tables", sa.Column(name, sa.Integer(), server_default="0", nullable=False))
    op.add_column("servers", sa.Column("results_channel", sa.BigInteger()))
    op.add_column("servers", sa.Column("zone", sa.Text(), server_default="UTC", nullable=False))
    op.add_column("servers", sa.Column("zone_changed", sa.JSON(none_as_null=True)))
    op.add_column("attempts", sa.Column("duplicate_id", sa.Text()))
    op.add_column("attempts", sa.Column("deal", sa.Integer(), server_default="1", nullable=False))
    op.add_column("attempts", sa.Column("ended_at", sa.Double()))
    op.add_column("attempts", sa.Column("score", sa.Integer()))
    _carry_puzzles_over()
    op.drop_table("puzzles")
    with op.batch_alter_table("attempts") as batch:
        batch.drop_constraint(op.f("uq_attempts_guild_id_day_game_user_id"), type_="unique")
        for name in ("guild_id", "day", "game"):
            batch.drop_column(name)
        batch.alter_column("duplicate_id", nullable=False)
        batch.create_unique_constraint(
            op.f("uq_attempts_duplicate_id_user_id_deal"), ["duplicate_id", "user_id", "deal"]
        )
        batch.create_foreign_key(
            op.f("fk_attempts_duplicate_id"),
            "duplicates",
            ["duplicate_id"],
            ["id"],
            ondelete="CASCADE",
        )


def _create_duplicates() -> None:
    op.create_table(
        "duplicates",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("options", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("players", sa.Integer(), nullable=False),
        sa.Column("deals", sa.Integer(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("seed", sa.Text(), nullable=False),
        sa.Column("opened_at", sa.Double(), nullable=False),
        sa.Column("closes_at", sa.Double(), nullable=False),
        sa.Column("day", sa.Integer()),
        sa.Column("channel_id", sa.BigInteger()),
        sa.Column("opener_id", sa.BigInteger()),
        sa.Column("guest_id", sa.BigInteger()),
        sa.Column("private", sa.Boolean(), nullable=False),
        sa.Column("revealed", sa.Boolean(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.Double()),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_duplicates")),
        sa.UniqueConstraint(
            "guild_id", "day", "game", name=op.f("uq_duplicates_guild_id_day_game")
        ),
    )
    for columns in (["due_at"], ["guest_id"], ["opener_id"], ["guild_id", "closes_at"]):
        op.create_index(op.f(f"ix_duplicates_{'_'.join(columns)}"), "duplicates", columns)
    op.create_table(
        "duplicate_posts",
        sa.Column("duplicate_id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("reader", sa.BigInteger(), nullable=False),
        sa.Column("channel_id", sa.BigInteger()),
        sa.Column("message_id", sa.BigInteger()),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("sent_at", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(
            ["duplicate_id"],
            ["duplicates.id"],
            name=op.f("fk_duplicate_posts_duplicate_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("duplicate_id", "kind", "reader", name=op.f("pk_duplicate_posts")),
    )
    op.create_index(op.f("ix_duplicate_posts_reader"), "duplicate_posts", ["reader"])


def _carry_puzzles_over() -> None:
    """Each becomes a duplicate of one deal, with the id, seed and options of one of its tables."""
    op.execute(
        """
        INSERT INTO duplicates (
            id, guild_id, game, options, revision, players, deals, language, seed, opened_at,
            closes_at, day, private, revealed, version, failures
        )
        SELECT id, guild_id, tables.game, options, 1, 1, 1, language, seed, opened_at,
            sealed_until, tried.day, FALSE, FALSE, 0, 0
        FROM (
            SELECT guild_id, day, min(table_id) AS table_id FROM attempts
            GROUP BY guild_id, day, game
        ) AS tried JOIN tables ON id = table_id
        """
    )
    op.execute(
        """
        UPDATE attempts SET
            duplicate_id = (
                SELECT id FROM duplicates
                WHERE (guild_id, day, game) = (attempts.guild_id, attempts.day, attempts.game)
            ),
            ended_at = (
                SELECT coalesce(max(results.ended_at), max(active_at))
                FROM tables LEFT JOIN results ON results.table_id = id
                WHERE id = attempts.table_id AND status <> 'playing'
            ),
            score = (
                SELECT score FROM results JOIN tables ON id = results.table_id
                WHERE id = attempts.table_id AND won AND results.ended_at < sealed_until
            )
        """
    )
    op.execute(
        """
        UPDATE tables SET kind = 'daily', deal = 1, deals = 1,
            event_id = (SELECT duplicate_id FROM attempts WHERE table_id = tables.id)
        WHERE kind = 'puzzle'
        """
    )
