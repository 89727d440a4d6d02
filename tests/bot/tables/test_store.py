"""The road of a change: the cache, errors, and the requests that are not moves."""

import pytest
from sqlalchemy import select, update

from bot.core import limits
from bot.tables import store
from bot.tables.actions import moves, requests
from bot.tables.paces import IDLE
from bot.tables.robots import Robots
from data import schema
from data.models.tables import Status
from games import CATALOG
from tests.support.hall import ALICE, BOB, CHLOE, PEOPLE, Hall, refused


def broken(*_):
    raise ZeroDivisionError


async def test_two_processes_take_turns_at_one_table(hall):
    other = Hall(hall.database_url)
    table, (white, black) = await hall.open("dames", ALICE, BOB)
    await other.read(table)
    await hall.play(table, white, "32-28")
    async with refused("core.not_your_turn"):
        await other.play(table, white, "31-27")
    await other.play(table, black, "17-21")
    assert (await hall.read(table)).match.record()["moves"] == ["0 32-28", "1 17-21"]
    await other.close()


async def test_the_result_is_stored_with_the_last_move(hall):
    table, (white, black) = await hall.open("dames", ALICE, BOB, stake=40)
    await hall.play_on(table, 2)
    await hall.leave(table, white)
    results = schema.results.c
    async with hall.storage.reading() as db:
        query = select(results.user_id, results.rank, results.won, results.jetons)
        rows = (await db.execute(query.order_by(results.seat))).all()
    assert rows == [(white.id, 2, False, -40), (black.id, 1, True, 40)]


@pytest.mark.plants_errors
async def test_an_error_in_a_game_closes_its_table_alone(hall, monkeypatch, caplog):
    table, (white, _) = await hall.open("dames", ALICE, BOB, stake=100)
    other = await hall.lobby("roulette", CHLOE)
    monkeypatch.setattr(CATALOG["dames"], "play", broken)
    async with refused("tables.closed_by_error"):
        await hall.play(table, white, "32-28")
    snapshot = await hall.read(table)
    assert snapshot.match.outcome.closed_early
    assert await hall.balances(ALICE, BOB) == [1000, 1000]
    assert (await hall.read(other)).playing
    assert "ZeroDivisionError" in caplog.text
    assert snapshot.table.seed not in caplog.text


@pytest.mark.plants_errors
async def test_a_record_that_no_longer_replays_waits_30_days_then_hands_back_its_escrow(hall):
    table = await hall.lobby("roulette")
    await hall.play(table, ALICE, "17 60", "confirme")
    async with hall.storage.writing() as db:
        await db.execute(update(schema.moves).values(entry="0 junk"))
    await hall.restart()
    async with refused("tables.error"):
        await hall.read(table)
    await hall.show()
    for seconds in (120, 0, IDLE - 1, 1):
        assert (await hall.store.stored(table)).running
        hall.now += seconds
        hall.timekeeper.vouch(hall.now)
        await hall.timekeeper.pulse()
        if not seconds:
            await hall.services.posts.report_unread(table)
        await hall.timekeeper.tick()
    assert (await hall.read(table)).table.status is Status.CANCELLED
    assert await hall.balances(ALICE) == [940]


@pytest.mark.plants_errors
async def test_a_robot_that_fails_plays_a_legal_move(hall, monkeypatch):
    monkeypatch.setattr(CATALOG["dames"], "robot", broken)
    table = await hall.lobby("dames", robots=True)
    for _ in range(2):
        await hall.robots.play(table)
        snapshot = await hall.read(table)
        await hall.play(table, ALICE, snapshot.match.legal(snapshot.seat_of(ALICE.id))[0])
    assert len((await hall.read(table)).match.lines) >= 3


async def test_a_robot_makes_the_same_move_in_another_process(hall):
    match = (await hall.read(await hall.lobby("whist", robots=True))).match
    robots = Robots(hall.store, processes=1, tempo=0)
    try:
        seat = match.waiting[0]
        assert await robots.think(match, seat, 2) == match.robot_move(seat, 2)
    finally:
        await robots.close()


async def test_a_draw_is_offered_declined_and_agreed(hall):
    table, (white, black) = await hall.open("dames", ALICE, BOB)
    async with refused("core.no_draw_offer"):
        await hall.do(table, requests.accept_draw, black)
    await hall.do(table, requests.offer_draw, white)
    async with refused("core.no_draw_offer"):
        await hall.do(table, requests.accept_draw, white)
    await hall.do(table, requests.decline_draw, black)
    await hall.do(table, requests.offer_draw, black)
    assert (await hall.do(table, requests.accept_draw, white)).match.outcome.drawn


async def test_a_takeback_needs_the_opponent_and_a_game_of_skill(hall):
    table, (white, black) = await hall.open("dames", ALICE, BOB)
    start = (await hall.read(table)).match.state
    await hall.play(table, white, "32-28")
    async with refused("core.nothing_to_take_back"):
        await hall.do(table, requests.ask_takeback, black)
    await hall.do(table, requests.ask_takeback, white)
    async with refused("tables.no_takeback_asked"):
        await hall.do(table, requests.answer_takeback, white, agreed=True)
    assert (await hall.do(table, requests.answer_takeback, black, agreed=True)).match.state == start
    table, seated = await hall.open("yams", ALICE, BOB)
    await hall.play_on(table, 1)
    async with refused("core.no_takeback"):
        await hall.do(table, requests.ask_takeback, seated[0])


@pytest.mark.parametrize("follows_suit", [True, False])
async def test_a_preselected_card_is_played_on_its_turn_only_if_it_is_legal(hall, follows_suit):
    table, seated = await hall.open("whist", *PEOPLE)
    match = (await hall.play_on(table, 1)).match
    second = match.waiting[0]
    third, after = (second + 1) % 4, match.copy()
    after.play(second, match.robot_move(second, 1))
    choice = next(
        choice
        for choice in (await hall.read(table)).premoves(third).values()
        if (choice.move in after.legal(third)) == follows_suit
    )
    await hall.do(table, moves.preselect, seated[third], match.decision(third), choice.id)
    snapshot = await hall.play_on(table, 1)
    assert (snapshot.match.record()["moves"][-1] == f"{third} !ahead {choice.move}") == follows_suit
    assert (snapshot.match.waiting == (third,)) != follows_suit
    assert snapshot.table.players[third].premove == ""


async def test_at_the_records_limit_only_moves_that_get_the_game_on_are_taken(hall, monkeypatch):
    monkeypatch.setattr(limits, "LINES_A_RECORD", 4)
    table = await hall.lobby("roulette")
    await hall.play(table, ALICE, "rouge 5", "efface", "rouge 5", "noir 5")
    async with refused("tables.record_full"):
        await hall.play(table, ALICE, "efface")
    await hall.play(table, BOB, "rouge 5", "confirme")
    tx = await hall.play(table, ALICE, "confirme")
    assert tx.match.window.number != tx.before.match.window.number


async def test_a_full_record_leaves_each_seat_its_share_and_no_more(hall, monkeypatch):
    monkeypatch.setattr(limits, "LINES_A_RECORD", 8)
    table = await hall.lobby("roulette")
    await hall.play(table, ALICE, *["rouge 5", "efface"] * 4)
    await hall.play(table, BOB, "rouge 5", "efface", "rouge 5")  # with sitting down, four lines
    async with refused("tables.record_full"):
        await hall.play(table, BOB, "noir 5")


async def test_a_long_record_takes_the_room_of_several_tables(hall, monkeypatch):
    monkeypatch.setattr(store, "CACHED_TABLES", 3)
    monkeypatch.setattr(store, "USUAL_LINES", 2)
    (short, _), (long, _) = (
        await hall.open("dames", ALICE, BOB),
        await hall.open("dames", BOB, CHLOE),
    )
    other = Hall(hall.database_url)
    kept = await other.read(short)
    await other.read(long)
    assert await other.read(short) is kept
    await hall.play_on(long, 7)
    assert len((await other.read(long)).match.lines) >= 7
    assert await other.read(short) is not kept
    await other.close()
