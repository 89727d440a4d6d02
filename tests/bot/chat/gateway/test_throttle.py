"""Discord's limits on a whole bot: requests a second, bans, and logins a day."""

import asyncio
import time
from types import SimpleNamespace

import discord
import pytest

from bot.chat.gateway import errors, throttle
from bot.chat.gateway.throttle import WINDOW, Throttle, login_delay
from bot.demo.lookalike.service import is_by_token

SEND = "/channels/*/messages"
HOUR = 3600
GLOBAL_WAIT = 600  # far from the 30 s that are slept through, however slow the machine


def test_a_burst_leaves_at_once_up_to_the_limit_and_the_rest_in_turn():
    now = 0
    turns = Throttle(2, lambda: now)
    assert [turns.book() for _ in range(5)] == [0, 0, WINDOW, WINDOW, 2 * WINDOW]
    now = 2 * WINDOW
    assert [turns.book(), turns.book()] == pytest.approx([0, WINDOW])
    now = 100
    assert [turns.book(), turns.book()] == [0, 0]


async def test_a_process_keeps_to_its_share_of_the_global_limit(wire):
    await wire.stop()
    await wire.start(requests_per_second=6, shard_ids=[1], shard_count=2)
    channel, began = wire.bot.get_partial_messageable(wire.channel.id), time.monotonic()
    await asyncio.gather(*(channel.send("Bonjour") for _ in range(7)))
    assert wire.discord.asked("POST", SEND)[-1].at - began >= 2


async def test_a_ban_of_the_address_is_not_made_worse(wire):
    channels = [wire.channel, wire.new_channel()]
    for channel in channels:
        await wire.open("dames", pace="daily", channel=channel)
    ban = wire.faults.plant("*", "/channels/*", 429, retry_after=HOUR, edge=True, times=None)
    for channel in channels:
        await wire.move(channel=channel)
    await wire.wait(600)
    assert ban.hits == 1
    ban.release()
    await wire.stop()
    await wire.start()
    before = len(wire.discord.asked("POST", SEND))
    await wire.wait(HOUR - 700)
    assert len(wire.discord.asked("POST", SEND)) == before
    await wire.wait(200)
    for channel in channels:
        assert not channel.pings(await wire.mover(channel))[-1].deleted


async def test_a_long_global_limit_stops_every_route_but_not_the_answers_to_clicks(wire):
    channels = [wire.channel, wire.new_channel()]
    for channel in channels:
        await wire.open("dames", pace="daily", channel=channel)
    wire.faults.plant("*", "/channels/*", 429, retry_after=GLOBAL_WAIT, everywhere=True)
    before = len(wire.discord.requests)
    for channel in channels:
        await wire.move(channel=channel)
        assert (await wire.record(channel))[0][2:] in channel.board.content
    await wire.wait(11)
    with pytest.raises(discord.RateLimited):
        await wire.bot.create_dm(discord.Object(wire.alice.id))
    asked = wire.discord.asked(since=before)
    assert [each.status for each in asked if not is_by_token(each.path)] == [429]
    await wire.wait(GLOBAL_WAIT)
    for channel in channels:
        assert not channel.pings(await wire.mover(channel))[-1].deleted


async def test_a_global_limit_stops_a_request_that_was_waiting_for_its_turn(wire, monkeypatch):
    first, second = (wire.bot.get_partial_messageable(wire.new_channel().id) for _ in range(2))
    limit = wire.faults.plant(
        "POST", SEND, 429, retry_after=GLOBAL_WAIT, everywhere=True, hold=True
    )
    refused = asyncio.create_task(first.send("Bonjour"))
    await wire.discord.until(lambda: limit.hits)

    async def queue(seconds):
        limit.release()
        await asyncio.wait([refused])

    monkeypatch.setattr(wire.bot.throttle, "book", lambda: 1)
    monkeypatch.setattr(throttle, "asyncio", SimpleNamespace(sleep=queue))
    with pytest.raises(discord.RateLimited):
        await second.send("Bonjour")
    assert isinstance(refused.exception(), discord.RateLimited)
    assert len(wire.discord.asked("POST", SEND)) == 1


async def test_a_short_global_limit_is_waited_out(wire):
    wire.faults.plant("POST", SEND, 429, retry_after=0.2, everywhere=True)
    await wire.bot.get_partial_messageable(wire.channel.id).send("Bonjour")
    refused, accepted = wire.discord.asked("POST", SEND)
    assert (refused.status, accepted.status) == (429, 200)
    assert accepted.at - refused.at >= 0.2


@pytest.mark.parametrize(
    ("fault", "patience"),
    [({"status": 429, "code": 30046, "retry_after": HOUR}, HOUR), ({"hold": True}, 2)],
    ids=["rate limited", "silent"],
)
async def test_a_stalled_panel_does_not_hold_up_its_table(wire, monkeypatch, fault, patience):
    await wire.open("ecarte")
    board, mover = wire.channel.board, await wire.mover()
    other = wire.alice if mover is wire.bob else wire.bob
    await wire.settle(panel := other.click(board, board.control("hand")))
    limit = wire.faults.plant("PATCH", f"/webhooks/*/{panel.token}/*", times=None, **fault)
    tap = await wire.last_tap()
    with monkeypatch.context() as changed:
        changed.setattr(errors, "LONGEST_WAIT", patience)
        tap()
        await wire.discord.until(lambda: limit.hits)
        await wire.settle()
    await wire.move()
    await wire.wait(11)
    assert limit.hits == 1
    assert await wire.board_is_current()


@pytest.mark.parametrize(
    ("remaining", "shards", "hours"),
    [(1000, 1, 0), (201, 1, 0), (121, 1, 0.1), (2, 1, 12), (0, 1, 12), (205, 50, 4)],
)
def test_the_last_logins_of_the_day_are_spread_over_it(remaining, shards, hours):
    limit = {"total": 1000, "remaining": remaining, "reset_after": 12 * HOUR * 1000}
    assert login_delay(limit, shards) == pytest.approx(hours * HOUR)


async def test_a_bot_with_no_login_left_waits_for_the_next_ones(wire, caplog):
    await wire.stop()
    wire.discord.gateway.logins.update(remaining=0, reset_after=HOUR * 1000)
    starting = asyncio.create_task(wire.start())
    try:
        await wire.discord.until(lambda: "waiting 3600 s" in caplog.text or starting.done())
        assert wire.discord.gateway.identified == 1
    finally:
        starting.cancel()
        await asyncio.wait([starting])
    wire.discord.gateway.logins.update(remaining=1000)
    await wire.start()
