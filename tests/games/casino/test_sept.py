from fractions import Fraction

import pytest

from tests.support.games.betting import dice_coups, played_odds, stacks, table, window
from tests.support.playing import refusal


def test_each_side_loses_one_jeton_in_six():
    figures = (Fraction(5, 12), Fraction(-1, 6))
    assert played_odds("sept", dice_coups(2)) == {"manque": figures, "passe": figures}


@pytest.mark.parametrize(
    ("dice", "after"), [("23", [94, 110, 96]), ("43", [114, 90, 96]), ("44", [106, 90, 104])]
)
def test_the_banker_pays_one_side_and_takes_both_on_a_seven(dice, after):
    match = table("sept", dice, players=3, banque="tournante")
    window(match, "manque 10", "passe 4")
    assert stacks(match) == after
    assert match.state.banker == 1


def test_a_slip_holds_one_side_within_the_allowance():
    match = table("sept", players=3, banque="tournante")
    assert refusal(match, 1, "manque 1, passe 1") == "bank.one_spot_only"
    assert refusal(match, 1, "manque 51") == "bank.over_allowance"
    match.play(1, "manque 50")
    assert refusal(match, 1, "passe 1") == "bank.one_spot_only"
    match.play(1, "efface")
    match.play(1, "8-12 1")
    assert match.state.slips[1] == (("passe", 1),)
