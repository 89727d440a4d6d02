"""Where a table is shown. It lasts as long as it has a display."""

from bot.tables.snapshot import TableTransaction
from data.engine.database import lock
from data.models.tables import Display, Place, Table
from data.tables import tables
from games.core import Refusal


async def add(
    tx: TableTransaction, place: Place, reader: int | None = None, language: str | None = None
) -> None:
    """A board for everyone in that place, or one seat's own view."""
    table = tx.table
    await lock(tx.db, f"channel/{place.channel_id}")
    taken = reader is None and await tables.in_channel(tx.db, place.channel_id)
    if taken or table.display_in(place.channel_id):
        raise Refusal("tables.busy")
    # A number is never used again: the posts and players of a lost display still bear it.
    number = max(table.version, table.displays[-1].number, *(p.display for p in table.players)) + 1
    stored = place._replace(category_id=None)
    table.displays += (Display(stored, reader, number=number, language=language),)


def drop_deserted(table: Table) -> None:
    """A table is shown away from its club's home only where someone sits."""
    sat_at = {player.display for player in table.players if player.user_id}
    kept = (d for d in table.displays if d.number in sat_at or (d.number, d.reader) == (0, None))
    table.displays = tuple(kept) or table.displays
