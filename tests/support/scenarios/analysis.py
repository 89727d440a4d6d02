"""Lines set out on an analysis board, by taps."""

from bot.tables.analysis import board as analysis
from tests.support.taps import taps_for


async def act(hall, table_id, action, person, *arguments):
    return (await hall.store.change(table_id, lambda tx: action(tx, person, *arguments)))[1]


async def try_line(hall, table_id, person, *moves):
    board = await act(hall, table_id, analysis.start_over, person)
    for move in moves:
        for control in taps_for(board.match, board.match.waiting[0], move)[0]:
            board = await act(hall, table_id, analysis.tap, person, board.decision, control)
    return board


async def save_line(hall, table_id, person, *moves):
    board = await try_line(hall, table_id, person, *moves)
    return await act(hall, table_id, analysis.save, person, board.decision)


async def kept(hall, table_id, person):
    board = await act(hall, table_id, analysis.look, person)
    return [" ".join(step[2:] for step in line) for line in board.analysis.conditionals]
