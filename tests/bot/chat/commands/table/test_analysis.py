"""The analysis board as a member sees it, and what everyone else must not."""

import json

from bot.chat.messages.custom_id import CustomId
from bot.chat.messages.message import MOST_TEXT, length
from bot.chat.messages.wording import Wording
from bot.chat.pages.table.analysis import analysis_board, conditionals
from bot.core import limits
from bot.members.privacy import my_data
from bot.tables.analysis import lines
from bot.tables.analysis.board import Board
from data.models.tables import Analysis, Player
from data.tables import analyses
from games import Match
from tests.support.hall import at_a_table
from tests.support.scenarios.slow import slow_game
from tests.support.world import control, controls, labels, said


async def set_out(world, member, thread, *moves):
    """Opening moves of draughts, which have a button each."""
    for move in moves:
        await world.press(member, world.latest(member, thread), "try", move)
    return world.latest(member, thread)


async def export(world, member):
    return json.loads((await my_data(world.storage, member.id, 10**6))[1])


async def test_lines_are_built_listed_removed_and_played(world):
    thread, (white, black) = await slow_game(world, "dames")
    await world.press(black, world.board(thread), "analyse")
    board = await set_out(world, black, thread, "32-28", "18-23")
    assert "> 32-28 · **18-23**" in board.content
    assert world.picture(board) == b"view of 1"
    await world.press(black, board, "try_save")
    await world.press(black, world.latest(black, thread), "try_anew")
    await world.press(black, await set_out(world, black, thread, "33-29", "17-22"), "try_save")
    listed = said(await world.press(black, world.latest(black, thread), "lines"))
    assert "`1` 32-28 · **18-23**\n`2` 33-29 · **17-22**" in listed
    second = controls(world.latest(black, thread))[1].options[1].value
    await world.choose(black, world.latest(black, thread), "forget", "", second)
    assert "33-29" not in world.latest(black, thread).content
    await world.press(black, world.latest(black, thread), "try_anew")
    stale = world.latest(black, thread)

    await world.restart()
    await world.tap_move(white, "32-28", lambda: world.board(thread))
    assert (await world.snapshot(thread)).match.record()["moves"] == ["0 32-28", "1 !ahead 18-23"]
    assert "position has changed" in said(await world.press(black, stale, "try", "31-27"))


async def test_on_my_turn_only_the_play_button_plays(world):
    thread, (white, _) = await slow_game(world, "dames")
    await world.press(white, world.board(thread), "analyse")
    board = await set_out(world, white, thread, "32-28", "18-23", "33-29")
    assert (await world.snapshot(thread)).match.lines == []
    assert "Play 32-28, and save the rest" in labels(board)
    after = said(await world.press(white, board, "try_play"))
    assert "You played **32-28**" in after
    assert "18-23 · **33-29**" in after
    assert "32-28" in world.board(thread).content


async def test_nothing_that_others_can_see_or_time_moves_with_a_line(world):
    thread, (white, black) = await slow_game(world, "dames")
    await world.restart()  # after which any delivery would edit the board

    async def seen_by_the_opponent():
        snapshot = await world.snapshot(thread)
        messages = [(m.id, m.content, labels(m), m.edited_at) for m in world.public(thread)]
        shared = snapshot.match.record(), snapshot.match.export(), snapshot.table.copy()
        return messages, shared, await export(world, white)

    before, requests = await seen_by_the_opponent(), len(world.sent())
    await world.press(black, world.board(thread), "analyse")
    await world.press(black, await set_out(world, black, thread, "32-28", "18-23"), "try_save")
    await world.press(black, world.latest(black, thread), "lines")
    assert await seen_by_the_opponent() == before
    assert all("/interactions/" in path for _, path, _ in world.sent()[requests:])
    assert (await export(world, black))["analysis_boards"][0]["conditionals"] == [
        ["0 32-28", "1 18-23"]
    ]

    written = len(world.written())
    await world.press(white, world.board(thread), "analyse")
    assert not control(world.latest(white, thread), "lines")
    assert "not playing" in said(
        await world.press(world.member("Eve"), world.board(thread), "analyse")
    )
    await world.tap_move(white, "31-26", lambda: world.board(thread))
    await black.slash(thread, "move", move="20-25")
    await white.slash(thread, "leave")
    await world.press(white, world.latest(white, thread), "quit")
    await world.press_more(white, world.board(thread), "replay")
    await world.press_more(white, world.board(thread), "export")
    files = world.latest(white, thread).attachments
    told = [body["content"] for body in world.written()[written:]]
    assert files
    assert not [f for f in files if b"18-23" in world.env.backend.cdn.get(f.url)]
    assert not [text for text in told if "18-23" in text]


async def test_an_erasure_takes_the_lines_with_it(world):
    thread, (_, black) = await slow_game(world, "dames")
    table_id = await world.running(thread)
    await world.press(black, world.board(thread), "analyse")
    await world.press(black, await set_out(world, black, thread, "32-28", "18-23"), "try_save")
    assert await world.storage.read(analyses.load, table_id)
    await black.slash(world.channel, "settings")
    await world.press(black, world.latest(black), "erase")
    await world.press(black, world.latest(black), "erase_now")
    assert await world.storage.read(analyses.load, table_id) == {}


def board_of(game, analysis):
    players = [Player(1, "Alice", "fr"), Player(2, "Bob", "fr")]
    return Board(at_a_table(Match(game, 2), players), 1, analysis)


def test_a_prompt_that_fills_the_message_leaves_a_row_for_the_board():
    page = analysis_board(board_of("carres", Analysis()), Wording("fr"), text_mode=False)
    (menu,), own = page.rows
    assert (menu.to.verb, len(menu.items)) == ("try_pick", 25)
    assert own[-1].to._replace(decision="") == CustomId("hand", "t")


def test_the_longest_list_is_shown_whole_over_several_pages():
    match, line = Match("halma", 2), []
    while len(line) < limits.MOVES_A_LINE:
        seat = match.waiting[0]
        line += lines.of_move(match.game, seat, move := match.legal(seat)[0])
        match.play(seat, move)
    board = board_of("halma", Analysis(line, [], [line] * 4))
    first, second = (conditionals(board, Wording("fr"), page=page).text for page in "01")
    assert max(length(first), length(second)) <= MOST_TEXT
    assert (first + second).count("**") == 4 * limits.MOVES_A_LINE + 4
