"""Blackjack's advice is basic strategy, and its reasons are the odds."""

import pytest

from games import Match
from tests.support.games.blackjack import dealt
from tests.support.games.coaching import advised, check_reason, said_of
from tests.support.playing import plain

# The usual chart for six packs, no hole card, a croupier who stands on soft 17, and doubling after
# a split: Hit, Stand, Double or sPlit, against 2 to 10 and the ace.
CHART = {
    "23 24 25 35": "HHHHHHHHHH",
    "45": "HDDDDHHHHH",
    "46 55 56": "DDDDDDDDHH",
    "R2": "HHSSSHHHHH",
    "R3 R4 R5 R6": "SSSSSHHHHH",
    "R7 R8 R9 RD A8 A9": "SSSSSSSSSS",
    "A2 A3": "HHHDDHHHHH",
    "A4 A5": "HHDDDHHHHH",
    "A6": "HDDDDHHHHH",
    "A7": "SDDDDSSHHH",
    "22 33 77": "PPPPPPHHHH",
    "44": "HHHPPHHHHH",
    "66": "PPPPPHHHHH",
    "88": "PPPPPPPPHH",
    "99": "PPPPPSPPSS",
    "AA": "PPPPPPPPPH",
}


@pytest.mark.parametrize(("hands", "row"), CHART.items())
def test_advice_is_basic_strategy_with_no_hole_card(hands, row):
    letters = {"carte": "H", "reste": "S", "double": "D", "separe": "P"}
    for one, two in hands.split():
        matches = (dealt(f"{one}♠ {two}♥ {up}♦", *["refuse"] * (up == "A")) for up in "23456789RA")
        assert "".join(letters[match.advice(0).move] for match in matches) == row, one + two


def test_advice_is_never_to_insure():
    assert {dealt(f"{hand} A♥").advice(0).move for hand in ("♠AR", "♠23")} == {"refuse"}


def test_advice_keeps_to_what_the_stack_allows():
    assert dealt("♠A7 3♥", funds=[10]).advice(0).move == "reste"


def test_advice_gives_the_odds():
    match = dealt("♠R6 R♥")
    assert plain(match.advice(0, "en").reason) == (
        "A card busts you 61 times in 100, and standing wins only if the dealer busts, which is 21"
        " times in 100. For 100 jetons staked, hitting averages −57, and standing −58."
    )
    check_reason("blackjack.why_basic", given=advised(match), withheld=advised(Match("blackjack")))


def means(shoe):
    return [dict(advised(dealt(shoe))[0].facts)["means"]]


def test_means_that_round_alike_are_told_as_one():
    clear, close = means("♠R9 5♥"), means("♠R2 4♥")
    check_reason("blackjack.why_means", given=clear, withheld=close)
    assert "−21" in check_reason("blackjack.why_close", given=close, withheld=clear)


def said(shoe, move):
    return said_of(dealt(shoe), move)


def test_the_risk_of_a_card():
    stand, hit = (said("♠R9 5♥", move) for move in ("reste", "carte"))
    assert "42 times" in check_reason("blackjack.why_stand", given=stand, withheld=hit)
    check_reason("blackjack.why_hit", given=hit, withheld=stand)
    soft = said("♠A8 5♥", "carte")
    assert "84 times" in check_reason("blackjack.why_risked", given=hit, withheld=soft)


def test_extra_stakes():
    eleven, five = (said(shoe, "double") for shoe in ("♠56 5♥", "♠23 5♥"))
    check_reason("blackjack.why_double", given=eleven, withheld=five)
    split, kept = (said("8♠ 8♥ 5♥", move) for move in ("separe", "reste"))
    check_reason("blackjack.why_split", given=split, withheld=kept)
    declined, insured = (said("♠R9 A♥", move) for move in ("refuse", "assure"))
    assert "31%" in check_reason("blackjack.why_no_insurance", given=declined, withheld=insured)
    check_reason("blackjack.why_side_bet", given=insured, withheld=declined)


def test_advice_on_a_stake_promises_no_system():
    rich, broke = (advised(Match("blackjack", 1, funds=[funds])) for funds in (100, 1))
    assert "No betting system" in check_reason("blackjack.why_bet", given=rich, withheld=broke)
    check_reason("blackjack.why_broke", given=broke, withheld=rich)


def test_a_review_judges_the_cards_and_never_the_stake():
    match = dealt("♠R9 6♥ R♣", "carte", stake=50, options={"coups": "1"})
    assert [(moment.played, moment.better) for moment in match.review(0)] == [("carte", "reste")]
