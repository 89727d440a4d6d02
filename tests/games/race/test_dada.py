from dataclasses import replace

import pytest

from games import Match
from games.race.dada.state import MOST_THROWS
from tests.support.chance import Scripted
from tests.support.playing import play, refusal, told, with_state


def dada(horses, dice, **options):
    """Horses by progress. In a game of two, green's progress 41 is square 13."""
    options["chevaux"] = len(horses[0])
    match = Match("dada", len(horses), options, chance=Scripted(dice=map(int, str(dice))))
    return with_state(match, replace(match.state, track=replace(match.state.track, horses=horses)))


def test_each_colour_has_its_entry_square_and_its_stairs():
    for players, entries in {2: [1, 29], 3: [1, 15, 29], 4: [1, 15, 29, 43]}.items():
        track = Match("dada", players).state.track
        assert [track.square(seat, 1) for seat in range(players)] == entries
    assert [track.square(seat, 56) for seat in range(4)] == [56, 14, 28, 42]


@pytest.mark.parametrize(
    ("die", "move"), [(2, "10-12"), (3, "10-13"), (4, "passe"), (5, "passe"), (6, "passe")]
)
def test_a_horse_may_capture_but_never_overtake(die, move):
    match = dada(((10,), (41,)), die)
    assert match.legal(0) == [move]
    if move == "passe":
        assert refusal(match, 0, "10") == "dada.no_overtaking"
    play(match, move)
    assert match.state.track.horses[1] == ((0,) if die == 3 else (41,))


def test_the_foot_must_be_reached_exactly_unless_the_stairs_are_free():
    assert dada(((54,), (0,)), 2).legal(0) == ["54-56"]
    assert refusal(dada(((54,), (0,)), 3), 0, "54") == "dada.exact_foot"
    assert dada(((54,), (0,)), 3, escalier="libre").legal(0) == ["54-m1"]
    assert refusal(dada(((60,), (0,)), 4, escalier="libre"), 0, "m4") == "dada.exact_centre"
    assert refusal(dada(((58, 55), (0, 0)), 4, escalier="libre"), 0, "55") == "dada.no_overtaking"


@pytest.mark.parametrize(
    ("progress", "needs", "move"), [(56, 1, "56-m1"), (58, 3, "m2-m3"), (62, 6, "m6-centre")]
)
def test_each_step_needs_its_own_number(progress, needs, move):
    for die in range(1, 7):
        assert dada(((progress,), (0,)), die).legal(0) == [move if die == needs else "passe"]


def test_a_step_holds_one_horse_and_the_centre_any_number():
    assert refusal(dada(((58, 57), (0, 0)), 2), 0, "marche 1") == "dada.own_horse"
    match = dada(((63, 62), (0, 0)), 6, arrivee="tous")
    assert not match.outcome
    play(match, "m6")
    assert match.outcome.winners == (0,)


def test_the_first_arrival_wins_even_against_more_progress():
    match = dada(((62, 0), (50, 40), (9, 3)), 6)
    play(match, "a")
    assert (match.outcome.ranks, match.outcome.scores) == ((1, 2, 3), (63, 90, 12))


def test_a_six_offers_entering_or_advancing_and_the_new_horse_plays_next():
    match = dada(((20, 0, 0), (0, 0, 0)), 63)
    assert match.legal(0) == ["20-26", "sortie"]
    assert match.play_forced() == []
    play(match, "sortie")
    assert refusal(match, 0, "20") == "dada.entered_horse_first"
    assert told(match.play_forced())[0] == "Joueur 1 fait 3 : case 1 → case 4."


def test_another_horse_plays_when_the_new_one_cannot():
    match = dada(((2, 0), (0, 0)), 63)
    play(match, "sortie")
    assert match.legal(0) == ["2-5"]


def test_entering_captures_an_opponent_but_waits_for_ones_own_horse():
    match = dada(((0,), (29,)), 6)
    play(match, "sortie")
    assert match.state.track.horses == ((1,), (0,))
    assert refusal(dada(((1, 0), (0, 0)), 6), 0, "sortie") == "dada.own_horse"


def test_even_an_unplayable_six_earns_another_throw():
    match = dada(((54,), (0,)), 62)
    play(match, "passe")
    assert (match.waiting, match.legal(0)) == ((0,), ["54-56"])


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("passe", "must_move"),
        ("sortie", "six_to_enter"),
        ("30", "no_horse_there"),
        ("10-15", "moves_by_the_die"),
        ("step 2", "step_by_step"),
    ],
)
def test_a_refusal_names_its_rule(typed, key):
    assert refusal(dada(((58, 10, 0), (0, 0, 0)), 2), 0, typed) == f"dada.{key}"


def test_a_time_out_moves_the_furthest_horse():
    match = dada(((20, 5), (0, 0)), 2)
    match.timeout(0)
    assert match.state.track.horses[0] == (22, 5)


def test_after_five_thousand_throws_progress_decides():
    match = dada(((5,), (20,)), 2)
    match = with_state(match, replace(match.state, throws=MOST_THROWS - 1))
    play(match, "5")
    assert match.outcome.ranks == (2, 1)


@pytest.mark.parametrize("level", [2, 3])
def test_the_robot_captures_a_leader_and_flees_a_pursuer(level):
    assert dada(((40, 24), (55, 0)), 3).robot_move(0, level) == "24-27"
    assert dada(((47, 10), (15, 0)), 5).robot_move(0, level) == "47-52"


@pytest.mark.parametrize(
    ("horses", "why"),
    [
        ((0, 0), "il faut un 6 pour sortir"),
        ((58, 0), "il faut un 3 pour monter"),
        ((55, 0), "c'est trop, l'escalier est à 1 case"),
        ((27, 0), "un cheval barre la route"),
    ],
)
def test_a_throw_that_moves_no_horse_says_why(horses, why):
    match = dada((horses, (1, 0)), 41)
    assert told(play(match, "passe")) == [f"Joueur 1 fait 4 : {why}."]


def test_a_throw_by_hand_is_told_once():
    match = dada(((20, 10), (0, 0)), 44)
    match = with_state(match, replace(match.state, die=0, by_hand=True))
    events = [*play(match, "lance"), *play(match, "10")]
    assert told(events) == ["Joueur 1 lance le dé : 4.", "Joueur 1 joue son 4 : case 10 → case 14."]
    assert told(match.game.recap(events)) == ["Joueur 1 fait 4 : case 10 → case 14."]
