"""A hint is a long search: it never holds up the event loop, and is never had for free."""

import threading

import pytest

from games.solo.solitaire import solver as solitaire
from games.solo.taquin import solver as taquin
from tests.support.world import labels


@pytest.mark.parametrize(
    ("game", "solver", "search", "moves"),
    [("taquin", taquin, "stage_route", []), ("solitaire", solitaire, "solve", ["d4"])],
)
async def test_a_hint_is_sought_once_and_off_the_event_loop(
    world, monkeypatch, game, solver, search, moves
):
    on_loop, real = [], getattr(solver, search)

    def watched(position):
        on_loop.append(threading.current_thread() is threading.main_thread())
        return real(position)

    monkeypatch.setattr(solver, search, watched)
    solver.hint.cache_clear()
    await world.bob.slash(world.channel, "play", game=game, preset="court")
    for move in (*moves, "hint"):
        await world.bob.slash(world.channel, "move", move=move)
    assert on_loop == [False]
    solver.hint.cache_clear()
    await world.restart()
    await world.bob.slash(world.channel, "table")
    assert on_loop == [False, False]


async def test_a_hint_to_confirm_is_not_shown_in_advance(world):
    await world.bob.slash(world.channel, "play", game="taquin", preset="court")
    settings = (await world.bob.slash(world.channel, "settings")).response.message
    await world.press(world.bob, settings, "prefer", "confirm_moves")
    board = world.board()
    preview = (await world.press(world.bob, board, "tap", "indice")).response.message
    assert labels(preview) == ["Confirm", "Cancel"]
    assert world.picture(preview) == world.picture(board)
