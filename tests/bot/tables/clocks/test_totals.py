"""A total time with an increment."""

from dataclasses import replace

from bot.chat.pages.table import board
from bot.tables.actions import moves, pauses, requests
from bot.tables.clocks import holds, totals
from bot.tables.lobby import settings
from data.models.settings import Member
from tests.support.hall import ALICE, BOB, CHLOE, refused
from tests.support.playing import plain
from tests.support.scenarios.analysis import save_line


async def blitz(hall, game="echecs", **request):
    table_id, seated = await hall.open(game, ALICE, BOB, pace="blitz", **request)
    return table_id, *seated


async def clocks(hall, table_id):
    table = (await hall.read(table_id)).table
    return [totals.time_left(table, seat) for seat in (0, 1)]


async def think(hall, table_id, seconds, person, move):
    await hall.wait(seconds)
    await hall.store.act(table_id, person, lambda tx: moves.play(tx, person, move))


async def test_time_is_taken_and_added_shown_to_both_and_runs_out(hall):
    table_id, white, black = await blitz(hall, stake=100)
    await think(hall, table_id, 10, white, "e4")
    await think(hall, table_id, 200, black, "e5")
    snapshot = await hall.read(table_id)
    for message in (board.board(snapshot), board.panel(snapshot, Member(black.id), "en")):
        assert f"{white.name} **4:53** · {black.name} **1:43** (+3 s" in plain(message.text)
        assert f"<t:{hall.now + 293}:R>" in message.text
    await hall.wait(292)
    assert (await hall.read(table_id)).playing
    await hall.wait(1)
    assert (await hall.read(table_id)).outcome.reason.key == "core.ran_out_of_time"
    assert await hall.balances(white, black) == [900, 1100]


async def test_an_outage_a_pause_and_a_slow_delivery_cost_nothing(hall):
    table_id, white, black = await blitz(hall)
    await hall.wait(10)
    await hall.restart(down_for=3600)
    for person in (white, black):
        await hall.do(table_id, pauses.ask_pause, person)
    await hall.wait(3600)
    assert await clocks(hall, table_id) == [290, 300]
    tx = await hall.play(table_id, white, "e4")
    hall.now += 4
    async with hall.storage.writing() as db:
        report = holds.Report(tx.table.version, tx.table.version - 1)
        await holds.store_report(db, table_id, report, hall.now)
    await think(hall, table_id, 1, black, "e5")
    assert await clocks(hall, table_id) == [293, 302]


async def test_an_increment_comes_with_each_turn_and_a_takeback_gives_no_time(hall):
    table_id, white, black = await blitz(hall)
    await save_line(hall, table_id, black, "e2e4", "f7f6")
    await think(hall, table_id, 10, white, "e4")
    await think(hall, table_id, 10, white, "Qh5")  # g6 is forced
    assert await clocks(hall, table_id) == [286, 306]
    await hall.wait(6)
    await hall.do(table_id, requests.ask_takeback, white)
    await hall.do(table_id, requests.answer_takeback, black, agreed=True)
    assert await clocks(hall, table_id) == [280, 306]

    table_id, *seated = await blitz(hall, "carres")
    for number, side in enumerate(("a1-b1", "a2-b2", "a1-a2", "b1-b2")):  # the last plays again
        await hall.play(table_id, seated[number % 2], side)
    assert await clocks(hall, table_id) == [306, 303]


async def test_a_takeback_during_a_pause_does_not_charge_the_pause(hall):
    table_id, white, black = await blitz(hall)
    await hall.play(table_id, white, "e4")
    for person in (white, black):
        await hall.do(table_id, pauses.ask_pause, person)
    await hall.wait(3600)
    await hall.do(table_id, requests.ask_takeback, white)
    await hall.do(table_id, requests.answer_takeback, black, agreed=True)
    await hall.wait(60)
    await hall.do(table_id, pauses.play_on, white)
    assert await clocks(hall, table_id) == [303, 300]


async def out_of_time_before_the_next_tick(hall):
    table_id, white, black = await blitz(hall)
    await hall.play_on(table_id, 2)
    await hall.do(table_id, requests.offer_draw, black)
    await hall.show()
    hall.now += 310
    return table_id, white


async def test_a_player_whose_flag_has_fallen_can_neither_move_nor_take_a_draw(hall):
    table_id, white = await out_of_time_before_the_next_tick(hall)
    async with refused("tables.too_late"):
        await hall.store.act(table_id, white, lambda tx: requests.accept_draw(tx, white))
    assert (await hall.read(table_id)).outcome.winners == (1,)


async def test_a_tap_that_discord_held_up_or_the_bot_failed_is_in_time(hall):
    table_id, white = await out_of_time_before_the_next_tick(hall)
    await hall.store.act(table_id, replace(white, delay=30), lambda tx: moves.play(tx, white, "a3"))
    assert (await clocks(hall, table_id))[0] == 303 - 280 + 3
    table_id, white = await out_of_time_before_the_next_tick(hall)
    hall.store.failed(table_id, white.id)
    tx, _ = await hall.store.act(table_id, white, lambda tx: moves.play(tx, white, "a3"))
    assert tx.playing


async def test_the_clock_runs_against_a_robot_too(hall):
    table_id = await hall.lobby("dames", robots=True, pace="rapid", level=1)
    await hall.play_on(table_id, 2)
    await hall.robots.play(table_id)
    await hall.wait(700)
    assert (await hall.read(table_id)).outcome.reason.key == "core.ran_out_of_time"


async def test_it_is_for_games_of_skill_for_two(hall):
    for game, request in (("yams", {}), ("taquin", {}), ("carres", {"players": 3})):
        async with refused("tables.total_for_duels"):
            await hall.lobby(game, pace="blitz", **request)
    assert (await hall.read(await hall.lobby("carres", pace="blitz"))).table.setup.size == 2
    table_id = await hall.lobby("carres")
    for person in (BOB, CHLOE):
        await hall.join(table_id, person)
    async with refused("tables.total_for_duels"):
        await hall.do(table_id, settings.change, ALICE, "pace", "rapid")
