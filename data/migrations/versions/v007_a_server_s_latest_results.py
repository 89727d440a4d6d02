"""A server's latest results"""

from alembic import op

revision = "007"
down_revision = "006"


def upgrade() -> None:
    op.create_index("ix_results_guild_id_ended_at", "results", ["guild_id", "ended_at"])
