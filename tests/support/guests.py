"""What the tests of guests, seats and leaks share."""

import re

from sqlalchemy import select

from bot.members import privacy
from data import schema


async def erase(hall, person):
    async def shown(table_id):
        pass

    services = hall.services
    await privacy.erase(services.members, hall.store, services.tournaments, person.id, shown)


async def everything(hall):
    async with hall.storage.reading() as db:
        tables = schema.metadata.sorted_tables
        return repr([(await db.execute(select(each))).all() for each in tables])


async def press(wire, user, place, verb):
    """On the latest message there that has it."""
    message = next(each for each in reversed(place.seen_by(user)) if each.control(verb))
    await wire.settle(made := user.click(message, message.control(verb)))
    return made


def code_in(made):
    (message,) = (each for each in made.shown if each.control("uninvite"))
    assert message.reader is made.user
    return re.search(r"`(/.+)`", message.content)[1]
