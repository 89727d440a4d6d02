"""Lessons"""

import sqlalchemy as sa
from alembic import op

revision = "012"
down_revision = "011"


def upgrade() -> None:
    op.create_table(
        "lessons",
        sa.Column("user_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("game", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("page", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("draft", sa.JSON(none_as_null=True), autoincrement=False, nullable=False),
        sa.Column("learnt_at", sa.Double(), autoincrement=False, nullable=True),
        sa.PrimaryKeyConstraint("user_id", "game", name=op.f("pk_lessons")),
    )
