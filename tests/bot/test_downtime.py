"""The bot is away, or its database is."""

import sqlite3
from contextlib import closing

import pytest

from bot.core.calendar import DAY
from bot.tables import timekeeper
from bot.tables.paces import PACES
from tests.support.standin import open_table


async def test_ten_days_away_forfeit_nobody_and_post_nothing(wire):
    channels, left = [wire.new_channel() for _ in PACES], []
    for channel, pace in zip(channels, PACES, strict=True):
        game = "dames" if PACES[pace].total else "cochon"
        snapshot = await wire.open(game, channel=channel, pace=pace, stake=10)
        left.append(snapshot.table.clock.due_at - wire.now)
    lobby = wire.new_channel()
    await wire.settle(wire.alice.slash(lobby, "play", game="dames"))
    await wire.stop()
    wire.now += 10 * DAY
    since = len(wire.discord.requests)
    await wire.start()
    await wire.wait(timekeeper.TICK)
    assert wire.discord.asked("POST", "/channels/*", since=since) == []
    assert (await wire.snapshot(lobby)).table.running
    for channel, seconds in zip(channels, left, strict=True):
        table = (await wire.snapshot(channel)).table
        assert table.clock.due_at == wire.now - timekeeper.TICK + seconds
        assert await wire.board_is_current(channel)
        await wire.move(channel=channel)
        assert await wire.board_is_current(channel)


async def test_a_click_that_comes_before_the_first_tick_finds_its_time_given_back(
    wire, monkeypatch
):
    await wire.open("dames")
    tap = await wire.last_tap()
    await wire.stop()
    wire.now += 2 * DAY
    with monkeypatch.context() as early:  # a large bot takes minutes to hear of all its servers
        early.setattr(type(wire.bot), "is_ready", lambda bot: False)
        await wire.start()
        await wire.settle(tap())
    await wire.bot.tick()
    mover, waiter = (await wire.snapshot()).table.players
    assert mover.clock.bank == PACES["live"].bank
    assert waiter.clock.deadline == wire.now + PACES["live"].decision


async def test_what_was_still_to_be_shown_is_caught_up_a_few_tables_a_tick(wire, monkeypatch):
    monkeypatch.setattr(timekeeper, "BATCH", 2)
    channels = [wire.new_channel() for _ in range(5)]
    for channel in channels:
        await open_table(channel, "cochon", wire.alice, wire.bob)
    await wire.settle()
    outage = wire.faults.plant("*", "/channels/*", 503, times=None)
    for channel in channels:
        async with wire.store.changing(channel.board.table) as tx:
            seat = tx.match.waiting[0]
            tx.match.play(seat, tx.match.legal(seat)[0])
    await wire.stop()
    outage.release()
    wire.now += 10 * DAY
    since = len(wire.discord.requests)
    await wire.start()
    shown = []
    for _ in range(3):
        written = wire.discord.asked(path="/channels/*", since=since)
        shown.append(len({each.path.split("/")[2] for each in written}))
        await wire.wait(timekeeper.TICK)
    assert shown == [2, 4, 5]
    assert all([await wire.board_is_current(channel) for channel in channels])
    assert not any(m.pinged for channel in channels for m in channel.messages.values())


@pytest.mark.plants_errors
async def test_a_locked_database_refuses_the_move_and_recovers(wire):
    await wire.open("dames", stake=50)
    tap, before = await wire.last_tap(), await wire.stored()
    with closing(sqlite3.connect(wire.storage.database.file)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        assert "I cannot save anything right now" in await tap().words()
    assert await wire.stored() == before
    await wire.settle(tap())
    assert len(await wire.record()) == 1
    assert await wire.board_is_current()


async def test_a_board_that_a_crash_left_ahead_of_its_note_is_put_right(wire):
    """The bot dies between showing a step and noting that it has. Then the player steps back."""
    await wire.open("cinq-croix")
    board, mover = wire.channel.board, await wire.mover()
    first_step = board.control("tap")
    with closing(sqlite3.connect(wire.storage.database.file, isolation_level=None)) as db:
        (noted,) = db.execute("SELECT digest FROM posts").fetchone()
        await wire.settle(mover.click(board, first_step))
        await wire.stop()
        db.execute("UPDATE posts SET digest = ?", [noted])
    await wire.start()
    await wire.settle(mover.click(board, board.offered("tap")[-1]["custom_id"]))
    assert board.control("tap") == first_step
