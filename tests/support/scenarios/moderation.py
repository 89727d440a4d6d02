"""Moderators and erasures, without Discord."""

from unittest.mock import AsyncMock

from bot.chat.messages.custom_id import CustomId
from bot.club.moderation import Moderation
from bot.members import privacy
from bot.tables.snapshot import Person
from tests.support.hall import GUILD
from tests.support.world import said

EMMA = Person(2**60, "Emma", oversees=GUILD)


def moderator(hall):
    return Moderation(hall.store, hall.services.rosters, GUILD, EMMA)


async def erase(hall, person):
    stores = hall.services.members, hall.store, hall.services.tournaments
    await privacy.erase(*stores, person.id, AsyncMock())


async def record_of(world):
    """Its first page, as Alice reads it."""
    await world.alice.slash(world.channel, "admin show")
    return said(await world.press(world.alice, world.latest(world.alice), "record"))


async def let_in(manager, channel, outsiders):
    """On the stand-in: `nobody`, `guests` or `anyone`."""
    await (asked := manager.slash(channel, "admin show")).words()
    menu = str(CustomId("configure", argument="outsiders"))
    await manager.click(asked.original, menu, [outsiders]).words()
