from fractions import Fraction

import pytest

from tests.support.games.betting import (
    gain,
    played_odds,
    point_coups,
    stacks,
    table,
    two_dice,
    window,
)
from tests.support.playing import play, refusal

GAME = "passe-anglaise"
WIN, LOSS = "56", "66"


def knockout(*throws, players=3, **options):
    return table(GAME, *throws, players=players, banque="aucune", **options)


def test_the_house_takes_only_the_bet_that_favours_it():
    assert played_odds(GAME, point_coups()) == {"pour": (Fraction(244, 495), Fraction(-7, 495))}
    assert refusal(table(GAME), 0, "contre 5") == "bank.no_such_spot"


def test_against_a_banker_the_edge_is_the_pontes():
    found = played_odds(GAME, point_coups(), players=2, banque="tournante")
    assert found == {"contre": (Fraction(251, 495), Fraction(7, 495))}


@pytest.mark.parametrize(
    ("totals", "won"), [([11], 10), ([12], -10), ([4, 11, 2, 4], 10), ([6, 8, 7], -10)]
)
def test_a_coup_rolls_to_its_end_with_no_window(totals, won):
    assert gain(GAME, "10", *map(two_dice, totals)) == won


def test_the_banker_throws_and_the_pontes_bet_against():
    match = table(GAME, "12", players=3, banque="tournante")
    window(match, "10", "contre 5")
    assert (stacks(match), match.state.last.thrower) == ([85, 110, 105], 0)


def test_losers_drop_out_unless_all_lose():
    match = knockout(WIN, WIN, LOSS, LOSS, LOSS, LOSS, WIN)
    assert (match.buy_in, match.is_open, match.waiting) == (0, False, (0, 1, 2))
    assert refusal(match, 0, "10") == "core.unreadable"
    play(match, *["lance"] * 5)
    assert match.waiting == (0, 1)
    play(match, "lance", "throw")
    assert (match.outcome.ranks, match.outcome.jetons) == ((2, 1, 3), (0, 0, 0))


def test_after_thirty_rounds_the_survivors_share_first_place():
    match = knockout(WIN, WIN, LOSS, *[WIN] * 58, LOSS, auto="oui")
    assert match.waiting == (0,)
    match.play(0, "lance")
    assert (match.outcome.ranks, match.outcome.scores) == ((1, 1, 3), (30, 30, -1))


def test_the_order_of_the_clicks_changes_no_throw():
    one, other = knockout(), knockout()
    for match, seats in ((one, (0, 1, 2)), (other, (2, 0, 1))):
        for seat in seats:
            match.play(seat, "lance")
    assert one.state.throwers == other.state.throwers


def test_an_endless_coup_is_settled_by_lot():
    match = knockout("22", *["33"] * 199)
    assert [event.key for event in match.play(0, "lance")] == ["passe-anglaise.by_lot"]


def test_a_lone_player_meets_the_house():
    assert knockout(players=1).is_open
