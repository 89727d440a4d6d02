"""Bans, blocks and a server's channels, as they keep a member from a table or an event."""

from collections.abc import Collection

from bot.tables.snapshot import Person
from data.club import bans
from data.engine.database import Db
from data.members import blocks, settings
from data.models.moderation import FOR_GOOD
from data.models.settings import Server
from data.models.tables import Place
from games.core import Quoted, Refusal


class Banned(Refusal):
    def __init__(self, until: float) -> None:
        key = "tables.banned_for_good" if until >= FOR_GOOD else "tables.banned"
        super().__init__(key, until=str(int(until)))


async def check_not_banned(
    db: Db, guild_ids: Collection[int | None], user_id: int, now: float
) -> None:
    if until := await bans.until(db, guild_ids, user_id, now):
        raise Banned(until)


async def check_invitation(
    db: Db, guild_id: int | None, host_id: int, guest: Person, now: float
) -> None:
    """One refusal serves for every cause, so that the host cannot tell a block or a ban by it."""
    if (
        not (await settings.load_member(db, guest.id)).challenges
        or await blocks.apart(db, host_id, [guest.id])
        or await bans.until(db, [guild_id], guest.id, now)
    ):
        raise Refusal("tables.takes_no_challenges", who=Quoted(guest.name))


def check_place(place: Place, server: Server) -> None:
    if not place.among(server.channels):
        channels = tuple(f"<#{channel}>" for channel in server.channels)
        raise Refusal("tables.elsewhere", channels=channels)
