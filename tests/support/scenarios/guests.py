"""What the tests of matching, guests, seats and leaks share."""

import re

from sqlalchemy import select

from data import schema


async def everything(hall):
    async with hall.storage.reading() as db:
        tables = schema.metadata.sorted_tables
        return repr([(await db.execute(select(each))).all() for each in tables])


async def press(wire, user, place, verb):
    """On the latest message there that has it, or else behind the latest *More*."""
    if verb != "more" and not any(each.control(verb) for each in place.seen_by(user)):
        await press(wire, user, place, "more")
    message = next(each for each in reversed(place.seen_by(user)) if each.control(verb))
    await wire.settle(made := user.click(message, message.control(verb)))
    return made


def code_in(made):
    (message,) = (each for each in made.shown if each.control("uninvite"))
    assert message.reader is made.user
    return re.search(r"`(/.+)`", message.content)[1]


def all_find(crowd, channels, game):
    """Each asks in their channel, all at once."""
    return [user.slash(here, "find", game=game) for user, here in zip(crowd, channels, strict=True)]


async def one_table_each(store, crowd):
    seats = [await store.of_member(user.id) for user in crowd]
    assert all(len(held) == 1 for held in seats)
    return [await store.read(table_id) for table_id in {held[0] for held in seats}]
