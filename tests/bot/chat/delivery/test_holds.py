"""A clock stops while the bot or Discord fails its player, and never for the player's own act."""

import re
import sqlite3
from contextlib import closing
from dataclasses import replace
from functools import partial

import pytest

from bot.chat.delivery import reply
from bot.club.rankings import ratings
from bot.core.calendar import DAY, HOUR
from bot.tables.paces import PACES
from bot.tables.timekeeper import TICK
from data.models.tables import Status
from games import CATALOG, Match

LIVE = PACES["live"].decision


def broken(*_, **__):
    raise ZeroDivisionError


def deadlines(message):
    return [int(each) for each in re.findall(r"<t:(\d+):R>", message.content)]


async def under_way(wire, **options):
    """A staked game of dames in which each side has moved."""
    await wire.open("dames", stake=500, **options)
    await wire.move()
    await wire.move()


async def play_unseen(wire):
    """The move arrives, whatever becomes of its showing."""
    snapshot = await wire.snapshot()
    async with wire.store.changing(snapshot.table.id) as tx:
        seat = tx.match.waiting[0]
        tx.match.play(seat, tx.match.legal(seat)[0])
    await wire.settle()


async def time_left(wire):
    snapshot = await wire.snapshot()
    assert snapshot.playing
    assert snapshot.table.clock.held_at is None
    return snapshot.table.players[snapshot.match.waiting[0]].clock.deadline - wire.now


async def wait_by_steps(wire, seconds, step=30):
    for _ in range(seconds // step):
        await wire.wait(step)


@pytest.mark.parametrize(
    "fault", [{"status": 503}, {"cut": True}, {"status": 403, "code": 50013}], ids=str
)
async def test_a_turn_that_cannot_be_shown_costs_no_time(wire, fault):
    await under_way(wire)
    outage = wire.faults.plant("*", "/channels/*", times=None, **fault)
    await play_unseen(wire)
    await wait_by_steps(wire, 600)
    outage.release()
    await wire.wait(HOUR)
    assert await time_left(wire) == LIVE
    assert deadlines(wire.channel.board) == [wire.now + LIVE]
    loser = await wire.mover()
    await wire.wait(LIVE + PACES["live"].bank)
    assert await wire.balance(loser) == 500


async def test_nobody_runs_out_of_time_while_their_turn_is_still_on_its_way(wire):
    await under_way(wire)
    slow = wire.faults.plant("PATCH", "/channels/*", hold=True)
    async with wire.store.changing(wire.channel.board.table) as tx:
        tx.match.play(0, tx.match.legal(0)[0])
    await wire.discord.until(lambda: slow.hits)
    wire.advance(600)
    await wire.bot.tick()
    slow.release()
    await wire.settle()
    assert await time_left(wire) == LIVE
    assert deadlines(wire.channel.board) == [wire.now + LIVE]


async def test_an_outage_after_the_turn_was_shown_stops_the_clock_from_its_first_sign(wire):
    await under_way(wire)
    outage = wire.faults.plant("*", "/channels/*", 503, times=None)
    await wait_by_steps(wire, 600, step=20)  # the call at 20 s is the first thing to fail
    outage.release()
    await wire.wait(HOUR)
    assert await time_left(wire) == LIVE - 20
    (ping,) = wire.channel.pings(await wire.mover())[-1:]
    assert deadlines(ping) == [wire.now + LIVE - 20]


async def test_a_hand_that_cannot_be_sent_stops_its_own_players_clock_alone(wire):
    await wire.open("ecarte")
    mover = await wire.mover()
    other = wire.bob if mover is wire.alice else wire.alice
    outage = wire.faults.plant("*", f"/channels/{mover.dm.id}/*", 503, times=None)
    async with wire.store.changing(wire.channel.board.table) as tx:
        tx.match.offer_draw(tx.seat_of(other.id))
    await wire.settle()
    await wait_by_steps(wire, 600)
    outage.release()
    await wire.wait(HOUR)
    assert await time_left(wire) == LIVE
    wire.faults.plant("*", f"/channels/{other.dm.id}/*", 503, times=None)
    async with wire.store.changing(wire.channel.board.table) as tx:
        tx.match.decline_draw(tx.seat_of(mover.id))
    await wire.settle()
    await wire.wait(60)
    assert await time_left(wire) == LIVE - 60


async def test_closing_ones_dms_stops_no_clock(wire):
    wire.alice.dms_open = wire.bob.dms_open = False
    await wire.open("ecarte")
    await wait_by_steps(wire, 90)
    assert await time_left(wire) == LIVE - 90


async def test_tapping_without_moving_stops_no_clock(wire):
    await wire.open("cinq-croix", stake=500)
    await wire.move()
    await wire.move()
    staller = await wire.mover()
    for _ in range(18):
        wire.advance(10)
        board = wire.channel.board
        await wire.settle(staller.click(board, board.offered("tap")[-1]["custom_id"]))
    assert await wire.balance(staller) == 500


async def test_a_table_that_cannot_be_shown_for_30_days_is_closed_early(wire):
    await under_way(wire, pace="daily")
    wire.faults.plant("*", "/channels/*", 403, 50013, times=None)
    await play_unseen(wire)
    await wire.wait(30 * DAY - 1)
    assert (await wire.snapshot()).playing
    await wire.wait(1)
    assert (await wire.snapshot()).match.outcome.closed_early
    assert [await wire.balance(each) for each in (wire.alice, wire.bob)] == [1000, 1000]


@pytest.mark.plants_errors
async def test_a_database_locked_at_the_end_of_a_clock_costs_no_time(wire):
    if not wire.storage.database.is_sqlite:
        pytest.skip("the lock is SQLite's")
    await under_way(wire)
    await wire.wait(160)
    with closing(sqlite3.connect(wire.storage.database.file)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        wire.now += TICK
        await wire.bot.tick()
    wire.now += 9
    await wire.bot.tick()
    await wire.settle()
    assert await time_left(wire) == LIVE - 160


async def test_nobody_runs_out_of_time_behind_a_gateway_that_has_gone_silent(wire, monkeypatch):
    await under_way(wire)
    await wire.wait(170)
    wire.bot.services.timekeeper.hear(0, wire.now)
    monkeypatch.setattr(wire.bot.services.timekeeper, "hear", lambda shard_id, now: None)
    for _ in range(12):
        wire.now += TICK
        await wire.bot.tick()
        await wire.settle()
    assert (await wire.snapshot()).playing
    await wire.bot.on_shard_disconnect(0)
    await wire.bot.on_shard_resumed(0)
    await wire.bot.tick()
    assert await time_left(wire) == LIVE - 170


@pytest.mark.parametrize("jump", [HOUR, 365 * DAY])
@pytest.mark.parametrize("restarted", [False, True])
async def test_a_host_clock_that_jumps_ahead_and_back_leaves_deadlines_right(wire, jump, restarted):
    await under_way(wire)
    wire.now += jump
    await wire.bot.tick()
    await wire.settle()
    await wire.move()
    if restarted:
        await wire.stop()
    wire.now -= jump
    await (wire.start() if restarted else wire.bot.tick())
    await wire.settle()
    assert await time_left(wire) == LIVE
    assert deadlines(wire.channel.board) == [wire.now + LIVE]


async def test_after_downtime_every_message_gives_the_new_deadline_and_nobody_is_pinged(wire):
    await wire.open("ecarte", pace="daily")
    mover = await wire.mover()
    await wire.stop()
    wire.now += 3 * DAY
    since = len(wire.discord.requests)
    await wire.start()
    shown = [wire.channel.board, wire.channel.pings(mover)[-1], mover.dm.board]
    assert [deadlines(each) for each in shown] == [[wire.now + DAY]] * 3
    assert wire.discord.asked("POST", "/channels/*", since=since) == []


async def test_a_short_restart_goes_to_a_slow_players_bank_and_redraws_nothing(wire):
    await under_way(wire, pace="daily")
    await wire.stop()
    wire.now += 60
    since = len(wire.discord.requests)
    await wire.start()
    assert wire.discord.asked(path="/channels/*", since=since) == []
    assert await time_left(wire) == DAY - 60
    assert (await wire.snapshot()).table.players[0].clock.bank == PACES["daily"].bank + 60


async def test_a_live_player_is_called_again_after_a_long_downtime(wire):
    await under_way(wire)
    await wire.wait(20)
    pings = len(wire.channel.pings(mover := await wire.mover()))
    await wire.stop()
    wire.now += HOUR
    await wire.start()
    await wire.wait(20)
    assert len(wire.channel.pings(mover)) == pings + 1


@pytest.mark.plants_errors
async def test_an_error_outside_the_rules_refuses_the_move_and_stops_the_clock(wire, monkeypatch):
    await under_way(wire)
    mover, board = await wire.mover(), wire.channel.board
    resign = f"1:{board.table}:loss:quit:"
    with monkeypatch.context() as bad_release:
        bad_release.setattr(ratings, "periods_at", broken)
        assert "nothing has changed" in await mover.click(board, resign).words()
        await wire.settle()
        await wait_by_steps(wire, 600)
        assert (await wire.snapshot()).playing
        assert "the clock is stopped" in wire.channel.board.content
    await wire.settle(mover.click(board, resign))
    assert await wire.balance(mover) == 500


@pytest.mark.plants_errors
async def test_one_passing_error_stops_a_clock_for_an_hour_and_its_player_is_called(
    wire, monkeypatch
):
    await under_way(wire)
    mover, board = await wire.mover(), wire.channel.board
    with monkeypatch.context() as once:
        once.setattr(ratings, "periods_at", broken)
        await wire.settle(mover.click(board, f"1:{board.table}:loss:quit:"))
    pings = len(wire.channel.pings(mover))
    for seconds in (TICK, TICK, HOUR):
        await wire.wait(seconds)
    assert await time_left(wire) == LIVE
    assert len(wire.channel.pings(mover)) == pings + 1


@pytest.mark.parametrize(("pace", "before"), [("live", 95), ("daily", 21 * HOUR)])
async def test_an_outage_while_the_bot_has_nothing_to_send_costs_no_time(wire, pace, before):
    await under_way(wire, pace=pace)
    await wire.wait(before)
    await wire.wait(0)
    outage = wire.faults.plant("*", "*", 503, times=None)
    for _ in range(4):
        await wire.wait(3 * HOUR)
    outage.release()
    await wire.bot.tick()
    assert await time_left(wire) == PACES[pace].decision - before


async def test_a_player_whose_hand_cannot_be_opened_keeps_their_time(wire):
    wire.alice.dms_open = wire.bob.dms_open = False
    await wire.open("ecarte", stake=500)
    mover, board = await wire.mover(), wire.channel.board
    for path in ("/interactions/*", "/webhooks/*"):
        wire.faults.plant("*", path, cut=True, times=None)
    for _ in range(6):
        made = mover.click(board, board.control("hand"))
        await wire.discord.until(partial(wire.discord.asked, "POST", f"/interactions/{made.id}/*"))
        await wire.settle()
        for seconds in (5, 10, 30):
            await wire.wait(seconds)
    await wire.wait(60)
    assert await time_left(wire) == LIVE


@pytest.mark.plants_errors
async def test_a_release_whose_rules_replay_nothing_loses_no_game(wire, monkeypatch):
    await under_way(wire, pace="daily")
    with monkeypatch.context() as bad_release:
        bad_release.setattr(CATALOG["dames"], "play", broken)
        await wire.stop()
        await wire.start()
        for _ in range(5):
            await wire.wait(DAY)
        await wire.stop()
    await wire.start()
    await wire.wait(HOUR)
    assert (await wire.snapshot()).table.status is Status.PLAYING
    await wire.move()
    assert len(await wire.record()) >= 3


@pytest.mark.plants_errors
@pytest.mark.parametrize("job", ["publisher", "event_publisher", "retention", "digests"])
async def test_a_job_that_keeps_failing_stops_no_other(wire, monkeypatch, job, caplog):
    await under_way(wire)
    await wire.wait(TICK)
    monkeypatch.setattr(
        getattr(wire.services if job == "retention" else wire.bot, job), "tick", broken
    )
    ran, tick = [], wire.bot.digests.tick

    async def last_job():
        ran.append(wire.now)
        await tick()

    monkeypatch.setattr(wire.bot.digests, "tick", last_job)
    await wait_by_steps(wire, 210)
    assert not (await wire.snapshot()).playing
    assert len(ran) == 7
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.plants_errors
@pytest.mark.parametrize("part", ["recap", "status", "describe"])
@pytest.mark.parametrize("game", ["dames", "ecarte"])
async def test_a_table_whose_words_fail_is_played_on_plainly(wire, monkeypatch, game, part):
    await wire.open(game)
    monkeypatch.setattr(CATALOG[game], part, broken)
    for _ in range(3):
        await wire.move()
    assert len(await wire.record()) >= 3
    assert (await wire.snapshot()).table.clock.held_at is None
    assert await wire.board_is_current()


@pytest.mark.plants_errors
async def test_a_table_whose_buttons_fail_is_played_by_typing(wire, monkeypatch):
    await wire.open("dames")
    monkeypatch.setattr(Match, "prompt", broken)
    await wire.settle((await wire.mover()).slash(wire.channel, "move", move="32-28"))
    assert "Play with `/move`" in wire.channel.seen_by()[-1].content


async def test_a_command_that_could_not_show_the_table_does_not_say_done(wire, monkeypatch):
    await wire.open("dames")
    wire.faults.plant("*", "/channels/*", 403, 50013, times=None)
    monkeypatch.setattr(reply, "PATIENCE", 0)
    async with wire.storage.writing():  # so that the answer is put off
        asked = (await wire.mover()).slash(wire.channel, "move", move="32-28")
        assert await asked.acknowledged()
    assert (await asked.words()).startswith("I cannot show this table just now")


async def test_an_old_hand_stops_saying_your_turn_once_played_from_elsewhere(wire):
    users = [wire.alice, wire.bob, wire.discord.user("Chloé"), wire.discord.user("Dan")]
    snapshot = await wire.open("whist", *users, pace="daily")
    mover, card = await wire.mover(), snapshot.match.legal(snapshot.match.waiting[0])[0]
    hand = mover.dm.board
    assert "Your turn" in hand.content
    await wire.wait(3 * HOUR)
    await wire.settle(mover.slash(wire.channel, "move", move=card))
    assert mover.dm.seen_by() == [hand]
    assert "Your turn" not in hand.content
    assert not hand.control("tap")
    assert deadlines(hand) == [wire.now + DAY]
    assert "Your turn" in (await wire.mover()).dm.board.content


async def test_a_hand_that_is_no_longer_sent_by_dm_is_taken_away(wire):
    await wire.open("ecarte", pace="daily")
    mover = await wire.mover()
    await wire.services.members.change(mover.id, lambda old: replace(old, hands_by_dm=False))
    await play_unseen(wire)
    assert mover.dm.seen_by() == []


@pytest.mark.plants_errors
async def test_the_hands_of_a_table_that_cannot_be_settled_are_taken_away(wire, monkeypatch):
    await wire.open("ecarte", pace="daily")
    monkeypatch.setattr(CATALOG["ecarte"], "stop", broken)
    await wire.store.close_early(wire.channel.board.table)
    await wire.settle()
    assert wire.alice.dm.seen_by() == wire.bob.dm.seen_by() == []


async def test_a_jump_of_the_hosts_clock_deletes_no_server_before_its_time(wire):
    await wire.settle(wire.alice.slash(wire.channel, "jetons daily"))
    await wire.services.retention.left(wire.server.id)
    wire.bot.get_guild = lambda guild_id: None
    for jump in (365 * DAY, -365 * DAY):
        wire.now += jump
        await wire.bot.tick()
        assert await wire.balance(wire.alice) == 1100
    await wire.wait(30 * DAY)
    assert await wire.balance(wire.alice) == 1000, "a new wallet"
