"""The members' avatars that pictures may show. They are in memory only, and within a budget."""

from typing import NamedTuple

from cachetools import TTLCache

from data.models.tables import Table
from render.core.avatars import Avatar
from render.kit import portraits

MOST_BYTES = 3_000_000
LIFE = 7 * 24 * 3600  # seconds since a member's last click
_UPKEEP = 600  # bytes that an entry takes besides its picture


class Wearer(NamedTuple):
    """A member may have another avatar on each server. One is shown only where it was seen."""

    guild_id: int | None
    user_id: int


class Known(NamedTuple):
    url: str | None  # None: they have no avatar of their own
    avatar: Avatar | None = None  # None: it has not come


def _weight(known: Known) -> int:
    return _UPKEEP + (len(known.avatar.jpeg) if known.avatar else 0)


KNOWN: TTLCache[Wearer, Known] = TTLCache(MOST_BYTES, LIFE, getsizeof=_weight)


def avatar_of(guild_id: int | None, user_id: int | None) -> Avatar | None:
    known = KNOWN.get(Wearer(guild_id, user_id)) if user_id else None
    return known.avatar if known else None


def avatars_at(table: Table) -> tuple[Avatar | None, ...]:
    """By seat. A table that is shared with another server carries names only."""
    servers = {table.club_id, *(each.place.guild_id for each in table.displays)} - {None}
    if len(servers) > 1 or table.has_guests:
        return ()
    guild_id = next(iter(servers), None)
    return tuple(avatar_of(guild_id, player.user_id) for player in table.players)


def forget(user_id: int) -> None:
    for wearer in [wearer for wearer in KNOWN if wearer.user_id == user_id]:
        KNOWN.pop(wearer, None)
    portraits.face.cache_clear()
