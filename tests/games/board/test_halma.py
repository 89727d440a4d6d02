from dataclasses import replace

import pytest

from games import Match
from games.board.halma.star import HOLE, NAMES
from games.core import Speaker
from tests.support.playing import play, refusal, told, with_state
from tests.support.taps import taps_for


def halma(north, south, moves_made=0, **options):
    match = Match("halma", 2, options)
    pions = tuple(tuple(HOLE[name] for name in side.split()) for side in (north, south))
    return with_state(match, replace(match.state, pions=pions, moves_made=moves_made))


def targets(match, origin):
    moves = match.legal(match.waiting[0])
    return sorted(move.split("-")[1] for move in moves if move.startswith(f"{origin}-"))


def test_the_opening():
    match = Match("halma")
    assert (len(NAMES), len(match.legal(0))) == (121, 22)
    assert targets(match, "D1") == ["F4", "F6"]
    assert match.game.scores(match.state) == (200, 200)


@pytest.mark.parametrize(
    ("pions", "last", "first"), [(6, "C3", "O1"), (10, "D4", "N1"), (15, "E9", "M5")]
)
def test_the_camps(pions, last, first):
    north, south = Match("halma", 2, {"pions": pions}).state.pions
    assert (len(north), NAMES[north[-1]], len(south), NAMES[south[0]]) == (
        pions,
        last,
        pions,
        first,
    )


def test_a_pion_steps_or_chains_jumps_and_may_stop_on_the_way():
    match = halma("I5 J6", "L8")
    assert targets(match, "I5") == ["H5", "H6", "I4", "I6", "J5", "K7", "M9"]
    assert told(play(match, "i5 k7 m9")) == ["Joueur 1 joue I5-M9, en 2 sauts."]


def test_with_sauts_adverses_only_enemies_are_jumped():
    assert refusal(halma("I5 J6", "L8", sauts="adverses"), 0, "I5-K7") == "halma.out_of_reach"
    assert "M9" in targets(halma("I5", "J6 L8", sauts="adverses"), "I5")


@pytest.mark.parametrize(("move", "words"), [("I5-I6", "I5-I6."), ("I5-I3", "I5-I3, d'un saut.")])
def test_a_step_is_told_from_a_jump(move, words):
    assert told(play(halma("I5", "I4"), move)) == [f"Joueur 1 joue {words}"]


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("A2-B1", "no_such_hole"),
        ("M5-L5", "not_your_pion"),
        ("E5-E5", "hole_taken"),
        ("E5-G5", "out_of_reach"),
        ("passe", "must_move"),
    ],
)
def test_a_refusal_names_its_rule(move, rule):
    assert refusal(Match("halma"), 0, move) == f"halma.{rule}"


def test_filling_the_far_camp_wins_at_distance_40():
    home = "Q1 P1 P2 O1 O2 O3 N1 N2 N3 N4 M5 M6 M7 M8"
    match = halma(f"{home} L8", "I1 I2 I3")
    play(match, "L8-M9")
    assert (match.outcome.winners, match.outcome.scores[0]) == ((0,), 40)


def test_a_squatter_counts_towards_filling_the_camp():
    match = halma("P1 P2 O1 O2 N4 I1", "Q1 G1 G2 G3 G4 G5")
    play(match, "N4-O3")
    assert match.outcome.winners == (0,)


def test_filling_ones_own_camp_around_an_enemy_loses():
    match = halma("A1 B1 B2 C1 D4 I1", "C2 K1 K2 K3 K4 K5")
    play(match, "D4-C3")
    assert match.outcome.winners == (1,)


def test_a_player_with_no_move_passes():
    match = halma("E1", "E2 E3 F1 G1")
    assert told(match.play_forced()) == ["Joueur 1 ne peut pas bouger, et passe."]
    assert match.waiting == (1,)


@pytest.mark.parametrize(
    ("move", "ranks"), [("I5-H5", (2, 1)), ("I5-I6", (1, 1)), ("I5-J5", (1, 2))]
)
def test_at_the_limit_the_smaller_distance_wins(move, ranks):
    match = halma("H2", "I5", moves_made=98, limite=50)
    play(match, "H2-I2")
    assert not match.outcome
    play(match, move)
    assert match.outcome.ranks == ranks


def test_a_move_is_a_numbered_pion_then_a_lettered_hole():
    match = Match("halma")
    assert taps_for(match, 0, "D1-F6")[0] == ("D1", "D1-F6")
    assert match.prompt(0).find("D1").label == "7"
    assert match.prompt(0, ("D1",)).find("D1-F6").label == "b · F6"


def test_robots_bring_every_pion_home():
    match = Match("halma", 2, {"pions": 10})
    while match.waiting:
        play(match, match.robot_move(match.waiting[0], 2))
    assert match.outcome.reason.key == "halma.arrives"


def test_a_full_camp_is_not_told_that_it_has_a_distance_left():
    match = halma("Q1 P1 P2 O1 O2 N3", "H1 H2 H3 H4 H5 H6", pions=6)
    play(match, "N3-O3")
    assert Speaker("fr")(match.result([0])) == "Joueur 1"
