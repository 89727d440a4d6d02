"""Between the last bet and the result, the seat that has the dice or the wheel throws."""

import pytest

from games import Match
from games.core import IllegalMove, Order, Speaker
from tests.support.chance import Scripted
from tests.support.games.betting import stacks, window
from tests.support.playing import refusal, told

ROTATING = ["boule", "roulette", "sept", "passe-dix", "french-bank", "passe-anglaise", "craps"]


def spin_awaited(players=3):
    """Seat 0 banks, and seat 1 has 10 on rouge. Every spin will be the 2, which is noir."""
    options = {"banque": "tournante"}
    match = Match("roulette", players, options, chance=Scripted([], [2] * 4), by_hand=True)
    window(match, "rouge 10")
    return match


def shot_awaited(*slips):
    """Against the house seat 0 has the dice, and will lose with two aces."""
    match = Match("craps", 2, chance=Scripted([1, 1] * 4), by_hand=True)
    window(match, *slips)
    return match


@pytest.mark.parametrize(
    ("game", "bank"), [*((game, "tournante") for game in ROTATING), ("craps", "maison")]
)
def test_the_results_are_the_same_whoever_throws(game, bank):
    options = {"banque": bank, "tours": "1", "coups": "4"}
    hand, table = (Match(game, 3, options, "same", by_hand=by) for by in (True, False))
    taps = 0
    while not table.outcome:
        seat = table.waiting[0]
        move = table.robot_move(seat, 1)
        table.play(seat, move)
        hand.play(seat, move)
        while hand.state.to_throw:
            assert hand.waiting == (hand.state.thrower,)
            assert hand.play_forced() == []
            taps += bool(hand.play(hand.state.thrower, "lance"))
        assert hand.text(0) == table.text(0)
    assert taps
    assert hand.outcome == table.outcome == Match.replay(hand.record()).outcome


def test_the_croupier_waits_for_nobody():
    match = Match("roulette", 2, by_hand=True)
    assert refusal(match, 0, "lance") == "bank.bets_first"
    window(match, "rouge 1")
    assert (match.state.coup, match.orders(0)) == (2, {})


def test_a_shooter_who_confirms_last_throws_by_that_tap():
    match = Match("craps", 1, chance=Scripted([1, 1]), by_hand=True)
    window(match, "10")
    assert stacks(match) == [90]


@pytest.mark.parametrize("first", [["10"], ["10", "confirme"]])
def test_a_shooter_may_throw_ahead_and_the_dice_fly_with_the_last_bet(first):
    match = Match("craps", 2, chance=Scripted([1, 1]), by_hand=True)
    for move in (*first, "lance"):
        match.play(0, move)
    assert (match.state.last, match.legal(0)) == (None, ["encaisse"])
    assert refusal(match, 1, "lance") == "bank.not_your_dice"
    window(match, "20")
    assert stacks(match) == [90, 80]


def test_a_shooter_who_throws_ahead_and_leaves_throws_for_nobody_else():
    match = Match("craps", 3, by_hand=True)
    match.play(0, "lance")
    match.leave(0)
    window(match, "10", "10")
    assert (match.state.to_throw, match.waiting) == (True, (1,))


@pytest.mark.parametrize("typed", ["lance", "Lancer la bille", "spin", "🎲 Throw", "valider"])
def test_the_banker_spins_in_public(typed):
    match = spin_awaited()
    assert (match.waiting, match.in_private) == ((0,), False)
    assert match.orders(0) == {Order.THROW: "lance"}
    match.play(0, typed)
    assert (stacks(match), match.in_private) == ([110, 90, 100], True)


@pytest.mark.parametrize("move", ["premier-jet 5", "efface", "double", "recave", "expire", "lance"])
def test_nobody_bets_late_nor_throws_for_another(move):
    assert refusal(shot_awaited("10", "10"), 1, move) == "bank.bets_are_closed"
    assert refusal(spin_awaited(), 1, move) == "core.already_answered"


def test_neither_the_thrower_nor_a_newcomer_bets_late():
    match = shot_awaited("10", "10")
    for move in ("premier-jet 5", "efface", "recave"):
        assert refusal(match, 0, move) == "bank.only_throw"
    with pytest.raises(IllegalMove) as refused:
        match.join()
    assert refused.value.key == "bank.bets_are_closed"


@pytest.mark.parametrize("way_out", [Match.abort, lambda m: m.leave(0), lambda m: m.leave(1)])
def test_closed_bets_play_however_the_game_ends(way_out):
    match = spin_awaited(players=2)
    way_out(match)
    assert match.outcome.jetons == (10, -10)


@pytest.mark.parametrize(("own", "net"), [("10", -10), ("", 0)])
def test_the_table_throws_for_a_shooter_who_cashes_out(own, net):
    match = shot_awaited(own, "20")
    match.leave(0)
    assert (match.state.last.thrower, match.seated) == (0, [1])
    assert match.game.scores(match.state) == (net, -20)


def test_cashing_out_before_another_s_throw_saves_no_stake():
    match = shot_awaited("10", "20")
    match.leave(1)
    match.play(0, "lance")
    assert (match.game.scores(match.state), match.seated) == ((-10, -20), [0])


def test_a_late_banker_is_waited_for_once_and_the_next_banker_again():
    match = spin_awaited(players=2)
    assert "Rien ne va plus" in told(match.timeout(0))[0]
    window(match, "rouge 10")
    window(match, "rouge 10")
    assert (stacks(match), match.absent, match.state.banker) == ([130, 70], frozenset(), 1)
    window(match)
    assert match.legal(1) == ["lance"]


def test_a_shooter_who_let_the_bets_pass_is_not_waited_for_again():
    match = Match("craps", 2, chance=Scripted([1, 1]), by_hand=True)
    match.timeout(0)
    window(match, "10")
    assert stacks(match) == [100, 90]


def test_a_secret_slip_is_said_once_by_the_prompt():
    match = Match("craps", 3, {"banque": "tournante", "rapide": "oui"}, by_hand=True)
    for seat in match.waiting:  # the shooter too, who has another question
        match.play(seat, "bande-a 7")
        assert match.news(seat) == []
        assert "Vous misez 7 sur la bande A. " in Speaker("fr")(match.prompt(seat).ask)
