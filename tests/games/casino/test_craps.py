from fractions import Fraction

import pytest

from games.kit.banking.odds import odds
from tests.support.games.betting import played_odds, point_coups, stacks, table, two_dice, window
from tests.support.playing import refusal, told

PREMIER_JET = (Fraction(244, 495), Fraction(-7, 495))


def craps(*totals, **options):
    return table("craps", *map(two_dice, totals), **options)


def test_premier_jet_is_the_only_bet_before_the_first_throw():
    assert played_odds("craps", point_coups()) == {"premier-jet": PREMIER_JET}
    assert refusal(craps(), 0, "bande a 5") == "bank.spot_closed"


@pytest.mark.parametrize(
    ("bande_a", "spot", "pays"),
    [
        ("miroir", "bande-a", dict.fromkeys((2, 3, 4, 8, 9, 11), 1)),
        ("miroir", "bande-b", dict.fromkeys((3, 5, 6, 10, 11, 12), 1)),
        ("champ", "bande-a", {2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: 2}),
    ],
)
def test_a_bande_loses_one_jeton_in_18(bande_a, spot, pays):
    chance = mean = 0
    for total in range(2, 13):
        match = craps(8, total, bande_a=bande_a)
        window(match)
        window(match, f"{spot} 1")
        won, odds_of_total = stacks(match)[0] - 100, Fraction(6 - abs(total - 7), 36)
        assert won == pays.get(total, -1)
        chance, mean = chance + odds_of_total * (won > 0), mean + odds_of_total * won
    assert (chance, mean) == (Fraction(16 if bande_a == "champ" else 17, 36), Fraction(-1, 18))
    assert odds(match.state.tapis, spot)[:2] == (chance, mean)


@pytest.mark.parametrize("bande_a", ["miroir", "champ"])
def test_with_rapide_a_bande_rides_on_the_second_throw(bande_a):
    found = played_odds("craps", point_coups(), rapide="oui", bande_a=bande_a)
    assert found["premier-jet"] == PREMIER_JET
    assert found["bande-a"][1] == found["bande-b"][1] == Fraction(-1, 27)


def test_with_rapide_a_bande_comes_back_if_there_is_no_second_throw():
    events = window(craps(11, rapide="oui"), "a 5")
    assert told(events)[-1] == "Joueur 1 reprend sa mise sur la bande A, faute de deuxième jet."


def test_the_lanceur_stays_after_a_win_and_goes_after_any_loss():
    match = craps(12, 6, 11, 6, players=2)
    window(match, "10")
    assert (stacks(match)[0], match.state.thrower) == (90, 1)
    window(match, "10", "1")
    window(match)
    window(match)
    assert (stacks(match)[0], match.state.thrower) == (100, 1)
    match.leave(1)
    assert match.state.thrower == 0


def test_the_bandes_are_settled_on_the_last_throw_too():
    match = craps(8, 8)
    window(match, "10")
    window(match, "a 4, b 4")
    assert [bet.gain for bet in match.state.last.paid[0]] == [10, 4, -4]


def test_a_standing_stake_cannot_be_changed_nor_staked_again():
    match = craps(4, cave=200, funds=[100])
    window(match, "60")
    assert match.window.hurried
    assert refusal(match, 0, "premier jet 1") == "bank.spot_closed"
    assert refusal(match, 0, "efface") == "bank.nothing_to_clear"
    assert refusal(match, 0, "a 41") == "bank.over_stack"
    assert refusal(match, 0, "recave") == "bank.rebuy_between_coups"


def test_repeat_recalls_the_slip_of_the_same_kind_of_window():
    match = craps(4, 7, 5)
    window(match, "10")
    window(match, "b 3")
    assert told(window(match, "rejoue"))[0] == "Joueur 1 mise 10 sur le premier jet."
    assert told(window(match, "rejoue"))[0] == "Joueur 1 mise 3 sur la bande B."


def test_a_standing_stake_is_not_idleness():
    match = craps(4, 5, 5, 5, 5, players=2)
    window(match, "10")
    for _ in range(4):
        window(match)
    assert list(match.seated) == [0]


def test_with_nothing_left_to_stake_the_dice_roll_on_by_themselves():
    match = craps(4, 5, 9, 4)
    window(match, "tout")
    assert (stacks(match), match.state.coup) == ([200], 2)


@pytest.mark.parametrize(("last", "net"), [(6, 10), (7, -10)])
@pytest.mark.parametrize("how", ["leave", "abort", "forfeit"])
def test_leaving_on_a_point_saves_nothing(how, last, net):
    options = {"players": 2, "banque": "tournante"} if how == "forfeit" else {}
    match = craps(6, 9, last, **options)
    (seat,) = match.waiting
    window(match, "10")
    match.play(seat, "a 5")
    if how == "abort":
        match.abort()
    else:
        match.leave(seat)
    assert match.outcome.jetons[seat] == net


def test_a_leaver_stays_seated_until_the_point_is_decided():
    match = craps(6, 9, 6, players=2)
    window(match, "10", "10")
    match.leave(0)
    newcomer = match.join()
    assert match.waiting == (1, newcomer)
    assert refusal(match, newcomer, "premier jet 5") == "bank.spot_closed"
    window(match)
    assert list(match.seated) == [0, 1, 2]
    assert window(match)[-2].cash == ((0, -110),)


def test_the_last_coup_is_played_to_its_result():
    match = craps(6, 9, 6, coups=1)
    window(match, "10")
    window(match, "a 5")
    window(match)
    assert match.outcome.jetons == (15,)


def test_the_bande_allowance_leaves_out_what_the_bank_has_promised():
    match = craps(4, 9, 7, players=3, banque="tournante")
    events = window(match, "10", "20")
    assert "Joueur 3 a misé 20 sur le premier jet." in told(e for e in events if e.to is None)
    assert match.state.allowance == 35
    assert refusal(match, 1, "a 18, b 18") == "bank.over_allowance"
    window(match, "a 5")
    window(match)
    assert stacks(match) == [125, 95, 80]
    assert (match.state.banker, match.state.thrower) == (0, 2)


def test_against_a_banker_the_lanceur_must_stake():
    match = craps(7, players=3, banque="tournante", main=1)
    assert refusal(match, 1, "confirme") == "bank.thrower_must_bet"
    match.play(1, "30")
    match.timeout(1)
    match.timeout(2)
    assert stacks(match) == [99, 101, 100]
    assert (match.state.banker, match.state.thrower) == (1, 2)


def test_with_rapide_the_whole_slip_must_fit_the_allowance():
    match = craps(players=3, banque="tournante", rapide="oui", bande_a="champ")
    match.play(1, "premier jet 10, a 15, b 10")
    assert refusal(match, 1, "b 1") == "bank.over_allowance"
