from dataclasses import replace
from random import Random

import pytest

from games import Match
from games.board.marelle.board import BIT, Board
from tests.support.games.spiel import marelle_moves
from tests.support.playing import play, refusal, told, with_state
from tests.support.taps import taps_for


def marelle(own, enemy, hands=0, seat=0, **options):
    """`own` are the pions of the seat to move."""
    match = Match("marelle", 2, options)
    masks = (sum(BIT[name] for name in names.split()) for names in (own, enemy))
    return with_state(match, replace(match.state, board=Board(*masks, hands, hands, seat)))


def removals(match):
    return [move for move in match.legal(match.waiting[0]) if "x" in move]


def test_a_moulin_removes_any_pion_unless_moulins_protect():
    position = ("a7 d7", "b6 d6 f6 a1", 5)
    assert removals(marelle(*position)) == ["g7xa1", "g7xb6", "g7xd6", "g7xf6"]
    protected = marelle(*position, protection="oui")
    assert removals(protected) == ["g7xa1"]
    assert refusal(protected, 0, "g7xb6") == "marelle.protected"
    assert told(play(protected, "G7"))[1] == "Moulin ! Joueur 1 prend le pion a1."


def test_protection_lapses_when_every_pion_is_in_a_moulin():
    assert len(removals(marelle("a7 d7", "b6 d6 f6", 5, protection="oui"))) == 3


def test_two_lines_at_once_take_one_pion():
    match = marelle("a7 d7 g4 g1", "b6 d6 c3 a1", 5)
    play(match, "g7xa1")
    assert (match.waiting, match.game.scores(match.state)) == ((1,), (9, 8))


def test_a_player_who_cannot_move_loses():
    match = marelle("a4 d1 d7 f4", "a1 a7 g1 g7")
    play(match, "f4-g4")
    assert (match.outcome.winners, match.outcome.reason.key) == ((0,), "marelle.blocked")


def test_three_pions_fly_unless_saut_is_off():
    position = ("a1 a7 g7", "a4 d1 d7 g4", 0, 1)
    assert len(marelle(*position).legal(1)) == 51
    assert refusal(marelle("a1 a7 g7", "a4 d1 d7 b2", saut="non"), 0, "a1-d3") == "marelle.one_step"


def test_a_player_down_to_two_loses():
    match = marelle("a7 d7 g4 b2", "c3 d3 e5")
    play(match, "g4 g7 x c3")
    assert (match.outcome.winners, match.outcome.scores) == ((0,), (4, 2))


def test_the_last_pion_placed_may_close_a_moulin():
    match = Match("marelle")
    placings = "a7 d5 g7 d6 a1 a4 g1 g4 b6 d1 f6 b4 b2 f4 f2 d2 c5"
    play(match, *placings.split())
    assert refusal(match, 1, "d7") == "marelle.must_remove"
    assert told(play(match, "d7xa7"))[1:] == [
        "Moulin ! Joueur 2 prend le pion a7.",
        "Tous les pions sont posés : place aux déplacements.",
    ]
    assert match.legal(0) == ["c5-c4"]


@pytest.mark.parametrize(
    ("hands", "move", "rule"),
    [
        (1, "d4", "no_such_point"),
        (1, "a7-a4", "place_first"),
        (0, "a4", "all_placed"),
        (0, "c3-c4", "not_your_pion"),
        (1, "c3", "point_taken"),
        (0, "a7-a1", "one_step"),
        (0, "d7-g7xc3", "no_moulin"),
        (0, "g4-g7xa7", "must_remove"),
    ],
)
def test_a_refusal_names_its_rule(hands, move, rule):
    assert refusal(marelle("a7 d7 g4 b2", "c3 d3 e5 f2", hands), 0, move) == f"marelle.{rule}"


def test_the_third_occurrence_of_a_position_draws():
    match = marelle("a7 d7 g4 b2", "c3 d3 e5 f2")
    moves = ("b2-b4", "f2-f4", "b4-b2", "f4-f2") * 2
    play(match, *moves[:-1])
    assert not match.outcome
    play(match, moves[-1])
    assert (match.outcome.drawn, match.outcome.reason.key) == (True, "marelle.repetition")


@pytest.mark.parametrize("each", [15, 30])
def test_moves_without_a_removal_draw(each):
    match, rng = marelle("a7 d7 g4", "c3 d3 e5", nulle=each), Random(0)
    while match.waiting:
        play(match, rng.choice([move for move in match.legal(match.waiting[0]) if "x" not in move]))
    assert (len(match.lines), match.outcome.reason.key) == (2 * each, "marelle.quiet_moves")


def test_a_move_takes_one_tap_and_one_more_for_a_flight_or_a_removal():
    assert taps_for(Match("marelle"), 0, "g7")[0] == ("g7",)
    assert len(Match("marelle").prompt(0).rows) == 5
    assert taps_for(marelle("a7 d7 g4 b2", "c3 d3 e5"), 0, "g4-g7xc3")[0] == ("g4-g7", "g4-g7/xc3")
    assert taps_for(marelle("a7 d7 g4", "c3 d3 e5"), 0, "g4-a1")[0] == ("g4", "g4/a1")


def test_random_games_agree_with_open_spiel(request):
    pyspiel = pytest.importorskip("pyspiel")
    game, decided = pyspiel.load_game("nine_mens_morris"), 0
    for seed in range(30 * request.config.getoption("--soak")):
        match, theirs, rng = (
            Match("marelle", 2, {"protection": "oui"}),
            game.new_initial_state(),
            Random(seed),
        )
        # The two differ only in their draws: open_spiel has none but a cap on the game's length.
        while match.waiting and len(match.lines) < 190:
            moves = marelle_moves(theirs)
            assert match.waiting == (theirs.current_player(),)
            assert sorted(match.legal(match.waiting[0])) == sorted(moves), match.record()
            move = rng.choice(sorted(moves))
            play(match, move)
            for action in moves[move]:
                theirs.apply_action(action)
        if match.outcome and match.outcome.winners:
            decided += 1
            assert theirs.returns()[match.outcome.winners[0]] == 1
    assert decided >= 10


@pytest.mark.parametrize("level", [2, 3])
def test_a_robot_stops_a_moulin(level):
    assert marelle("b2 c4", "a7 d7", 7).robot_move(0, level) == "g7"


def test_a_move_that_is_played_for_its_player_says_so():
    match = marelle("a7 d7 g7 a4", "d6 g4 b4 d1")
    assert told(match.play_forced()) == ["Joueur 1 joue a4-a1, seul coup possible."]
