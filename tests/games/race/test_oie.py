from dataclasses import replace
from itertools import combinations_with_replacement

import pytest

from games import Match
from games.race.oie.spiral import GEESE, GOAL, JUMPS, journey
from games.race.oie.state import MOST_THROWS, Pion
from tests.support.chance import Scripted
from tests.support.playing import play, refusal, told, with_state


def oie(pions, throws="", **options):
    dice = [int(face) for face in throws if face.isdigit()]
    match = Match("oie", len(pions), options, chance=Scripted(dice=dice))
    pions = tuple(Pion(pion) if isinstance(pion, int) else pion for pion in pions)
    return with_state(match, replace(match.state, pions=pions))


@pytest.mark.parametrize(
    ("origin", "throw", "end", "route"),
    [
        (4, "32", 14, "4 → oie (9) → 14"),
        (60, "66", 30, "60 → demi-tour en 63 → oie (54) → labyrinthe (42) → 30"),
        (50, "22", 0, "50 → oie (54) → tête de mort (58) → départ"),
        (0, "36", 26, "départ → tout droit en 26"),
        (0, "54", 53, "départ → tout droit en 53"),
        (0, "51", 12, "départ → pont (6) → 12"),
        (1, "63", 10, "1 → 10"),
        (43, "65", 61, "43 → oie (54) → demi-tour en 63 → 61"),
    ],
)
def test_a_throw_follows_the_squares_and_is_told_on_one_line(origin, throw, end, route):
    match = oie([origin, 0], throw)
    (line,) = told(play(match, "lance"))
    assert line.endswith(f" : {route}.")
    assert match.state.pions[0].square == end


def test_no_throw_ends_on_a_square_that_moves_a_pion_on():
    for origin in set(range(GOAL)) - {*GEESE, *JUMPS}:
        for low, high in combinations_with_replacement(range(1, 7), 2):
            for exact in (True, False):
                end = journey(origin, (high, low), exact=exact)[-1].square
                assert end in set(range(GOAL + 1)) - {*GEESE, *JUMPS}


def test_whoever_falls_into_the_well_frees_the_one_who_was_there():
    match = oie([25, Pion(31, held=True)], "42")
    assert told(play(match, "lance"))[-1] == "Joueur 2 sort du puits et va en 25."
    assert match.state.pions == (Pion(31, held=True), Pion(25))


def test_a_displaced_pion_triggers_nothing_where_it_lands():
    match = oie([19, 24], "32")
    play(match, "lance")
    assert match.state.pions == (Pion(24), Pion(19))
    assert match.legal(1) == ["lance"]


def test_the_start_holds_any_number_of_pions():
    match = oie([55, 0], "21")
    play(match, "lance")
    assert match.state.pions == (Pion(0), Pion(0))


def test_the_inn_costs_two_turns_which_pass_by_themselves():
    match = oie([15, 20], "31 11 11 21")
    play(match, "lance", "lance")
    assert refusal(match, 0, "lance") == "oie.stuck"
    for _ in range(2):
        assert told(match.play_forced()) == ["Joueur 1 passe son tour à l'hôtel."]
        assert refusal(match, 1, "passe") == "oie.no_passing"
        play(match, "lance")
    assert (match.play_forced(), match.waiting) == ([], (0,))


def test_when_both_are_held_the_one_held_longer_throws_next():
    match = oie([49, Pion(31, held=True)], "21")
    play(match, "lance")
    assert match.state.pions == (Pion(52, held=True), Pion(31))
    assert match.legal(1) == ["lance"]


@pytest.mark.parametrize(("origin", "throw"), [(60, "66"), (43, "65"), (60, "21")])
def test_with_a_free_finish_reaching_or_passing_63_wins(origin, throw):
    match = oie([origin, 10, 20], throw, arrivee="libre")
    play(match, "lance")
    assert (match.outcome.ranks, match.outcome.scores) == ((1, 3, 2), (63, 10, 20))


def test_after_a_thousand_throws_the_squares_decide():
    match = oie([1, 20], "11")
    match = with_state(match, replace(match.state, throws=MOST_THROWS - 1))
    play(match, "lance")
    assert match.outcome.ranks == (2, 1)
