"""Alembic's entry point. The caller hands it a connection, already in a transaction."""

from typing import Literal

from alembic import context

from data.schema import AnyText, metadata


def _render(_kind: str, item: object, _context: object) -> str | Literal[False]:
    """A migration imports nothing of `data`, which will change after it is written."""
    return "sa.Text()" if isinstance(item, AnyText) else False


context.configure(
    context.config.attributes["connection"],
    target_metadata=metadata,
    render_as_batch=True,
    render_item=_render,
)
context.run_migrations()
