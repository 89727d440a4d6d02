"""Belote's reasons, each where it is true and where it must not be given."""

from dataclasses import replace

from tests.support.games.belote import dealt, seated, turning
from tests.support.games.coaching import check_reason, decided, said_of
from tests.support.playing import play


def said(match, move):
    match.effort = 0.005  # reasons come from the cards, whatever the values
    return said_of(match, move)


def after(calls, move):
    """What is said of C's move, with two small clubs and the ace of diamonds."""
    match = dealt("♣V9R7 ♠87 ♦87", "♥RDV9 ♠RDV9", "♣8D ♦AD9 ♥87 ♠10", forme="coinche")
    play(match, *calls.split(", "))
    return said(match, move)


def test_a_take_and_a_pass_are_told_by_the_trumps_and_aces():
    strong, weak = turning("♥9A ♠A ♦87", "V♥"), turning("♠D8 ♣R7 ♦8", "7♥")
    takes, overreach = said(strong, "prend"), said(weak, "prend")
    assert check_reason("belote.why_bid", given=takes, withheld=overreach) == (
        "In hearts you have J♥ 9♥ A♥ for trumps, and one side ace."
    )
    check_reason("belote.why_no_tops", given=overreach, withheld=takes)
    check_reason("belote.why_pass", given=said(weak, "passe"), withheld=said(strong, "passe"))


def test_only_a_partners_suit_is_supported():
    ours, theirs = after("80 ♣, passe", "100 ♣"), after("passe, 80 ♣", "100 ♣")
    assert "A♦" in check_reason("belote.why_support", given=ours, withheld=theirs)


def test_a_pass_is_told_by_whose_bid_stands():
    ours, theirs = after("160 ♣, passe", "passe"), after("passe, 90 ♣", "passe")
    check_reason("belote.why_leave_it", given=ours, withheld=theirs)
    check_reason("belote.why_no_overbid", given=theirs, withheld=ours)
    check_reason("belote.why_no_surcoinche", given=after("80 ♣, coinche", "passe"), withheld=ours)


def test_a_coinche_is_told_by_the_cards_that_stop_the_takers():
    def holding(hand):
        match = dealt("♠ARDV10987", hand, forme="coinche")
        play(match, "150 ♣")
        return said(match, "coinche")

    strong, weak = holding("♣V97 ♦A87 ♥87"), holding("♣87 ♦987 ♥987")
    check_reason("belote.why_coinche", given=strong, withheld=weak)


def test_a_trump_lead_helps_whoever_took():
    ours, theirs = (said(seated("♥87 ♠D98 ♣V8 ♦7", taker=seat), "7♥") for seat in (2, 1))
    check_reason("belote.why_trump_to_taker", given=ours, withheld=theirs)
    check_reason("belote.why_not_their_trumps", given=theirs, withheld=ours)


def test_a_review_forgives_a_habit_what_it_would_blame_in_another_card():
    match = seated("♥87 ♠D98 ♣V8 ♦7", taker=2)
    match.effort = 0.05
    coach, decision = decided(match)
    close = decision.values._replace(by_move={"7♦": 13, "7♥": 0, "8♣": 0})
    decision = replace(decision, values=close, move="7♦")
    assert coach.loss(decision, "7♥") < coach.scale(decision).mistake < coach.loss(decision, "8♣")
