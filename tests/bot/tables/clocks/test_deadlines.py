from dataclasses import replace
from unittest.mock import Mock

import pytest

from bot.core.calendar import DAY, HOUR
from bot.members import preferences
from bot.tables.actions import pauses, requests
from bot.tables.clocks import quiet_hours
from bot.tables.paces import PACES
from data.models.settings import Member
from data.models.tables import Status
from tests.support.hall import ALICE, BOB, CHLOE, NOON, PEOPLE, refused


async def player(hall, table, person):
    snapshot = await hall.read(table)
    return snapshot.table.players[snapshot.seat_of(person.id)]


async def mover(hall, table, seated):
    return seated[(await hall.read(table)).match.waiting[0]]


@pytest.mark.parametrize("pace", ["live", "relaxed", "daily", "slow"])
async def test_a_game_with_no_default_move_is_lost_when_time_and_bank_run_out(hall, pace):
    table, (white, black) = await hall.open("dames", ALICE, BOB, pace=pace, stake=100)
    await hall.play_on(table, 2)
    await hall.wait(PACES[pace].decision + PACES[pace].bank - 1)
    assert (await hall.read(table)).playing
    await hall.wait(1)
    assert (await hall.read(table)).match.outcome.reason.key == "core.ran_out_of_time"
    assert await hall.balances(white, black) == [900, 1100]


async def test_a_late_move_is_taken_from_the_bank(hall):
    table, (white, _) = await hall.open("dames", ALICE, BOB)
    await hall.wait(120 + 45)
    await hall.play(table, white, "32-28")
    assert (await player(hall, table, white)).clock.bank == 15


async def test_a_live_player_is_pinged_after_20_seconds_and_reminded_once(hall):
    table, (white, _) = await hall.open("dames", ALICE, BOB)
    heard = []
    for _ in range(34):
        await hall.wait(5)
        notice = (await player(hall, table, white)).notice
        if notice and notice not in dict(heard):
            heard.append((notice, hall.now - NOON))
    assert [(notice.kind, at) for notice, at in heard] == [("turn", 20), ("reminder", 90)]


async def test_a_miss_plays_the_default_move_and_a_second_hands_the_seat_to_a_robot(hall):
    table, seated = await hall.open("yams", ALICE, BOB, CHLOE)
    await hall.wait(180)
    match = (await hall.read(table)).match
    assert (match.waiting, match.absent) == ((1,), frozenset())
    while (await hall.read(table)).match.waiting != (0,):
        await hall.play_on(table, 1)
    await hall.wait(120)
    match = (await hall.read(table)).match
    assert (match.waiting, match.absent) == ((1,), {0})
    assert not (await hall.do(table, requests.come_back, seated[0])).match.absent


async def test_a_silent_table_closes_by_itself_with_nothing_in_escrow(hall):
    table, seated = await hall.open("whist", *PEOPLE, stake=100)
    for _ in range(20):
        await hall.wait(180)
    assert (await hall.read(table)).table.status is Status.OVER
    assert sorted(await hall.balances(*seated)) == [900, 900, 900, 1300]


async def test_a_lone_member_has_no_clock_until_the_table_has_been_idle_30_days(hall):
    table = await hall.lobby("dames", robots=True, level=1)
    await hall.play_on(table, 1)
    await hall.wait(0)
    await hall.wait(30 * DAY - 1)
    assert (await hall.read(table)).playing
    assert (await player(hall, table, ALICE)).notice is None
    await hall.wait(1)
    snapshot = await hall.read(table)
    assert snapshot.match.outcome.ranks[snapshot.seat_of(ALICE.id)] == 2


async def test_another_players_leaving_keeps_my_turn_and_my_deadline(hall):
    table, seated = await hall.open("whist", *PEOPLE)
    on_turn = await mover(hall, table, seated)
    deadline = (await player(hall, table, on_turn)).clock.deadline
    await hall.wait(10)
    await hall.leave(table, seated[seated.index(on_turn) - 2])
    await hall.robots.play(table)
    assert await mover(hall, table, seated) == on_turn
    assert (await player(hall, table, on_turn)).clock.deadline == deadline
    await hall.leave(table, on_turn)
    await hall.robots.play(table)
    assert await mover(hall, table, seated) == seated[(seated.index(on_turn) + 1) % 4]


async def test_leaving_and_coming_back_winds_no_clock(hall):
    table, seated = await hall.open("polignac", ALICE, BOB, CHLOE)
    late = await mover(hall, table, seated)
    await hall.wait(110)
    await hall.leave(table, late)
    await hall.do(table, requests.come_back, late)
    assert (await player(hall, table, late)).clock.deadline == hall.now + 10


async def test_asking_anew_for_a_pause_notifies_nobody_anew(hall):
    table, seated = await hall.open("yams", ALICE, BOB, CHLOE, pace="daily")
    _, eve, vic = seated
    await hall.do(table, pauses.ask_pause, eve)
    asked = (await player(hall, table, vic)).notice
    await hall.do(table, pauses.play_on, eve)
    await hall.leave(table, eve)
    await hall.do(table, requests.come_back, eve)
    assert (await player(hall, table, vic)).notice == asked is not None


async def test_a_window_with_no_clock_gives_notice_too(hall):
    table, _ = await hall.open("roulette", ALICE, BOB, pace="free", options="banque=tournante")
    await hall.wait(27 * DAY)
    notices = [each.notice for each in (await hall.read(table)).table.players]
    assert "reminder" in [each.kind for each in notices if each]


async def test_the_table_closes_behind_its_only_member_and_no_robot_plays_on(hall):
    table = await hall.lobby("whist", robots=True, level=1)
    lines = len((await hall.leave(table, ALICE)).match.lines)
    await hall.wait(60)
    snapshot = await hall.read(table)
    assert (snapshot.table.status, len(snapshot.match.lines)) == (Status.OVER, lines)


async def test_a_betting_window_closes_25_seconds_after_its_first_bet(hall):
    table = await hall.lobby("roulette")
    await hall.wait(10)
    await hall.play(table, ALICE, "rouge 10")
    await hall.wait(10)
    await hall.play(table, BOB, "noir 10")
    await hall.play(table, ALICE, "confirme")
    first = (await hall.read(table)).match.window.number
    await hall.wait(14)
    assert (await hall.read(table)).match.window.number == first
    await hall.wait(1)
    snapshot = await hall.read(table)
    assert snapshot.match.window.number != first
    assert snapshot.table.clock.window_ends == hall.now + 120


async def test_a_robots_bet_does_not_hurry_the_members(hall):
    table = await hall.lobby("roulette", robots=True, level=1, options="banque=maison")
    await hall.robots.play(table)
    snapshot = await hall.read(table)
    assert snapshot.match.lines
    assert snapshot.table.clock.window_ends == hall.now + 120
    assert (await hall.play(table, ALICE, "rouge 10")).table.clock.window_ends == hall.now + 25


async def test_ten_days_of_downtime_count_against_nobody(hall):
    table, (white, _) = await hall.open("dames", ALICE, BOB, stake=100)
    lobby = await hall.lobby("yams", CHLOE)
    await hall.wait(100)
    await hall.restart(down_for=10 * DAY)
    await hall.wait(0)
    assert (await player(hall, table, white)).clock.deadline == hall.now + 20
    assert (await hall.read(lobby)).table.running
    assert (await hall.play(table, white, "32-28")).playing


async def test_a_disconnection_counts_against_nobody(hall):
    table, (white, _) = await hall.open("dames", ALICE, BOB)
    await hall.timekeeper.pulse()
    hall.timekeeper.cut_off()
    hall.now += 25
    await hall.timekeeper.pulse()
    assert (await player(hall, table, white)).clock.deadline == hall.now + 120


async def test_a_pause_needs_everyone_and_anyone_ends_it(hall):
    table, (white, black) = await hall.open("dames", ALICE, BOB)
    await hall.do(table, pauses.ask_pause, white)
    await hall.wait(50)
    assert (await hall.do(table, pauses.ask_pause, black)).table.clock.paused_at == hall.now
    await hall.wait(5 * DAY)
    await hall.do(table, pauses.play_on, black)
    assert (await player(hall, table, white)).clock.deadline == hall.now + 70


async def test_a_game_left_paused_for_30_days_is_closed_early_and_lost_by_nobody(hall):
    table, seated = await hall.open("yams", ALICE, BOB, stake=100)
    for person in seated:
        await hall.do(table, pauses.ask_pause, person)
    await hall.wait(30 * DAY)
    assert (await hall.read(table)).match.outcome.closed_early
    assert await hall.balances(*seated) == [1000, 1000]


async def test_whoever_is_on_turn_is_called_when_another_ends_a_pause(hall):
    table, (white, black) = await hall.open("dames", ALICE, BOB)
    for person in (white, black):
        await hall.do(table, pauses.ask_pause, person)
    await hall.wait(DAY)
    await hall.do(table, pauses.play_on, black)
    assert (await player(hall, table, white)).notice.kind == "turn"


async def test_a_game_with_no_clock_gives_three_days_notice_before_it_is_lost(hall):
    table, seated = await hall.open("yams", ALICE, BOB, pace="free")
    await hall.wait(27 * DAY)
    late = await player(hall, table, await mover(hall, table, seated))
    assert (late.notice.kind, late.clock.deadline) == ("reminder", hall.now + 3 * DAY)
    await hall.wait(3 * DAY)
    assert (await hall.read(table)).match.outcome.reason.key == "core.ran_out_of_time"


async def test_quiet_hours_hold_the_call_and_stop_the_slow_clock(hall):
    for person in (ALICE, BOB):
        await hall.services.members.change(
            person.id, lambda m: preferences.with_hours(m, "UTC", "11-21")
        )
    table, (white, _) = await hall.open("dames", ALICE, BOB, pace="relaxed")
    waiting = await player(hall, table, white)
    assert (waiting.notice, waiting.clock.deadline) == (None, NOON + 10 * HOUR)
    await hall.wait(9 * HOUR)
    assert (await player(hall, table, white)).notice.kind == "turn"


async def test_holidays_stop_a_running_clock_and_unused_days_come_back(hall):
    table, (white, _) = await hall.open("dames", ALICE, BOB, pace="daily")
    await hall.wait(4 * HOUR)
    await preferences.take_holidays(hall.services.members, hall.store, white.id, 30)
    assert (await player(hall, table, white)).clock.deadline == hall.now + 30 * DAY + 20 * HOUR
    await hall.wait(10 * DAY)
    member = await preferences.take_holidays(hall.services.members, hall.store, white.id, 0)
    assert (await player(hall, table, white)).clock.deadline == hall.now + 20 * HOUR
    assert preferences.holidays_left(member, hall.now) == 20
    assert preferences.holidays_left(member, hall.now + 365 * DAY) == 30
    async with refused("tables.holidays_spent"):
        await preferences.take_holidays(hall.services.members, hall.store, white.id, 21)
    await preferences.take_holidays(hall.services.members, hall.store, white.id, 20)
    await hall.wait(20 * DAY + 19 * HOUR)
    assert (await hall.read(table)).playing, "idle for over 30 days, but on holiday"


def test_quiet_hours_follow_the_members_own_clock_through_a_change_of_time():
    member = Member(1, zone="Europe/Paris", quiet_from=23, quiet_hours=8)
    evening = 1_774_731_600  # 22:00 in Paris on 28 March 2026, the night that loses an hour
    assert quiet_hours.after(member, evening, 2 * HOUR) == evening + 9 * HOUR
    assert quiet_hours.between(member, evening, evening + 9 * HOUR) == 2 * HOUR
    assert (
        quiet_hours.after(replace(member, quiet_hours=0), evening, 2 * HOUR) == evening + 2 * HOUR
    )


@pytest.mark.parametrize(
    ("zone", "quiet", "expected"),
    [
        ("paris", "23-7", ("Europe/Paris", 23, 8)),
        ("Bruxelles", "de 22h à 8h", ("Europe/Brussels", 22, 10)),
        ("America/New_York", "0:00 to 6:00", ("America/New_York", 0, 6)),
        ("Montréal", "", ("America/Montreal", 23, 0)),
    ],
)
def test_hours_are_read_as_people_type_them(zone, quiet, expected):
    member = preferences.with_hours(Member(1), zone, quiet)
    assert (member.zone, member.quiet_from, member.quiet_hours) == expected


@pytest.mark.parametrize(
    ("zone", "quiet", "key"),
    [
        ("../../etc/passwd", "", "tables.unknown_zone"),
        ("GMT+2", "", "tables.unknown_zone"),
        ("Paris", "la nuit", "tables.quiet_form"),
        ("Paris", "23:30-7", "tables.quiet_form"),
        ("Paris", "20-7", "tables.quiet_too_long"),
    ],
)
async def test_hours_that_make_no_sense_are_refused(zone, quiet, key):
    async with refused(key):
        preferences.with_hours(Member(1), zone, quiet)


@pytest.mark.plants_errors
async def test_holidays_that_could_not_reach_a_table_are_not_said_to_be_taken(hall, monkeypatch):
    table, (white, _) = await hall.open("dames", ALICE, BOB, pace="daily")
    with monkeypatch.context() as full_disk:
        full_disk.setattr("data.tables.tables.save", Mock(side_effect=OSError))
        async with refused("tables.storage"):
            await preferences.take_holidays(hall.services.members, hall.store, white.id, 7)
    member = await preferences.take_holidays(hall.services.members, hall.store, white.id, 7)
    assert (await player(hall, table, white)).clock.deadline >= member.away_until
    assert preferences.holidays_left(member, hall.now) == 23
