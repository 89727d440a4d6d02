"""Months by a server's own calendar, and who is crowned at their end."""

from datetime import datetime
from unittest.mock import AsyncMock

import pytest

from bot.club.rankings.seasons import Unanswered
from bot.core.calendar import DAY, HOUR
from data.models.club import EVERY_GAME, Measure
from data.models.days import Calendar
from data.models.settings import Server
from tests.support.hall import ALICE, BOB, CHLOE, DAN, GUILD
from tests.support.scenarios.moderation import erase, moderator

pytestmark = pytest.mark.ends_seasons


def at(moment):
    return datetime.fromisoformat(f"{moment}Z").timestamp()


async def beat(hall, winner, *losers):
    for loser in losers:
        table, _ = await hall.open("dames", winner, loser)
        await hall.play_on(table, 2)
        await hall.leave(table, loser)


async def wins(hall, month):
    found = await hall.services.history.ranking(GUILD, EVERY_GAME, month, Measure.WINS, 0, 10)
    return {each.name: each.value for each in found.top if each.value}


async def end_months(hall, gone=()):
    seasons, podiums = hall.services.seasons, []
    for key in await seasons.due():
        if ending := await seasons.ending(key):
            podium = await seasons.crown(ending, AsyncMock(side_effect=lambda n: n not in gone))
            podiums.append([(each.place, each.name) for each in podium])
            await seasons.close(ending.season)
    return podiums


async def roll(hall):
    found = await hall.services.history.roll_of_honour(GUILD, 9, 0)
    return [(each.trophy.month, each.names) for each in found]


def test_a_month_runs_between_its_zones_midnights_and_a_change_brings_none_back():
    march = Calendar("Europe/Paris").month_at(at("2026-02-28T23:00"))
    assert march == (2026_03, at("2026-02-28T23:00"), at("2026-03-31T22:00"))
    assert Calendar().month(2026_12).end == at("2027-01-01T00:00")
    moved = Server(1).in_zone("America/Montreal", now := at("2026-02-01T01:00")).calendar
    assert moved.month_at(now).number == 2026_02
    assert moved.month(2026_01).end == at("2026-02-01T00:00")


async def test_a_month_is_the_servers_own_and_one_rival_does_not_win_it(hall):
    await hall.set_server(zone="Asia/Tokyo")
    hall.now = at("2026-01-31T14:59")
    await beat(hall, ALICE, BOB, BOB, BOB)
    await beat(hall, CHLOE, BOB, DAN)
    assert await end_months(hall) == []
    hall.now += 120
    await beat(hall, DAN, ALICE)
    assert await wins(hall, 2026_02) == {"Dan": 1}
    assert await end_months(hall) == [[(1, "Chloé"), (2, "Alice")]]
    assert await end_months(hall) == []
    hall.now += 90 * DAY
    assert await end_months(hall) == [[(1, "Dan")]]
    assert await roll(hall) == [(2026_02, ["Dan"]), (2026_01, ["Chloé"])]
    assert await wins(hall, 2026_01) == {}


async def test_the_banned_and_the_gone_are_passed_over_and_equals_share(hall):
    await beat(hall, ALICE, BOB, CHLOE, DAN)
    await beat(hall, BOB, CHLOE, DAN)
    await beat(hall, CHLOE, ALICE)
    await beat(hall, DAN, ALICE)
    await moderator(hall).ban(ALICE, 99 * DAY)
    hall.now += 31 * DAY
    ending = await hall.services.seasons.ending(f"{GUILD}/202601")
    with pytest.raises(Unanswered):
        await hall.services.seasons.crown(ending, AsyncMock(return_value=None))
    assert await end_months(hall, gone=[BOB.id]) == [[(1, "Chloé"), (1, "Dan")]]
    await moderator(hall).reset_ratings(CHLOE, None)
    assert await roll(hall) == [(2026_01, ["Dan"])]
    await erase(hall, DAN)
    assert await roll(hall) == []


async def test_a_zone_changed_after_the_last_game_puts_the_end_off(hall):
    await beat(hall, ALICE, BOB)
    await hall.set_server(zone="America/Montreal")
    hall.now = at("2026-02-01T01:00")
    assert await end_months(hall) == []
    hall.now += 5 * HOUR
    assert await end_months(hall) == [[(1, "Alice")]]


async def test_a_month_closed_under_a_wrong_clock_goes_on(hall):
    await beat(hall, ALICE, BOB)
    hall.now += 365 * DAY
    await end_months(hall)
    hall.now -= 365 * DAY
    await beat(hall, BOB, CHLOE, DAN)
    hall.now += 31 * DAY
    assert await end_months(hall) == [[(1, "Bob"), (2, "Alice")]]
    assert await roll(hall) == [(2026_01, ["Bob"])]


async def test_a_sitting_counts_in_its_month_which_has_no_champion_and_is_not_kept(hall):
    async def jetons(month):
        found = await hall.services.history.ranking(GUILD, EVERY_GAME, month, Measure.JETONS, 0, 9)
        return [each.value for each in found.top]

    table = await hall.lobby("roulette")
    for month in (2026_01, 2026_02):
        before = (await hall.read(table)).match.state.gains[0]
        await hall.play(table, ALICE, "17 1", "confirme")
        assert await jetons(month) == [(await hall.read(table)).match.state.gains[0] - before]
        hall.now += 31 * DAY
        assert await end_months(hall) == [[]]
    assert await jetons(2026_01) == []
