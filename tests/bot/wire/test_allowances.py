"""Discord's limits on a whole bot: requests a second, bans, and logins a day."""

import asyncio
import time

import pytest

from bot.chat import trouble
from bot.chat.throttle import WINDOW, Throttle, login_delay

SEND = "/channels/*/messages"
HOUR = 3600


def test_a_burst_leaves_at_once_up_to_the_limit_and_the_rest_in_turn():
    now = 0
    throttle = Throttle(2, lambda: now)
    assert [throttle.book() for _ in range(5)] == [0, 0, WINDOW, WINDOW, 2 * WINDOW]
    now = 2 * WINDOW
    assert [throttle.book(), throttle.book()] == pytest.approx([0, WINDOW])
    now = 100
    assert [throttle.book(), throttle.book()] == [0, 0]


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


async def test_a_rate_limited_panel_does_not_hold_up_its_table(wire, monkeypatch):
    await wire.open("ecarte")
    board, mover = wire.channel.board, await wire.mover()
    other = wire.alice if mover is wire.bob else wire.bob
    await wire.settle(panel := other.click(board, board.control("hand")))
    limit = wire.faults.plant(
        "PATCH", f"/webhooks/*/{panel.token}/*", 429, 30046, retry_after=HOUR, times=None
    )
    tap = await wire.last_tap()
    with monkeypatch.context() as sooner:
        sooner.setattr(trouble, "LONGEST_WAIT", 2)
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
    wire.discord.logins.update(remaining=0, reset_after=HOUR * 1000)
    starting = asyncio.create_task(wire.start())
    try:
        await wire.discord.until(lambda: "waiting 3600 s" in caplog.text or starting.done())
        assert wire.discord.gateway.identified == 1
    finally:
        starting.cancel()
        await asyncio.wait([starting])
    wire.discord.logins.update(remaining=1000)
    await wire.start()
