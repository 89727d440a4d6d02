from fractions import Fraction

import pytest

from tests.support.games.betting import dice_coups, gain, played_odds, stacks, table, window
from tests.support.playing import refusal


def test_every_bet_gives_the_bank_one_jeton_in_63():
    coups = dice_coups(3, lambda faces: sum(faces) in (3, 5, 6, 7, 14, 15, 16), void=["333"])
    side, edge = Fraction(31, 63), Fraction(-1, 63)
    assert played_odds("french-bank", coups, pari_as="oui") == {
        "manque": (side, edge),
        "passe": (side, edge),
        "as": (Fraction(1, 63), edge),
    }


@pytest.mark.parametrize(
    ("throws", "after"),
    [
        (["333", "666", "112", "555"], [108, 90, 102]),
        (["111"], [120, 90, 90]),
        (["222"], [92, 110, 98]),
    ],
)
def test_the_bank_throws_until_a_side_wins_or_three_aces_take_both(throws, after):
    match = table("french-bank", *throws, players=3, banque="tournante")
    window(match, "manque 10", "manque 4, passe 6")
    assert stacks(match) == after


def test_the_bet_on_three_aces_needs_its_option():
    assert gain("french-bank", "as 1, passe 5", "111", pari_as="oui") == 56
    assert refusal(table("french-bank"), 0, "as 1") == "bank.no_such_spot"


def test_opposite_stakes_offset_each_other_under_the_allowance():
    match = table("french-bank", players=3, banque="tournante")
    match.play(1, "manque 75, passe 25")
    assert refusal(match, 2, "manque 75, passe 24") == "bank.over_allowance"


@pytest.mark.parametrize(("options", "coups"), [({}, 10), ({"main": 2}, 2)])
def test_a_banker_stays_for_a_main(options, coups):
    match = table("french-bank", players=2, banque="tournante", **options)
    while match.state.banker == 0:
        window(match)
    assert match.state.coup == coups + 1
