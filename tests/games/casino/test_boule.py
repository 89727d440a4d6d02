from fractions import Fraction

from tests.support.games.betting import gain, played_odds, table
from tests.support.playing import refusal
from tests.support.taps import taps_for


def test_every_bet_gives_the_bank_one_jeton_in_nine():
    draws = [(Fraction(1, 9), (number,)) for number in range(1, 10)]
    found = played_odds("boule", draws, manque_passe="oui")
    assert len(found) == 15
    for spot, figures in found.items():
        assert figures == (Fraction(1 if spot.isdigit() else 4, 9), Fraction(-1, 9))


def test_each_chance_simple_has_its_four_numbers_and_none_has_the_five():
    covered = {
        spot: "".join(
            str(n) for n in range(1, 10) if gain("boule", f"{spot} 1", n, manque_passe="oui") > 0
        )
        for spot in ("noir", "rouge", "impair", "pair", "manque", "passe")
    }
    assert list(covered.values()) == ["1368", "2479", "1379", "2468", "1234", "6789"]


def test_a_slip_is_paid_spot_by_spot():
    assert gain("boule", "3 2, noir 5, pair 4", 3) == 15
    assert gain("boule", "5 1, impair 3, rouge 3", 5) == 1


def test_manque_and_passe_need_their_option():
    assert refusal(table("boule"), 0, "manque 5") == "bank.no_such_spot"
    assert taps_for(table("boule", manque_passe="oui"), 0, "manque 5") == (("@manque",), None)


def test_a_hedge_makes_room_under_the_allowance():
    match = table("boule", players=4, banque="tournante")
    match.play(1, "3 4")
    assert refusal(match, 2, "3 5") == "bank.over_allowance"
    match.play(2, "3 5, rouge 2")
    assert match.state.slips[1:3] == ((("3", 4),), (("3", 5), ("rouge", 2)))
