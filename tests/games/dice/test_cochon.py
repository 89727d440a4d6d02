from functools import cache

import pytest

from games import Match
from games.dice.cochon.rules import earned, missing
from games.kit.dice.faces import throws
from tests.support.games.dice import faces, rigged
from tests.support.playing import play, told

WHOLE_PIG = "54 62 61 11 51"


@pytest.mark.parametrize(
    ("pig", "dice", "strict", "parts"),
    [
        ((), "61", False, ("oreille", "patte")),
        ((), "61", True, ()),
        (("patte",) * 3, "11", False, ("patte",)),
        (("corps",), "63", False, ()),
        ((), "411", False, ("patte", "patte", "queue")),
        (("corps", "groin"), "61", True, ("oreille",)),
        (("corps", "groin", "oreille"), "411", True, ("patte", "patte")),
    ],
)
def test_what_a_throw_earns(pig, dice, strict, parts):
    assert earned(pig, faces(dice), strict=strict) == parts


@pytest.mark.parametrize(
    ("dice", "strict", "mean"),
    [(2, False, 11.80), (3, False, 25.40), (2, True, 34.91), (3, True, 56.75)],
)
def test_the_exact_mean_number_of_turns_for_one_pig(dice, strict, mean):
    @cache
    def misses(pig):
        if not missing(pig):
            return 0
        gains = [(earned(pig, throw, strict=strict), odds) for throw, odds in throws(dice)]
        hit = sum(odds for parts, odds in gains if parts)
        later = sum(odds * misses(tuple(sorted(pig + parts))) for parts, odds in gains if parts)
        return (1 - hit + later) / hit

    assert round(1 + misses(()), 2) == mean


def test_one_click_throws_until_a_throw_earns_nothing():
    match = rigged("cochon", "61 43")
    assert told(play(match, "lance")) == [
        "Joueur 1 lance 6-1 (total 7) et dessine l'oreille et une patte.",
        "Joueur 1 lance 4-3 (total 7) : rien à dessiner.",
    ]
    assert match.waiting == (1,)


def test_the_options_reach_the_throw():
    match = rigged("cochon", "333 411", des="3", ordre="strict")
    play(match, "lance")
    assert match.state.pigs == (("corps",), ())


def test_the_first_whole_pig_wins_and_the_others_rank_by_parts():
    match = rigged("cochon", f"66  54 66  {WHOLE_PIG}", 3)
    play(match, "lance", "lance", "lance")
    assert (match.outcome.scores, match.outcome.ranks) == ((0, 1, 8), (3, 2, 1))


def test_the_game_stops_after_two_hundred_turns_each():
    match = rigged("cochon", "54" + " 66" * 400, auto="oui")
    play(match, "lance")
    assert (match.state.turns, match.outcome.ranks) == (400, (1, 2))


def test_auto_plays_the_same_game_in_one_click():
    clicked, auto = (Match("cochon", 3, {"auto": auto}, "seed") for auto in ("non", "oui"))
    while clicked.waiting:
        play(clicked, "lance")
    play(auto, "lance")
    assert auto.outcome == clicked.outcome


def test_the_next_player_reads_one_line_a_turn():
    match = rigged("cochon", "61 31 54 66  55", 3)
    play(match, "lance", "lance")
    assert told(match.news(2)) == [
        "Joueur 1 lance 6-1 (l'oreille et une patte), 3-1 (une patte), "
        "5-4 (le corps) et 6-6 (rien).",
        "Joueur 2 lance 5-5 (total 10) : rien à dessiner.",
    ]


def test_with_relance_non_a_turn_is_one_throw_whatever_it_draws():
    match = rigged("cochon", "54 61", relance="non")
    play(match, "lance")
    assert (match.waiting, match.state.pigs) == ((1,), (("corps",), ()))
    assert match.prompt(1).ask["again"] is False
