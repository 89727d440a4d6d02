"""Calling a game off, and stopping after the deal in hand."""

from random import Random

import pytest

from games import CATALOG, IllegalMove, Match

IN_DEALS = (
    *("aluette", "ecarte", "manille", "mistigri", "nain-jaune"),
    *("piquet", "piquet-voleur", "polignac", "rami", "whist"),
    *("belote", "huit-americain", "president", "tarot"),
)


def play_out(match):
    rng = Random(0)
    while not match.outcome:
        seat = match.waiting[0]
        slow = match.game.id == "rami"  # where moves at random never end a deal
        match.play(seat, match.robot_move(seat, 1) if slow else rng.choice(match.legal(seat)))
    return match


def refusal(action):
    with pytest.raises(IllegalMove) as refused:
        action()
    return refused.value.key


def test_the_games_that_can_be_shortened_are_those_of_several_deals():
    assert {game for game in CATALOG if Match(game).may_shorten} == set(IN_DEALS)
    assert refusal(Match("dames").shorten) == "core.no_later_deal"
    assert refusal(Match("polignac", options={"donnes": "1"}).shorten) == "core.no_later_deal"


@pytest.mark.parametrize("game", IN_DEALS)
def test_a_shortened_game_ends_where_the_next_deal_would_have_begun(game):
    match = Match(game, seed="short")
    whole = match.copy()
    match.shorten()
    assert refusal(match.shorten) == "core.no_later_deal"
    play_out(match)
    assert not match.outcome.closed_early
    assert sum(match.outcome.jetons) == 0
    assert Match.replay(match.record()).outcome == match.outcome
    *moves, last = match.record()["moves"][1:]
    whole = whole.followed_by(moves)
    assert deal_number(whole.state) == 1
    assert deal_number(whole.followed_by([last]).state) == 2


def deal_number(state):
    if hasattr(state, "table"):
        return state.table.manche if hasattr(state.table, "manche") else state.table.deal
    return state.number if hasattr(state, "cagnotte") else state.deal.number


def test_a_shortened_rubber_goes_to_the_points_of_the_game_in_hand():
    match = Match("whist", options={"manches": "3"}, seed="short")
    match.shorten()
    totals = play_out(match).state.totals
    assert match.outcome.winners == ((0, 2) if totals[0] > totals[1] else (1, 3))


def test_a_cancelled_game_gives_back_what_was_won_and_lost():
    match = Match("nain-jaune", seed="cancel")
    while match.state.table.deal < 2:
        match.play(match.waiting[0], match.legal(match.waiting[0])[0])
    closed = match.copy()
    closed.abort()
    match.leave(0)
    match.cancel()
    assert any(closed.outcome.jetons)
    assert (match.outcome.jetons, match.outcome.winners, match.void) == ((0,) * 4, (), True)
    assert Match.replay(match.record()).outcome == match.outcome
    assert refusal(Match("roulette").cancel) == "core.bets_stand"
