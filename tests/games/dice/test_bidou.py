from dataclasses import replace

import pytest

from games.dice.bidou.scale import ORDER, best_first, kind
from games.kit.dice.faces import throws
from games.kit.dice.three_dice import Hand
from tests.support.games.dice import faces, rigged, wins
from tests.support.playing import play, refusal, told, with_state


def ranked(*hands):
    shown = {seat: Hand(faces(hand), 1) for seat, hand in enumerate(hands)}
    return [hands[seat] for seat in best_first(shown)]


def betting(dice, held, coup=1, **options):
    """Everyone has stood on their first throw, and seat 0 opens."""
    match = rigged("bidou", dice, len(held), **options)
    match = with_state(match, replace(match.state, held=held, coup=coup))
    play(match, *["stop"] * len(held))
    return match


def lose_manche(match, loser):
    """The loser is given the worst hand of all, and a stake of nine is held."""
    hands = tuple(
        Hand(faces("322" if seat == loser else "421"), 1) for seat in range(match.players)
    )
    match = with_state(match, replace(match.state, hands=hands))
    players = len(match.waiting)
    play(match, *["stop"] * players, "mise 9", *["tenu"] * (players - 1))
    return match


def test_the_order_of_the_hands():
    numbers = ["".join(map(str, reversed(dice))) for dice in ORDER]
    assert " ".join(numbers[:25]) == (
        "211 221 421 666 555 444 333 222 111 633 533 433 332 331 611 511 411 311 "
        "321 432 543 654 665 664 655"
    )
    assert (numbers[-1], len(set(numbers))) == ("322", 56)
    named = sum(odds for dice, odds in throws(3) if kind(dice) != "points")
    assert named * 216 == pytest.approx(3 + 3 + 6 + 6 + 15 + 12 + 24)


def test_three_aces_bring_the_bidou_down_to_just_below_them():
    assert ranked("211", "111") == ["111", "211"]
    assert ranked("111", "222") == ["222", "111"]
    assert ranked("211", "111", "221") == ["221", "111", "211"]
    assert ranked("633", "211", "111") == ["111", "211", "633"]
    assert ranked("661", "554") == ["554", "661"]


def test_identical_hands_go_to_fewer_throws_then_to_the_order_from_the_opener():
    same = faces("421")
    assert best_first({1: Hand(same, 2), 2: Hand(same, 1), 0: Hand(same, 1)}) == [2, 0, 1]


def test_throws_are_secret_until_all_have_stopped_and_then_only_counted():
    match = rigged("bidou", "322 654  431 211")
    events = match.play(0, "relance") + match.play(0, "relance")
    assert [event.to for event in events] == [(0,), (0,)]
    assert (match.waiting, match.view(1).view.state.hands[0]) == ((1,), Hand())
    assert told(match.play(1, "stop"))[-1] == (
        "Les mains sont faites : Joueur 1 en 3 lancers et Joueur 2 en 1 lancer."
    )
    assert match.view(1).view.state.hands[0] == Hand(throws=3)


def test_folding_costs_half_the_bid_and_shows_nothing():
    match = betting("211 322", (0, 0))
    events = play(match, "mise 2", "5", "passe")
    assert (match.state.held, match.state.pot, match.state.opener) == ((3, 0), 6, 1)
    assert not match.state.last.shown
    assert "2-1-1" not in " ".join(told(events))


def test_the_pot_is_emptied_before_the_winner_gives_and_ceiling_one_skips_the_betting():
    match = betting("665 331  421 322", (5, 3))
    assert refusal(match, 0, "mise 5") == "bidou.beyond_the_ceiling"
    play(match, "mise 3", "tenu")
    assert (match.state.held, match.state.ceiling) == ((8, 1), 1)
    play(match, "stop", "stop")
    assert match.state.held == (7, 2)


def test_folders_are_served_first():
    match = betting("322 421 211", (4, 1, 4))
    play(match, "mise 3", "tenu", "passe")
    assert match.state.held == (6, 0, 3)


def test_a_raise_makes_those_who_held_speak_again_and_the_middle_hand_owes_nothing():
    match = betting("322 421 211", (0, 0, 0))
    play(match, "mise 1", "tenu", "mise 2", "tenu")
    assert match.waiting == (1,)
    play(match, "tenu")
    assert (match.state.held, match.state.opener) == ((2, 0, 0), 2)


def test_plafond_caps_the_stake():
    assert betting("", (0, 0), plafond="3").legal(0) == ["mise 1", "mise 2", "mise 3"]


def test_a_refusal_names_its_rule():
    match = rigged("bidou", "421 322")
    assert refusal(match, 0, "mise 2") == "bidou.dice_come_first"
    assert refusal(match, 0, "garde 4 2") == "bidou.all_three_or_none"
    play(match, "stop", "stop")
    assert refusal(match, 0, "passe") == "bidou.opener_must_bid"
    assert refusal(match, 0, "relance") == "bidou.dice_are_final"
    assert refusal(match, 0, "0") == "bidou.beyond_the_ceiling"
    play(match, "bet 3")
    assert refusal(match, 1, "monte à 3") == "bidou.raise_must_rise"


def test_a_time_out_opens_at_one_or_folds():
    match = betting("", (0, 0))
    match.timeout(0)
    match.timeout(1)
    assert (match.state.held, dict(match.state.last.shown)) == ((0, 1), {})


def test_after_twenty_coups_the_last_to_receive_loses_among_equals():
    match = betting("421 322 654", (3, 1, 2), coup=20, manches="1")
    match = with_state(match, replace(match.state, receivers=(1, 2, 0)))
    play(match, "mise 2", "tenu", "tenu")
    assert (match.state.held, match.outcome.ranks) == ((3, 3, 2), (2, 3, 1))


def test_losing_both_manches_ends_the_game():
    match = lose_manche(lose_manche(rigged("bidou", "", 3), 1), 1)
    assert match.outcome.ranks == (1, 3, 1)


def test_two_losers_play_the_belle_alone():
    match = lose_manche(lose_manche(rigged("bidou", "", 3), 2), 1)
    assert (match.waiting, match.state.opener, match.state.pot) == ((1, 2), 1, 9)
    assert lose_manche(match, 1).outcome.ranks == (1, 3, 2)


def test_the_best_robot_beats_the_beginner():
    assert wins("bidou", (3, 1), 40, manches="1") > 24
