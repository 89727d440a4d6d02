from fractions import Fraction

import pytest

from games.core import Speaker
from tests.support.games.betting import dice_coups, played_odds, rules_page, stacks, table, window
from tests.support.playing import refusal


def test_the_game_is_exactly_fair():
    fair = (Fraction(1, 2), 0)
    assert played_odds("passe-dix", dice_coups(3)) == {"manque": fair, "passe": fair}
    assert "Whatever the bet, the bank has no edge." in rules_page(
        table("passe-dix"), Speaker("en")
    )


@pytest.mark.parametrize(
    ("dice", "after"), [("631", [115, 110, 75]), ("551", [85, 90, 125]), ("111", [115, 110, 75])]
)
def test_eleven_passes_and_a_triple_is_an_ordinary_total(dice, after):
    match = table("passe-dix", dice, players=3, banque="tournante")
    window(match, "manque 10", "passe 25")
    assert stacks(match) == after


def test_a_slip_holds_one_side():
    assert refusal(table("passe-dix"), 0, "manque 1, passe 1") == "bank.one_spot_only"


@pytest.mark.parametrize(("banque", "throwers"), [("maison", [0, 1, 2]), ("tournante", [1, 2, 0])])
def test_the_dice_go_round_the_pontes(banque, throwers):
    match = table("passe-dix", players=3, banque=banque)
    for thrower in throwers:
        window(match)
        assert match.state.last.thrower == thrower
