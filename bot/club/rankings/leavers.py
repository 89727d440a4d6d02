"""Rankings without those who have left the server.

Discord announces a departure only under a privileged intent, but answers for one member at a time.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeAlias
from weakref import WeakValueDictionary

from bot.club.rosters import RosterStore
from bot.core.calendar import DAY, MINUTE
from data.club import presence
from data.models.club import Ranking

LISTED_EVERY = 10 * MINUTE  # how often a member whom a ranking names is asked after
OTHERS_EVERY, OTHERS_AT_ONCE = DAY, 5  # the rest, who are lower down or have left
MOST_QUESTIONS = 35  # for one ranking

IsMember: TypeAlias = Callable[[int], Awaitable[bool | None]]  # None: Discord does not say

_ASKING: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()  # by server


async def left_out(
    rosters: RosterStore, guild_id: int, rank: Callable[[], Awaitable[Ranking]], is_member: IsMember
) -> Ranking:
    """`rank` is run again for as long as the answers change it."""
    storage, room = rosters.storage, MOST_QUESTIONS
    async with _ASKING.setdefault(guild_id, asyncio.Lock()):
        found, now = await rank(), storage.clock()
        due = await storage.read(
            presence.longest_unseen, guild_id, OTHERS_AT_ONCE, now, OTHERS_EVERY
        )
        while room:
            listed, now = [each.user_id for each in found.top], storage.clock()
            due += await storage.read(presence.unseen, guild_id, listed, now, LISTED_EVERY)
            asked = list(dict.fromkeys(due))[:room]
            answers = zip(asked, await asyncio.gather(*map(is_member, asked)), strict=True)
            present = {user_id: there for user_id, there in answers if there is not None}
            if not present:
                break
            gone = (await rosters.get(guild_id)).gone
            await rosters.note_presence(guild_id, present)
            if all(there != (user_id in gone) for user_id, there in present.items()):
                break
            found, room, due = await rank(), room - len(asked), []
    return found
