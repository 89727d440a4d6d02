"""Conditional moves: when they are played, when they go, and what they survive."""

import asyncio
import signal
import sys

import pytest

from bot.core import limits
from bot.tables.actions import requests
from bot.tables.analysis import board as analysis
from bot.tables.analysis import lines
from data.models.tables import NoticeKind
from data.tables import analyses
from games import CATALOG
from tests.support.hall import ALICE, BOB, CHLOE, refused
from tests.support.scenarios.analysis import act, kept, save_line, try_line

DUELS = [game.id for game in CATALOG.values() if game.nature == "skill" and 2 in game.players]


async def chess(hall, **request):
    table_id, (white, black) = await hall.open("echecs", ALICE, BOB, pace="daily", **request)
    return table_id, white, black


async def record(hall, table_id):
    return " ".join(line.entry.text for line in (await hall.read(table_id)).match.lines)


def notice(tx, person):
    owed = tx.table.players[tx.seat_of(person.id)].notice
    return owed and owed.kind


@pytest.mark.parametrize("game", DUELS)
async def test_every_duel_answers_two_moves_in_a_row(hall, game):
    table_id, (first, second) = await hall.open(game, ALICE, BOB, pace="daily")
    match, seated = (await hall.read(table_id)).match.copy(), [first, second]
    opener, line = match.waiting[0], []
    while len(line) < 4 or line[-1][0] == opener:
        line.append((seat := match.waiting[0], match.legal(seat)[0]))
        match.play(*line[-1], ahead=seat != opener)
        match.play_forced()
    await save_line(hall, table_id, seated[1 - opener], *(move for _, move in line))
    for seat, move in line:
        if seat == opener:
            await hall.play(table_id, seated[opener], move)
    assert (await hall.read(table_id)).match.record() == match.record()


async def test_the_line_that_the_game_follows_is_played_and_the_others_go(hall):
    table_id, white, black = await chess(hall)
    await save_line(hall, table_id, black, "e2e4", "e7e5", "g1f3", "b8c6")
    await save_line(hall, table_id, black, "e2e4", "e7e5", "f2f4", "e5f4")
    await save_line(hall, table_id, black, "d2d4", "d7d5")
    tx = await hall.play(table_id, white, "e4")
    assert [str(line.entry) for line in tx.new_lines] == ["0 e2e4", "1 !ahead e7e5"]
    assert await kept(hall, table_id, black) == ["g1f3 b8c6", "f2f4 e5f4"]
    assert (notice(tx, white), notice(tx, black)) == (NoticeKind.TURN, None)
    tx = await hall.play(table_id, white, "d4")
    assert (await kept(hall, table_id, black), notice(tx, black)) == ([], NoticeKind.TURN)
    assert await record(hall, table_id) == "e2e4 e7e5 d2d4"


async def test_on_my_turn_the_first_move_is_played_and_two_players_lines_answer_each_other(hall):
    table_id, white, black = await chess(hall)
    await save_line(hall, table_id, black, "e2e4", "e7e5", "g1f3", "b8c6")
    board = await try_line(hall, table_id, white, "e2e4", "e7e5", "g1f3", "b8c6", "f1b5", "a7a6")
    async with refused("tables.outdated"):
        await act(hall, table_id, analysis.save, white, board.decision)
    await act(hall, table_id, analysis.play, white, board.decision)
    assert await record(hall, table_id) == "e2e4 e7e5 g1f3 b8c6 f1b5"
    assert notice(await hall.read(table_id), black) == NoticeKind.TURN
    async with refused("tables.outdated"):  # a double tap
        await act(hall, table_id, analysis.play, white, board.decision)


async def test_both_hear_of_a_game_that_a_conditional_move_ends_and_nothing_is_kept(hall):
    table_id, white, black = await chess(hall, stake=100)
    await save_line(hall, table_id, black, "f2f3", "e7e5", "g2g4", "d8h4")
    await try_line(hall, table_id, white, "a2a3")
    tx = await hall.play(table_id, white, "f3", "g4")
    assert [notice(tx, each) for each in (white, black)] == [NoticeKind.OVER] * 2
    assert await hall.balances(white, black) == [900, 1100]
    assert await hall.storage.read(analyses.load, table_id) == {}


async def test_a_player_whose_line_leaves_them_on_turn_is_called(hall):
    table_id, white, black = await chess(hall)
    await hall.play(table_id, white, "e4")
    await save_line(hall, table_id, white, "f7f6", "d1h5")  # g6 is forced
    tx = await hall.play(table_id, black, "f6")
    assert tx.match.record()["moves"][-1] == "1 !auto g7g6"
    assert notice(tx, white) == NoticeKind.TURN


async def test_a_takeback_drops_every_line(hall):
    table_id, white, black = await chess(hall)
    await hall.play(table_id, white, "e4")
    await hall.play(table_id, black, "e5")
    await save_line(hall, table_id, black, "g1f3", "b8c6")
    await hall.do(table_id, requests.ask_takeback, white)
    assert await kept(hall, table_id, black) == ["g1f3 b8c6"]
    await hall.do(table_id, requests.answer_takeback, black, agreed=True)
    await hall.play(table_id, white, "Nf3")
    assert (await hall.read(table_id)).match.waiting == (1,)


async def test_a_new_line_extends_or_overrules_and_a_line_can_be_removed(hall):
    table_id, _, black = await chess(hall)
    await save_line(hall, table_id, black, "e2e4", "e7e5", "g1f3")
    assert await kept(hall, table_id, black) == ["e2e4 e7e5"]
    await save_line(hall, table_id, black, "e2e4", "e7e5", "g1f3", "b8c6")
    await save_line(hall, table_id, black, "e2e4", "e7e5")
    await save_line(hall, table_id, black, "d2d4", "d7d5")
    assert await kept(hall, table_id, black) == ["e2e4 e7e5 g1f3 b8c6", "d2d4 d7d5"]
    board = await save_line(hall, table_id, black, "e2e4", "c7c5")
    assert await kept(hall, table_id, black) == ["d2d4 d7d5", "e2e4 c7c5"]
    await act(hall, table_id, analysis.remove, black, lines.mark(board.analysis.conditionals[0]))
    assert await kept(hall, table_id, black) == ["e2e4 c7c5"]


async def test_a_chain_is_the_same_line_whether_it_is_taken_at_once_or_square_by_square(hall):
    table_id, seated = await hall.open("carres", ALICE, BOB, pace="daily")
    for number, side in enumerate(("a1-b1", "a2-b2", "b1-c1", "b2-c2", "a1-a2")):
        await hall.play(table_id, seated[number % 2], side)
    await save_line(hall, table_id, seated[0], "b1-b2 c1-c2", "e5-f5", "e6-f6")
    tx = await hall.play(table_id, seated[1], "b1-b2", "c1-c2 e5-f5")
    assert tx.match.record()["moves"][-1] == "0 !ahead e6-f6"


async def test_the_limits_are_refused_by_name_and_nothing_is_lost(hall, monkeypatch):
    monkeypatch.setattr(limits, "LINES_A_SEAT", 2)
    monkeypatch.setattr(limits, "MOVES_A_LINE", 2)
    table_id, _, black = await chess(hall)
    await save_line(hall, table_id, black, "e2e4", "e7e5")
    assert (await save_line(hall, table_id, black, "d2d4", "d7d5")).prompt is None
    async with refused("analysis.too_many"):
        await save_line(hall, table_id, black, "c2c4", "e7e5")
    await save_line(hall, table_id, black, "d2d4", "g8f6")
    assert await kept(hall, table_id, black) == ["e2e4 e7e5", "d2d4 g8f6"]


async def test_there_is_no_board_for_a_spectator_nor_with_chance_secrets_or_a_third_player(hall):
    async with refused("tables.spectator"):
        await act(hall, (await chess(hall))[0], analysis.look, CHLOE)
    for game, *others in (("yams", BOB), ("bataille-navale", BOB), ("carres", BOB, CHLOE)):
        table_id, _ = await hall.open(game, ALICE, *others)
        async with refused("analysis.duels_only"):
            await act(hall, table_id, analysis.look, ALICE)


KILLED_BEFORE_THE_COMMIT = """
import asyncio, os, signal, sys
from bot.tables.snapshot import Person
from data.tables import tables
from tests.support.hall import Hall

url, table_id, user_id = sys.argv[1:]
tables.add_moves = lambda *_: os.kill(os.getpid(), signal.SIGKILL)
asyncio.run(Hall(url).play(table_id, Person(int(user_id), "White"), "e4"))
"""


async def test_a_kill_in_the_middle_of_an_answer_loses_no_line(hall):
    table_id, white, black = await chess(hall)
    await save_line(hall, table_id, black, "e2e4", "e7e5", "g1f3", "b8c6")
    command = ("-c", KILLED_BEFORE_THE_COMMIT, hall.database_url, table_id, str(white.id))
    process = await asyncio.create_subprocess_exec(sys.executable, *command)
    assert await process.wait() == -signal.SIGKILL
    assert await record(hall, table_id) == ""
    for move in ("e4", "Nf3"):
        await hall.restart()
        await hall.play(table_id, white, move)
    assert await record(hall, table_id) == "e2e4 e7e5 g1f3 b8c6"
