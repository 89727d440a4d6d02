"""Dice thrown by hand, and the standing order that leaves them to the table."""

from random import Random

import pytest

from games import CATALOG, Match
from games.core import Order, Who
from tests.support.playing import refusal

THROWN_BY_HAND = ["dada", "jacquet", "matador", "trictrac", "yams", "zanzi", "421", "mille"]
THROWN_BY_HAND += ["backgammon"]
EVERYONE = {0: [Order.THROW], 1: [Order.THROW]}


def at_first_throw(game):
    match = Match(game, 2, seed="orders", by_hand=True)
    while match.legal(match.waiting[0]) != ["lance"]:  # trictrac opens with a die each
        match.play(match.waiting[0], match.legal(match.waiting[0])[0])
    return match


@pytest.mark.parametrize("game", THROWN_BY_HAND)
def test_by_hand_nothing_is_thrown_until_the_player_throws_or_orders_it(game):
    match = at_first_throw(game)
    (seat,) = match.waiting
    assert match.play_forced() == match.play_forced({1 - seat: [Order.THROW]}) == []
    assert match.orders(1 - seat) == {Order.THROW: None}
    assert match.robot_move(seat, 3) == "lance"
    assert match.play_forced({seat: [Order.THROW]})


@pytest.mark.parametrize("game", [*THROWN_BY_HAND, "osselets", "bidou"])
def test_the_dice_are_the_same_whoever_throws_them(game):
    options, rng = CATALOG[game].presets["court"], Random(game)
    hand, table = (Match(game, 2, options, "same", by_hand=by) for by in (True, False))
    for _ in range(25):
        hand.play_forced(EVERYONE)
        table.play_forced(EVERYONE)
        assert hand.text(0) == table.text(0)
        if hand.outcome:
            break
        seat = hand.waiting[0]
        move = rng.choice(hand.legal(seat))
        hand.play(seat, move)
        table.play(seat, move)
    assert Match.replay(hand.record()).state == hand.state
    assert "by_hand" not in table.record()


@pytest.mark.parametrize("game", ["jacquet", "trictrac", "yams", "zanzi"])
def test_one_miss_throws_and_plays_the_whole_turn(game):
    match = at_first_throw(game)
    (seat,) = match.waiting
    match.timeout(seat)
    assert match.waiting == (1 - seat,)


@pytest.mark.parametrize(
    ("game", "move"), [("dada", "sortie"), ("jacquet", "1-7"), ("yams", "chance")]
)
def test_a_move_before_the_throw_is_told_to_throw(game, move):
    assert refusal(at_first_throw(game), 0, move) == "dice.throw_first"


def test_nobody_throws_twice():
    match = at_first_throw("jacquet")
    match.play(0, "roll")
    assert refusal(match, 0, "lance") == "dice.already_thrown"


def test_in_421s_prenante_each_seat_throws_its_own_dice():
    match = Match("421", 3, {"pot": "21"}, "orders", by_hand=True)
    for seat in (0, 1, 2, 0, 1, 2):
        assert match.waiting == (seat,)
        events = match.play(seat, "lance")
        assert [e.text["who"] for e in events if e.key == "421.throws"] == [Who(seat)]


def test_a_coup_that_scores_at_mille_leaves_the_next_throw_to_its_player():
    match = Match("mille", 2, seed="orders", by_hand=True)
    while not any(match.state.scores):
        match.play(match.waiting[0], match.legal(match.waiting[0])[0])
    (seat,) = match.waiting
    assert match.state.scores[seat]
    assert match.legal(seat) == ["lance"]


def test_at_bidou_each_throws_in_their_own_time_and_one_miss_makes_the_hand():
    match = Match("bidou", 2, seed="orders", by_hand=True)
    assert refusal(match, 0, "stop") == "dice.throw_first"
    match.play(1, "🎲 Lancer les dés")
    assert (match.legal(0), match.legal(1)) == (["lance"], ["stop", "relance"])
    match.timeout(0)
    assert match.waiting == (1,)
