"""Things that arrive together, over real sockets."""

import asyncio

import pytest

from bot.chat.messages.custom_id import CustomId
from games.core.record import Entry, Kind
from tests.support.standin import bot_in_process


async def test_twenty_clicks_on_one_decision_make_one_move(wire):
    await wire.open("dames")
    board, mover = wire.channel.board, await wire.mover()
    moves = [control["custom_id"] for control in board.offered("tap")]
    made = [mover.click(board, moves[number % len(moves)]) for number in range(20)]
    await wire.settle(*made)
    assert len(await wire.record()) == 1
    assert sum(each.shown[-1].reader is mover for each in made) == 19
    assert await wire.board_is_current()


@pytest.mark.parametrize("first", ["click", "clock"])
async def test_a_click_that_races_its_deadline_makes_one_move(wire, first):
    snapshot = await wire.open("cochon", stake=50)
    seat, known = snapshot.match.waiting[0], len(snapshot.match.lines)
    tap, player = await wire.last_tap(), snapshot.table.players[seat]
    await wire.wait(player.clock.deadline + player.clock.bank - wire.now - 1)
    wire.advance(1)
    writers = wire.storage.database._write_turn

    async def queued(count):
        await wire.discord.until(lambda: len(writers._waiters or ()) == count)

    async with wire.storage.writing():  # both find the decision open, and queue up behind this
        made = tap() if first == "click" else None
        await queued(1 if made else 0)
        ticking = asyncio.create_task(wire.bot.services.timekeeper.expire(snapshot.table.id))
        await queued(2 if made else 1)
        made = made or tap()
        await queued(2)
    await ticking
    await wire.settle(made)
    kinds = [Entry.parse(line).kind for line in (await wire.record())[known:]]
    assert kinds == ([Kind.MOVE] if first == "click" else [Kind.MISS, Kind.AUTO])
    assert await wire.board_is_current()


async def test_two_daily_claims_together_pay_once(wire):
    made = [wire.alice.slash(wire.channel, "jetons daily") for _ in range(2)]
    answers = [await each.words() for each in made]
    assert sorted("<t:" in answer for answer in answers) == [False, True]
    assert await wire.balance(wire.alice) == 1100


async def test_two_tables_that_need_the_same_jetons_start_one(wire):
    seats = {wire.channel: wire.bob, wire.new_channel(): wire.discord.user("Chloé")}
    for channel in seats:
        await wire.settle(wire.alice.slash(channel, "play", game="dames", stake=800))
    made = [user.click(each.board, each.board.control("join")) for each, user in seats.items()]
    await wire.settle(*made)
    started = [bool((await wire.snapshot(channel)).started) for channel in seats]
    assert sorted(started) == [False, True]
    assert "Alice is short of jetons" in await made[started.index(False)].words()
    assert await wire.balance(wire.alice) == 200


async def test_two_clicks_that_confirm_a_bet_stake_it_once(wire):
    await wire.open("roulette", wire.alice)
    await wire.settle(wire.alice.slash(wire.channel, "move", move="rouge 10"))
    tap = await wire.last_tap("confirme")
    await wire.settle(tap(), tap())
    assert await wire.record() == ["0 rouge 10", "0 confirme"]


async def test_two_clicks_on_a_winning_move_pay_once_and_both_get_an_answer(wire):
    await wire.open("echecs", stake=100)
    for move in ("f2f3", "e7e5", "g2g4"):
        await wire.move(move)
    winner, tap = await wire.mover(), await wire.last_tap("d8h4")
    made = tap(), tap()
    await wire.settle(*made)
    assert all(each.shown for each in made)
    assert len(await wire.record()) == 4
    assert await wire.balance(winner) == 1100


async def test_a_process_that_is_overtaken_does_not_leave_its_older_board(wire):
    """A DM's click reaches shard 0, whose process may not be the server's."""
    await wire.stop()
    wire.discord.shards = 2
    wire.server = wire.discord.server(shard=0)
    wire.channel = wire.new_channel()
    await wire.start(shard_ids=[0], shard_count=2)
    snapshot = await wire.open("dames")
    slow = wire.faults.plant("POST", "/interactions/*", hold=True)
    made = (await wire.last_tap())()
    await wire.discord.until(lambda: slow.hits)
    shards = {"shard_ids": [1], "shard_count": 2}
    async with bot_in_process(wire.discord, wire.database_url, lambda: wire.now, **shards) as other:
        async with other.services.tables.changing(snapshot.table.id) as tx:
            tx.match.play(1, tx.match.legal(1)[0])
        await other.publisher.jobs.idle()
    assert await wire.board_is_current()
    slow.release()
    await wire.settle(made)
    assert await wire.board_is_current()
    assert CustomId.parse(wire.channel.board.control("tap")).decision == tx.match.decision(None)
