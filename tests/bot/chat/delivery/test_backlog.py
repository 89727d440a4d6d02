"""When requests are short, whoever must play is served, and onlookers wait their turn."""

import asyncio

import pytest

from bot.chat.delivery import backlog, publisher
from bot.chat.delivery.backlog import PATIENCE, Backlog
from bot.chat.gateway.throttle import WINDOW, Throttle
from bot.chat.pages.table import board as pages
from bot.tables.paces import PACES
from bot.tables.timekeeper import TICK
from data.models.posts import BOARD
from data.models.settings import Member
from data.tables import posts
from data.tables.posts import CATCH_UP
from tests.support.wire import NEVER

HAND = ("hand", 7)


@pytest.fixture(autouse=True)
def only_the_test_looks(monkeypatch):
    monkeypatch.setattr(backlog, "PAUSE", NEVER)


def test_onlookers_leave_a_reserve():
    now = 0
    throttle = Throttle(50, lambda: now)
    for _ in range(throttle.spare()):
        throttle.book()
    assert throttle.spare() == 0
    assert [throttle.book() for _ in range(8)] == [0] * 7 + [WINDOW]
    now = 2 * WINDOW
    assert throttle.spare() == 43
    assert Throttle(1).spare() == 1


async def test_the_longest_stale_goes_first_and_nobody_jumps_the_queue():
    spare, delivered = 1, []
    queue = Backlog(lambda: spare, delivered.append)
    assert [queue.admits(table, BOARD) for table in "abcb"] == [True, False, False, False]
    queue.settle("a", ())
    assert not queue.admits("a", HAND)
    queue.look()
    assert delivered == ["b"]
    assert queue.admits("b", BOARD)
    queue.settle("b", ())
    queue.settle("c", ())  # served meanwhile
    spare = 9
    queue.look()
    assert (delivered, len(queue)) == (["b", "a"], 0)


async def test_with_never_a_request_to_spare_the_queue_still_moves():
    delivered = []
    queue = Backlog(lambda: -5, delivered.append)
    for table in "abc":
        queue.admits(table, BOARD)
    for _ in range(2 * PATIENCE):
        queue.look()
    assert delivered == ["a", "b"]


async def test_the_queue_moves_by_itself(monkeypatch):
    monkeypatch.setattr(backlog, "PAUSE", 0)
    delivered = asyncio.Queue()
    queue = Backlog(lambda: 0, delivered.put_nowait)
    for table in "ab":
        queue.admits(table, BOARD)
    assert [await delivered.get(), await delivered.get()] == ["a", "b"]


async def whist(wire):
    """A table under way, and from then on no request to spare."""
    four = [wire.alice, wire.bob, wire.discord.user("Carol"), wire.discord.user("Dylan")]
    await wire.open("whist", *four, pace="live")
    await wire.move()
    assert await stale(wire) == set()
    wire.bot.throttle.spare, wire.catches_up = lambda: 0, False
    return four


async def stale(wire):
    snapshot = await wire.snapshot()
    behind = set() if await wire.board_is_current() else {"board"}
    for user in map(wire.discord.users.get, snapshot.humans.values()):
        (hand,) = (each for each in user.dm.seen_by() if each.attachments)
        if hand.content != pages.panel(snapshot, Member(user.id), "en").text:
            behind.add(user)
    return behind


async def owed(wire):
    return await wire.storage.read(posts.owed, wire.now + CATCH_UP, wire.storage.shards, 9)


async def test_a_card_costs_one_request_and_what_was_put_off_is_merged(wire):
    four = await whist(wire)
    before = len(wire.discord.requests)
    for _ in range(2):
        played = await wire.mover()
        await wire.move()
        assert await stale(wire) == {"board", *four} - {played, await wire.mover()}
    assert len(wire.discord.asked("PATCH", "/channels/*", since=before)) == 2
    del wire.bot.throttle.spare
    wire.bot.publisher.backlog.look()
    await wire.settle()
    assert await stale(wire) == set()
    assert len(wire.discord.asked("PATCH", "/channels/*", since=before)) == 2 + 3
    await wire.wait(TICK)
    assert await owed(wire) == []


async def test_onlookers_also_wait_while_the_painters_are_swamped(wire, monkeypatch):
    await whist(wire)
    del wire.bot.throttle.spare
    monkeypatch.setattr(publisher, "pictures_in_hand", lambda: publisher.SWAMPED)
    await wire.move()
    assert "board" in await stale(wire)
    assert await wire.mover() not in await stale(wire)


async def test_the_board_is_kept_for_a_player_who_plays_beside_it(wire):
    four = await whist(wire)
    board = wire.channel.board
    for user in four:
        await wire.settle(user.click(board, board.control("hand")))
    await wire.move()
    assert await wire.board_is_current()


async def test_a_redraw_that_was_put_off_outlives_a_restart(wire):
    await whist(wire)
    await wire.move()
    await wire.wait(TICK)
    assert "board" in await stale(wire)
    await wire.stop()
    await wire.start()
    assert await owed(wire) == [wire.channel.board.table]
    await wire.wait(CATCH_UP + TICK)
    assert await stale(wire) == set()


async def test_a_backlog_neither_stops_a_clock_nor_shortens_it(wire):
    await whist(wire)
    await wire.move()
    late, lines, live = await wire.mover(), len(await wire.record()), PACES["live"]
    for _ in range(3):
        await wire.wait((live.decision + live.bank - 1) / 3)
    assert len(await wire.record()) == lines
    assert "board" in await stale(wire)
    await wire.wait(TICK)
    assert await wire.mover() not in {late, *await stale(wire)}
