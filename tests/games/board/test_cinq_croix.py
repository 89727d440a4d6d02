from dataclasses import replace
from itertools import groupby
from random import Random

import pytest

from games import Match
from games.board.cinq_croix.grid import Grid
from games.kit.boards.cells import cells, read_cells
from tests.support.playing import play, refusal, told, with_state
from tests.support.taps import taps_for


def sheet(croix="", ronds="", **options):
    match = Match("cinq-croix", 2, options)
    marks = tuple(match.state.grid.mask(read_cells(points)) for points in (croix, ronds))
    return with_state(match, replace(match.state, marks=marks))


def all_but(free, size=8):
    return " ".join(str(cell) for cell in cells(size, size) if cell not in read_cells(free))


@pytest.mark.parametrize(
    ("croix", "move", "lines"),
    [
        ("a1 b1 c1 d1", "e1", ["a1-e1"]),
        ("a1 b1 c1 d1 e1", "f1", ["a1-e1"]),
        ("a1 b1 c1 d1 f1 g1 h1 i1", "e1", ["a1-e1", "e1-i1"]),
        ("c5 d5 f5 g5 e3 e4 e6 e7", "e5", ["e3-e7", "c5-g5"]),
        ("a6 b5 c4 d3 e2", "f1", ["a6-e2"]),
        ("a8 a9 a10 b1", "b2", []),
    ],
)
def test_lines_start_from_the_left_or_the_top_and_play_goes_on(croix, move, lines):
    match = sheet(croix)
    play(match, move)
    assert [f"{a}-{b}" for a, b in match.state.grid.lines(match.state.marks[0])] == lines
    assert (match.state.scores, match.waiting) == ((len(lines), 0), (1,))


@pytest.mark.parametrize("size", [8, 10, 12, 15])
def test_the_score_is_what_counting_every_run_gives(size):
    grid, rng = Grid(size), Random(size)
    for density in (0.5, 0.7, 0.9, 1):
        marks = {cell for cell in cells(size, size) if rng.random() < density}
        expected = 0
        for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1)):
            for track in range(-size, 2 * size):
                held = [
                    c in marks for c in cells(size, size) if c.row * dx - c.column * dy == track
                ]
                expected += sum((len(list(run)) - 1) // 4 for mine, run in groupby(held) if mine)
        assert grid.score(grid.mask(marks)) == expected


def test_with_but_premier_the_first_line_wins_even_if_longer():
    match = sheet("a1 b1 c1 e1 f1", but="premier")
    assert told(play(match, "D 1")) == ["Joueur 1 trace une croix en d1 et fait une ligne !"]
    assert match.outcome.winners == (0,)


def test_play_stops_once_a_score_beats_the_other_ceiling():
    match = sheet(all_but("a1 b1 c1 d1 e1 h8"), taille=8)
    assert match.outcome.reason.key == "cinq-croix.out_of_reach"
    assert match.outcome.winners == (0,)


@pytest.mark.parametrize("goal", ["total", "premier"])
def test_a_sheet_with_no_room_for_a_line_is_drawn(goal):
    bricks = [[str(c) for c in cells(8, 8)[2:] if (c.column // 2 + c.row) % 2 == n] for n in (0, 1)]
    match = sheet(*map(" ".join, bricks), taille=8, but=goal)
    assert (match.outcome.drawn, len(match.state.free)) == (True, 2)


def test_a_point_must_be_free_and_on_the_grid():
    assert refusal(sheet(ronds="e5"), 0, "e5") == "cinq-croix.taken"
    assert refusal(sheet(), 0, "a11") == refusal(sheet(), 0, "k1") == "cinq-croix.off_grid"


def test_any_point_of_the_largest_grid_takes_two_taps_within_four_rows():
    match = sheet(taille=15)
    assert taps_for(match, 0, "o15") == (("o", "o/15"), None)
    assert len(match.prompt(0, ("o",)).rows) == 4


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_robot_wins_at_once_or_else_blocks(level):
    assert sheet("a1 b2 c3 d4", "j1 j2 j3 j4", but="premier").robot_move(0, level) == "e5"
    assert sheet("a1 b2 c3 h8", "j1 j2 j3 j4", but="premier").robot_move(0, level) == "j5"


def test_a_sensible_robot_does_not_let_three_become_an_open_four():
    assert sheet("a1 j1 a10", "d5 e5 f5", but="premier").robot_move(0, 2) in ("c5", "g5")
