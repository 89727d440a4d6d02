from functools import cache
from random import Random

import pytest

from games import Match
from games.board.carres.lattice import lattice
from games.board.carres.robot import Ending
from tests.support.games.spiel import carres_sides
from tests.support.playing import play, refusal, told
from tests.support.taps import taps_for

THREE_SIDES = ("a1-b1", "a1-a2", "a2-b2")
CORRIDOR = ("a1-a2", *(f"{a}{n}-{b}{n}" for a, b in ("ab", "bc", "cd", "de") for n in "12"))


def carres(*moves, players=2, **options):
    match = Match("carres", players, options)
    play(match, *moves)
    return match


def test_the_fourth_side_wins_the_square_and_another_move():
    match = carres(*THREE_SIDES)
    assert told(play(match, "B2 b1")) == ["Joueur 2 ferme le carré a1, et rejoue."]
    assert (match.state.scores, match.waiting) == ((0, 1), (1,))


def test_two_squares_at_once_earn_one_extra_move():
    match = carres(*THREE_SIDES, "b1-c1", "c1-c2", "b2-c2", "b1-b2")
    assert (match.state.scores, match.waiting) == ((2, 0), (0,))
    play(match, "e5-e6")
    assert match.waiting == (1,)


def test_nobody_has_to_close_a_square():
    match = carres(*THREE_SIDES)
    assert match.play_forced() == []
    assert told(play(match, "e5-e6")) == ["Joueur 2 relie les points e5 et e6."]


def test_a_chain_of_sides_is_accepted_while_the_turn_lasts():
    match = carres(*CORRIDOR)
    assert refusal(match, 1, "b1-b2 e5-e6 c1-c2") == "carres.closes_nothing"
    assert refusal(match, 1, "b1-b2 b1-b2") == "carres.already_drawn"
    assert told(play(match, "b1-b2, c1-c2 e1-e2")) == [
        "Joueur 2 ferme les carrés a1 et b1.",
        "Joueur 2 relie les points e1 et e2.",
    ]


@pytest.mark.parametrize(
    ("typed", "rule"),
    [
        ("a1-b2", "carres.not_neighbours"),
        ("a1-a1", "carres.not_neighbours"),
        ("f6-g6", "carres.off_grid"),
        ("a1", "core.unreadable"),
    ],
)
def test_what_is_no_side(typed, rule):
    assert refusal(carres(), 0, typed) == rule


@pytest.mark.parametrize(("players", "stops_early"), [(2, True), (3, False)])
def test_of_sixty_sides_the_thirteenth_square_ends_a_game_of_two(players, stops_early):
    match = carres(players=players)
    assert len(match.legal(0)) == 60
    play(match, *[side for side in match.legal(0) if side[0] != side[3] or side[0] == "a"])
    while match.waiting:
        play(match, match.legal(match.waiting[0])[0])
    assert max(match.outcome.scores) == (13 if stops_early else 25)


def test_a_side_takes_two_taps_or_three_on_a_big_grid():
    assert taps_for(carres(), 0, "a1-b1")[0] == ("a1", "a1-b1")
    assert taps_for(carres(taille=7), 0, "h7-h8")[0] == ("g", "g7", "h7-h8")
    assert taps_for(carres(*THREE_SIDES), 1, "b1-b2")[0] == ("a1",)
    assert taps_for(carres(*CORRIDOR), 1, "b1-b2 c1-c2 d1-d2 e1-e2")[0] == ("a1", "+4")


@pytest.mark.parametrize("size", [3, 4, 5, 6, 7])
def test_random_games_agree_with_open_spiel(size):
    pyspiel = pytest.importorskip("pyspiel")
    game = pyspiel.load_game("dots_and_boxes", {"num_rows": size, "num_cols": size})
    names, rng = carres_sides(size), Random(size)
    for _ in range(10):
        match, theirs = carres(taille=size), game.new_initial_state()
        while match.waiting:
            seat = theirs.current_player()
            assert match.waiting == (seat,)
            assert set(match.legal(seat)) == {names[action] for action in theirs.legal_actions()}
            action = rng.choice(theirs.legal_actions())
            match.play(seat, names[action])
            theirs.apply_action(action)
            assert match.state.scores == (str(theirs).count("1"), str(theirs).count("2"))
        while not theirs.is_terminal():  # open_spiel plays on once the majority is won
            theirs.apply_action(theirs.legal_actions()[0])
        assert match.outcome.winners == tuple(n for n in (0, 1) if theirs.returns()[n] > 0)


def test_the_robots_ending_is_worth_what_trying_every_side_gives():
    grid, rng = lattice(3), Random(0)

    @cache
    def lead(drawn):
        tries = ((len(grid.closed_by(drawn, s)), drawn | 1 << s) for s in grid.free(drawn))
        return max((won + lead(after) if won else -lead(after) for won, after in tries), default=0)

    for _ in range(8):
        drawn = 0
        for side in rng.sample(range(24), 24):
            if min(grid.gaps(drawn | 1 << side)) >= 2:
                drawn |= 1 << side
        mine, theirs = Ending(grid, 2).best(drawn)[0]
        assert mine - theirs == lead(drawn)


@pytest.mark.parametrize("level", [2, 3])
def test_each_level_beats_the_one_below(level):
    wins = 0
    for game in range(6):
        match = Match("carres", 2, {"taille": 4}, str(game))
        while match.waiting:
            seat = match.waiting[0]
            match.play(seat, match.robot_move(seat, level - (seat != game % 2)))
        wins += match.outcome.winners == (game % 2,)
    assert wins >= 4


def test_a_chain_taken_square_by_square_is_told_in_one_line():
    match = carres(*CORRIDOR, "b1-b2", "c1-c2", "d1-d2", "a5-a6")
    assert told(match.news(0))[1:] == [
        "Joueur 2 ferme les carrés a1, b1 et c1, et rejoue.",
        "Joueur 2 relie les points a5 et a6.",
    ]
