"""Whom a new message notifies. None wakes a member."""

from collections.abc import Collection

from bot.chat.messages.message import Mentions
from bot.members.store import MemberStore
from bot.tables.clocks import quiet_hours


async def mentions_for(store: MemberStore, user_ids: Collection[int]) -> Mentions:
    """For those who are not in their quiet hours or on holiday."""
    members, now = await store.get(user_ids), store.storage.clock()
    resting = tuple(each for each in user_ids if quiet_hours.is_resting(members[each], now))
    awake = tuple(each for each in user_ids if each not in resting)
    # Discord silences a message for all its readers or for none.
    return Mentions(awake, spared=resting) if awake else Mentions(resting, silent=bool(resting))
