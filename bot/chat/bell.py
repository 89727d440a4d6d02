"""Whom a new message notifies. No ping is sent without a `Bell`, and none wakes a member."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.tables import rest
from bot.tables.house import House


@dataclass(frozen=True)
class Bell:
    """A `silent` mention leaves a badge to find later, with no sound and no push."""

    mentioned: tuple[int, ...] = ()
    silent: bool = False
    spared: tuple[int, ...] = ()  # at rest, and left out so that the others can be rung


NOBODY = Bell()
HUSHED = Bell(silent=True)


async def ring(house: House, user_ids: Collection[int]) -> Bell:
    """For those who are not in their quiet hours or on holiday."""
    members, now = await house.roster.get(user_ids), house.clock()
    resting = tuple(each for each in user_ids if rest.is_resting(members[each], now))
    awake = tuple(each for each in user_ids if each not in resting)
    # Discord silences a message for all its readers or for none.
    return Bell(awake, spared=resting) if awake else Bell(resting, silent=bool(resting))
