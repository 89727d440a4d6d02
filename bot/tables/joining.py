"""Taking up an invitation: a seat at another's table, and room for its board."""

from typing import NamedTuple

from bot.tables.lobby import codes
from bot.tables.opening import NeedsRoom, Request
from bot.tables.snapshot import Person, TableSnapshot
from bot.tables.store import TableStore
from data.models.tables import Place
from data.tables import tables


class Invited(NamedTuple):
    """What a member brings to take a seat by a code."""

    table_id: str
    code: str
    seen: str | None  # the terms, if they were shown any


async def take_up(
    store: TableStore,
    place: Place,
    person: Person,
    invited: Invited,
    request: Request,
    *,
    may_move: bool = False,
) -> TableSnapshot:
    """It raises `NeedsRoom` wherever `open_table` would for a new table."""
    async with store.changing(invited.table_id) as tx:
        new = place.guild_id is not None and not tx.table.display_in(place.channel_id)
        busy = await tables.in_channel(tx.db, place.channel_id) if new else None
        moving = busy or (new and may_move and tx.pace.over_days)
        # The seat is tried in the thread to come, so that none is made for a member who is refused.
        at = (
            Place(place.guild_id, -person.id, place.parent_id or place.channel_id)
            if moving
            else place
        )
        await codes.take_up(tx, person, invited.code, at, invited.seen, private=request.private)
        if moving:
            raise NeedsRoom(busy, tx.table.language_of(tx.table.displays[-1]))
    return tx
