"""Self-exclusions, holidays and bans last as long as was asked, whatever the host's clock does."""

import pytest

from bot.core.calendar import DAY
from bot.members import preferences
from bot.tables.clocks.quiet_hours import on_holiday
from bot.tables.stakes.casino import excluded_until
from data.models.moderation import FOR_GOOD
from tests.support.hall import ALICE, BOB, CHLOE, GUILD
from tests.support.scenarios.moderation import erase, moderator

YEAR = 365 * DAY


async def begin_a_week(hall):
    for person in (ALICE, BOB):
        await preferences.exclude(hall.services.members, hall.store, person.id, 7)
    await erase(hall, BOB)
    await preferences.take_holidays(hall.services.members, hall.store, ALICE.id, 7)
    await moderator(hall).ban(ALICE, 7 * DAY)


async def days_left(hall):
    member, now = await hall.services.members.one(ALICE.id), hall.now
    ends = [
        member.excluded_until,
        await hall.storage.read(excluded_until, BOB.id),
        member.away_until if on_holiday(member, now) else now,
        (await hall.services.rosters.get(GUILD)).banned_until(ALICE.id, now) or now,
    ]
    return [max(0, end - now) / DAY for end in ends]


async def jump(hall, seconds):
    hall.now += seconds
    await hall.timekeeper.pulse()
    await hall.services.retention.tick(lambda guild_id: True)


@pytest.mark.parametrize("wrong_by", [YEAR, -YEAR])
@pytest.mark.parametrize("begun", ["before", "meanwhile"])
async def test_a_wrong_clock_makes_a_week_neither_longer_nor_shorter(hall, wrong_by, begun):
    await hall.wait(0)
    await moderator(hall).ban(CHLOE, FOR_GOOD)
    if begun == "before":
        await begin_a_week(hall)
    await jump(hall, wrong_by)
    if begun == "meanwhile":
        await begin_a_week(hall)
    await hall.wait(DAY)
    assert await days_left(hall) == [6] * 4
    await jump(hall, -wrong_by)
    assert await days_left(hall) == [6] * 4
    await hall.wait(7 * DAY)
    await jump(hall, -YEAR)
    assert await days_left(hall) == [0] * 4
    assert (await hall.services.rosters.get(GUILD)).banned_until(CHLOE.id, hall.now) == FOR_GOOD
