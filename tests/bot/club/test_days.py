"""A server's time zone: when its days start, and that changing it never grants a second day."""

import random
from datetime import datetime

import pytest

from bot.club import servers
from bot.core.calendar import DAY, HOUR
from data.models.settings import Server
from games.core import Refusal
from tests.support.hall import ALICE, BOB, GUILD, NOON, refused
from tests.support.scenarios.duplicates import challenge

ZONES = ["Pacific/Kiritimati", "Pacific/Pago_Pago", "Europe/Paris", "America/Havana", "UTC"]
MIDNIGHT = NOON + 12 * HOUR  # UTC


async def move_to(hall, zone):
    await servers.change(hall.store, GUILD, lambda server: server.in_zone(zone, hall.now))


def test_days_follow_the_clocks_of_the_zone():
    calendar = Server(1, zone="Europe/Paris").calendar
    day = calendar.day_at(datetime.fromisoformat("2026-03-29T00:30+01:00").timestamp())
    assert (str(day.date), day.end - day.start) == ("2026-03-29", 23 * HOUR)


@pytest.mark.parametrize("seed", range(5))
def test_under_any_changes_days_follow_each_other_and_none_is_skipped_or_comes_twice(seed):
    whim, server, now = random.Random(seed), Server(1), NOON + 60 * DAY
    days, began = [server.calendar.day_at(now)], now
    for _ in range(1500):
        now += whim.choice([0, HOUR / 2, HOUR])
        if whim.random() < 0.1:
            server = server.in_zone(whim.choice(ZONES), now)
        day = server.calendar.day_at(now)
        assert day.start <= now < day.end
        if day != days[-1]:
            assert day.number == days[-1].number + 1
            assert day.end - day.start >= DAY / 2
            assert day.start == days[-1].end
            days.append(day)
    assert abs(len(days) - 1 - (now - began) / DAY) < 2


@pytest.mark.parametrize("zone", ZONES[:2])
async def test_a_change_gives_no_more_jetons_room_under_a_cap_or_attempts_that_day(hall, zone):
    await hall.set_server(gift_cap=10)
    await hall.wallets.claim_daily(ALICE.id)
    await hall.wallets.give(ALICE.id, BOB.id, 10)
    tried = await challenge(hall, ALICE, "grid")
    await move_to(hall, zone)
    for hall.now in (NOON, MIDNIGHT - 1):
        async with refused("tables.daily_taken"):
            await hall.wallets.claim_daily(ALICE.id)
        async with refused("tables.gift_cap"):
            await hall.wallets.give(ALICE.id, BOB.id, 1)
        assert (await challenge(hall, ALICE, "grid")).table.id == tried.table.id


async def test_jetons_caps_and_challenges_then_start_anew_at_the_server_s_midnight(hall):
    await hall.set_server(gift_cap=10)
    await move_to(hall, "Europe/Paris")
    midnight, done = MIDNIGHT + DAY - HOUR, []
    for hall.now in (MIDNIGHT, midnight - 1, midnight, midnight + 2 * HOUR):
        for deed in (hall.wallets.claim_daily(ALICE.id), hall.wallets.give(ALICE.id, BOB.id, 10)):
            try:
                done.append(bool(await deed))
            except Refusal:
                done.append(False)
    assert done == [True, True, False, False] * 2
    assert (await challenge(hall, BOB, "grid")).table.sealed_until == midnight + DAY


@pytest.mark.parametrize("zone", ZONES[:2])
async def test_a_stack_left_at_the_casino_counts_once_in_the_server_s_next_day(hall, zone):
    await hall.set_server(loss_cap=120, zone=zone)
    table = await hall.lobby("roulette")
    hall.now = Server(GUILD, zone=zone).calendar.day_at(NOON).end
    await hall.play(table, ALICE, "rouge 1")
    async with refused("tables.loss_cap"):
        await hall.lobby("yams", stake=21)
    await hall.lobby("yams", stake=20)
