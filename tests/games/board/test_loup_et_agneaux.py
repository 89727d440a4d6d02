import pytest

from games import Match
from games.kit.boards.damier.board import BLACK, WHITE, squares
from tests.support.games.damier import set_up
from tests.support.playing import play, refusal, told


def game(agneaux, loup, side, manches=1):
    return set_up(Match("loup-et-agneaux", 2, {"manches": manches}), agneaux, [loup], side)


def test_the_loup_chooses_its_square_with_its_first_move():
    match = Match("loup-et-agneaux")
    assert len(match.legal(0)) == 9
    assert [move for move in match.legal(0) if move.startswith("3-")] == ["3-8", "3-9"]
    play(match, "3-8")
    assert squares(match.state.board.black) == [8]
    assert len(match.legal(1)) == 9


def test_the_agneaux_win_by_penning_the_loup():
    match = game([21, 37, 48, 49, 50], 26, WHITE)
    play(match, "37-31")
    assert (match.outcome.winners, match.outcome.reason.key) == ((1,), "loup-et-agneaux.penned")


def test_drawing_level_with_the_last_agneau_wins():
    match = game([21, 22, 24, 25, 35], 28, BLACK)
    play(match, "28-33")
    assert match.outcome.winners == (0,)


def test_the_last_agneau_loses_by_stepping_level_even_if_that_pens_the_loup():
    match = game([11, 12, 13, 21, 32], 26, WHITE)
    play(match, "32-27")
    assert match.outcome.reason.key == "loup-et-agneaux.slips_through"


def test_the_loup_wins_if_the_agneaux_cannot_move():
    match = game([2, 3, 4, 5, 6], 7, BLACK)
    play(match, "7-1")
    assert match.outcome.reason.key == "loup-et-agneaux.agneaux_stuck"
    assert match.outcome.winners == (0,)


def test_nobody_jumps_and_only_the_loup_goes_back():
    assert game([33, 46, 47, 48, 49], 28, BLACK).legal(0) == ["28-22", "28-23", "28-32"]
    assert refusal(game([33, 46, 47, 48, 49], 28, BLACK), 0, "28x39") == "damier.one_square"
    assert refusal(game([33, 46, 47, 48, 49], 28, WHITE), 1, "33-38") == "damier.forwards_only"


def test_with_two_manches_one_win_each_is_a_draw():
    match = game([21, 22, 24, 25, 35], 28, BLACK, manches=2)
    assert "Joueur 2 joue le loup" in told(play(match, "28-33"))[-1]
    assert match.waiting == (1,)
    play(match, "28-33")
    assert (match.outcome.drawn, match.outcome.scores) == (True, (1, 1))


@pytest.mark.parametrize("level", [2, 3])
def test_the_robot_closes_the_gap(level):
    assert game([31, 32, 34, 35, 38], 28, WHITE).robot_move(1, level) == "38-33"
