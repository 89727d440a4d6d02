"""Moderators and erasures, without Discord."""

from unittest.mock import AsyncMock

from bot.club.moderation import Moderation
from bot.members import privacy
from bot.tables.snapshot import Person
from tests.support.hall import GUILD

EMMA = Person(2**60, "Emma", oversees=GUILD)


def moderator(hall):
    return Moderation(hall.store, hall.services.rosters, GUILD, EMMA)


async def erase(hall, person):
    stores = hall.services.members, hall.store, hall.services.tournaments
    await privacy.erase(*stores, person.id, AsyncMock())
