"""What is past a limit is refused by name, and takes nothing from what is within it."""

import math

from bot.core import limits
from bot.core.calendar import DAY
from bot.events import evening, planning
from bot.events.duplicates import attempts
from tests.support.hall import ALICE, BOB, refused
from tests.support.scenarios import duplicates
from tests.support.scenarios.events import HERE, Event, crowd
from tests.support.scenarios.moderation import moderator


async def test_the_open_duplicates_of_a_server(hall, monkeypatch):
    monkeypatch.setattr(limits, "DUPLICATES_A_SERVER", 1)
    first = await duplicates.announce(hall, "yams")
    assert await duplicates.announce(hall, "yams", BOB) == first
    async with refused("duplicate.server_full"):
        await duplicates.announce(hall, "whist", BOB)
    hall.now += 2 * DAY
    assert await duplicates.announce(hall, "whist", BOB) != first


async def test_the_entrants_of_a_duplicate(hall, monkeypatch):
    monkeypatch.setattr(limits, "ENTRANTS_A_DUPLICATE", 1)
    key = await duplicates.announce(hall, "zanzi")
    first = await attempts.play(hall.store, key, duplicates.HERE, ALICE)
    async with refused("duplicate.full"):
        await attempts.play(hall.store, key, duplicates.HERE, BOB)
    await duplicates.play_out(hall.services, first.table.id)
    assert (await attempts.play(hall.store, key, duplicates.HERE, ALICE)).table.deal == 2


async def test_the_bans_of_a_server(hall, monkeypatch):
    monkeypatch.setattr(limits, "BANS_A_SERVER", 1)
    await moderator(hall).ban(ALICE, DAY)
    async with refused("moderation.too_many_bans"):
        await moderator(hall).ban(BOB, DAY)
    await moderator(hall).ban(ALICE, math.inf)
    assert [each.user_id for each in await moderator(hall).bans(10, 0)] == [ALICE.id]


async def test_the_rounds_of_an_evening(hall, monkeypatch):
    monkeypatch.setattr(limits, "ROUNDS_AN_EVENING", 1)
    _, guest = crowd(2)
    opened = await planning.announce_evening(hall.storage, HERE, ALICE, "", None)
    night = await Event(hall, opened.id).enter(guest)
    await night.do(evening.vote, ALICE, "dames")
    (table,) = await night.begin()
    await night.win(table)
    await night.read()
    async with refused("evening.too_many_rounds"):
        await night.do(evening.next_round, ALICE, 1, manager=False)
    await night.do(evening.end, ALICE, manager=False, sure=False)
    assert not (await night.read()).running
