"""What each click on a server asks: who is banned, an organiser, back after leaving, or titled?"""

from collections.abc import Collection
from dataclasses import dataclass

from cachetools import TTLCache

from bot.core.cache import CachedStore
from bot.core.calendar import MINUTE
from bot.core.storage import Storage
from data.club import bans, presence, titles
from data.engine.transaction import Db
from data.members import aliases, settings
from data.models.honours import Title

CACHED_SERVERS = 5000
# A server's clicks and its moderators' acts reach the same process, but for a moment at a handover.
CACHED_FOR = 5 * MINUTE


@dataclass(frozen=True)
class Roster:
    bans: dict[str, float]  # their ends, by id or alias
    alias_key: str | None
    organiser_role: int | None
    gone: set[int]
    titles: dict[int, Title]  # those that are worn, by member

    def banned_until(self, user_id: int, now: float) -> float | None:
        keys = aliases.keys_under(self.alias_key, user_id) if self.bans else ()
        return next((end for key in keys if (end := self.bans.get(key, 0)) > now), None)

    def organises(self, roles: Collection[int]) -> bool:
        return self.organiser_role in roles


class RosterStore(CachedStore[Roster]):
    def __init__(self, storage: Storage) -> None:
        super().__init__(storage, "server", TTLCache(CACHED_SERVERS, CACHED_FOR))

    async def get(self, guild_id: int) -> Roster:
        known = self._known.get(guild_id)
        return known or (await self._keep(self.storage.read(_load, guild_id)))[guild_id]

    async def note_presence(self, guild_id: int, present: dict[int, bool]) -> None:
        async with self.changing(guild_id) as db:
            await presence.note(db, guild_id, present, self.storage.clock())


async def _load(db: Db, guild_id: int) -> dict[int, Roster]:
    ends = await bans.ends(db, guild_id)
    key = await aliases.key(db) if ends else None
    role = (await settings.load_server(db, guild_id)).organiser_role
    gone, worn = await presence.gone(db, guild_id), await titles.worn(db, guild_id)
    return {guild_id: Roster(ends, key, role, gone, worn)}
