"""Lines for a server's record, which its moderators read."""

from bot.tables.snapshot import Person, TableTransaction
from data.club import acts
from data.engine.transaction import Db
from data.models.moderation import Act, Deed
from data.models.tables import Player


async def record(
    db: Db,
    guild_id: int,
    now: float,
    by: Person,
    deed: Deed,
    member: Person | None = None,
    reason: str = "",
    **facts: object,
) -> None:
    """In the transaction of the act itself."""
    member_id, name = (member.id, member.name) if member else (None, "")
    await acts.add(db, Act(guild_id, now, deed, by.id, by.name, member_id, name, reason, facts))


async def record_in_lobby(
    tx: TableTransaction, by: Person, deed: Deed, removed: Player | None = None
) -> None:
    """Unless it is their own lobby. The act is about whoever was `removed`, or else the opener."""
    table = (tx.before or tx).table
    if table.club_id and by.id != table.opener_id:
        player = removed or next(p for p in table.players if p.user_id == table.opener_id)
        # A server's record keeps nothing of a guest.
        member = Person(player.user_id or 0, player.name) if player.origin is None else None
        await record(tx.db, table.club_id, tx.now, by, deed, member, game=table.game)
