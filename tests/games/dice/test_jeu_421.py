from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from games.core import Speaker
from games.dice.jeu_421.scale import SCALES
from games.kit.dice.faces import throws
from tests.support.games.dice import faces, rigged, wins
from tests.support.playing import play, refusal, told, with_state
from tests.support.taps import taps_for

EXAMPLE = "421 653  322 511"


def order(bareme):
    ranked = sorted(dict(throws(3)), key=SCALES[bareme].rank, reverse=True)
    return ["".join(map(str, reversed(dice))) for dice in ranked]


def decharge(throws, held, **options):
    """Seat 0 leads, and the first of `throws` is its own."""
    match = rigged("421", f"653 {'421 ' * (len(held) - 1)}" * 2 + throws, len(held), **options)
    play(match, "lance")
    return with_state(match, replace(match.state, held=held))


def test_the_order_of_the_hands():
    assert " ".join(order("livret")[:18]) == (
        "421 111 611 511 411 311 211 666 555 444 333 222 654 543 432 321 665 664"
    )
    assert order("livret")[16:] == sorted(order("livret")[16:], reverse=True)
    assert order("livret")[-1] == "221"
    assert " ".join(order("moderne")[:13]) == "421 111 611 666 511 555 411 444 311 333 211 222 654"


@pytest.mark.parametrize(
    ("bareme", "ways"),
    [
        ("livret", {10: 6, 7: 1, 6: 3, 5: 3, 4: 3, 3: 8, 2: 27, 1: 165}),
        ("moderne", {10: 6, 7: 1, 6: 4, 5: 4, 4: 4, 3: 4, 2: 28, 1: 165}),
    ],
)
def test_each_value_comes_in_as_many_of_the_216_throws_as_counting_says(bareme, ways):
    every = product(range(1, 7), repeat=3)
    assert Counter(SCALES[bareme].value(faces(dice)) for dice in every) == ways


def test_one_click_shares_out_the_pot_and_the_last_loser_leads():
    match = rigged("421", EXAMPLE)
    assert told(play(match, "lance"))[:6] == [
        "Joueur 1 lance les dés : 4-2-1.",
        "Joueur 2 lance les dés : 6-5-3.",
        "Avec 6-5-3 contre 4-2-1, Joueur 2 prend 10 jetons au pot.",
        "Joueur 1 lance les dés : 3-2-2.",
        "Joueur 2 lance les dés : 5-1-1.",
        "Avec 3-2-2 contre 5-1-1, Joueur 1 prend 1 jeton au pot, et non 5 : il n'y en a pas plus.",
    ]
    assert (match.state.held, match.waiting) == ((2, 11), (0,))


def test_a_payment_smaller_than_the_charts_says_why():
    match = decharge("421 653", (3, 10))
    assert (
        "Avec 4-2-1, Joueur 1 donne 3 jetons à Joueur 2, "
        "et non 10 : c'est tout ce qui lui reste." in told(play(match, "stop"))
    )


def test_the_leader_sets_the_number_of_throws():
    match = rigged("421", f"{EXAMPLE}  611 2  663 6")
    play(match, "lance", "relance 6", "stop", "garde 66")
    assert (match.outcome.ranks, match.outcome.scores) == ((1, 2), (0, 13))


def test_after_a_single_throw_the_others_have_no_choice():
    match = decharge("511 654 652", (9, 2, 2))
    play(match, "stop")
    assert (match.state.held, match.waiting) == ((4, 2, 7), (2,))


def test_a_rampot_for_worst_leaves_the_stake_alone():
    match = rigged("421", "555 642 642  321 665", 3)
    assert told(play(match, "lance"))[3:5] == [
        "Égalité en queue, rampot : Joueur 2 3-2-1 et Joueur 3 6-6-5.",
        "Avec 6-4-2 contre 5-5-5, Joueur 3 prend 3 jetons au pot.",
    ]


def test_a_rampot_for_best_is_repeated_among_those_still_level():
    match = decharge("611 611 611 652  655 665 665  221 421", (7, 7, 7, 1))
    play(match, "stop")
    assert match.state.held == (7, 7, 1, 7)


def test_when_all_are_level_new_hands_decide_and_the_first_set_the_stake():
    match = decharge("654 654  552 552  221 421", (5, 8))
    play(match, "stop")
    assert match.state.held == (7, 6)


def test_lots_are_drawn_after_200_level_throws():
    match = decharge("654 " * 402, (5, 8))
    assert "dice.by_lot" in [event.key for event in play(match, "stop")]
    assert match.state.held in ((3, 10), (7, 6))


@pytest.mark.parametrize(("nenette", "held"), [("non", (7, 6)), ("oui", (9, 4))])
def test_the_nenette_costs_two_more(nenette, held):
    match = decharge("221 654", (5, 8), nenette=nenette)
    play(match, "stop")
    assert match.state.held == held


def test_the_nenette_stays_within_what_the_giver_holds():
    match = decharge("221 654", (10, 3), nenette="oui")
    play(match, "stop")
    assert match.state.held == (13, 0)


def test_whoever_took_nothing_leaves_before_the_decharge():
    match = rigged("421", "421 654 653 652  " * 3, 4, pot="21", depart="0")
    play(match, "lance")
    assert (match.outcome.ranks, match.outcome.scores) == ((1, 1, 1, 4), (0, 0, 0, 21))


def test_players_rank_in_the_order_of_leaving():
    match = decharge("421 654 652  421 652", (1, 12, 1))
    play(match, "stop", "stop")
    assert match.outcome.ranks == (1, 3, 2)


def test_with_fin_premier_the_others_rank_by_fewest_jetons():
    match = decharge("421 654 652", (1, 12, 1), fin="premier")
    play(match, "stop")
    assert match.outcome.ranks == (1, 3, 2)


def test_the_decharge_stops_after_thirty_rounds():
    match = decharge("652 653 " * 30, (5, 8))
    match = with_state(match, replace(match.state, round=replace(match.state.round, number=29)))
    play(match, "stop")
    assert match.waiting
    play(match, "stop")
    assert (match.outcome.ranks, match.outcome.reason.key) == ((2, 1), "421.out_of_rounds")


def test_every_choice_is_one_tap_and_a_time_out_keeps_the_dice():
    match = decharge("642 652", (5, 8))
    assert len(match.legal(0)) == 8
    assert all(len(taps_for(match, 0, move)[0]) == 1 for move in match.legal(0))
    match.timeout(0)
    assert match.state.held == (6, 7)


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("Garde 4 2", "relance 6"),
        ("keep 42", "relance 6"),
        ("relance tout", "relance 2-4-6"),
        ("garde", "stop"),
        ("garde 642", "stop"),
        ("Je reste", "stop"),
    ],
)
def test_typed_moves(typed, move):
    match = decharge("642", (5, 8))
    play(match, typed)
    assert match.lines[-1].entry[2] == move


def test_a_refusal_names_its_rule():
    match = decharge("642", (5, 8))
    assert refusal(match, 0, "garde 1") == "dice.not_your_dice"
    assert refusal(match, 0, "relance") == "dice.rethrow_takes_a_die"
    assert refusal(match, 0, "lance") == "dice.rethrow_takes_a_die"
    assert refusal(rigged("421", ""), 0, "garde 4") == "dice.nothing_to_keep"


def test_the_best_robot_stands_on_a_hand_that_has_already_won():
    match = decharge("643 2  652", (5, 8))
    play(match, "relance 3", "stop")
    assert match.robot_move(1, level=2) != "stop"
    match = with_state(match, replace(match.state, held=(12, 1)))
    assert match.robot_move(1, level=3) == "stop"


def test_the_sensible_robot_beats_the_beginner():
    assert wins("421", (2, 1), 200) > 100


@pytest.mark.parametrize(("dice", "standing"), [("661", "worst"), ("611", "best")])
def test_the_ask_says_where_a_hand_stands(dice, standing):
    match = rigged("421", f"{EXAMPLE}  632 1  {dice}")
    play(match, "lance", "garde 3 2", "stop")
    prompt = match.prompt(match.waiting[0])
    assert f"the {standing} hand so far" in Speaker("en")(prompt.ask)
