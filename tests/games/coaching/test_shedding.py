"""The reasons of huit américain and président."""

from dataclasses import replace

from tests.games.cards import test_huit_americain, test_president
from tests.support.games.coaching import check_reason, said_of
from tests.support.playing import with_state


def on_a_nine(hand, move, other="♣34569"):
    return said_of(test_huit_americain.at("9♥", hand, other), move)


def test_what_a_power_does_at_huit_americain():
    ten, stranded = on_a_nine("♥10-3", "10♥"), on_a_nine("10♥ 3♠", "10♥")
    assert "3♥" in check_reason("huit-americain.why_again", given=ten, withheld=stranded)
    late, early = on_a_nine("7♥ 3♠", "7♥", "3♣"), on_a_nine("7♥ 3♠", "7♥")
    assert "1 card" in check_reason("huit-americain.why_holds_up", given=late, withheld=early)
    two, three = (on_a_nine("♥23", card) for card in ("2♥", "3♥"))
    assert "2 cards" in check_reason("huit-americain.why_loads", given=two, withheld=three)


def test_answering_an_ace():
    match = test_huit_americain.at("A♥", "A♠ 8♠ 3♦", "♣34569")
    match = with_state(match, replace(match.state, table=replace(match.state.table, debt=2)))
    ace, eight = (said_of(match, move) for move in ("A♠", "8♠ ♦"))
    assert "4 cards" in check_reason("huit-americain.why_passes_on", given=ace, withheld=eight)
    assert "2 cards" in check_reason("huit-americain.why_cancels", given=eight, withheld=ace)


def test_what_a_card_leaves_in_hand_at_huit_americain():
    either = on_a_nine("♥34", "3♥")
    check_reason("huit-americain.why_out", given=on_a_nine("3♥", "3♥"), withheld=either)
    check_reason("huit-americain.why_sole", given=on_a_nine("3♠ 3♥", "3♥"), withheld=either)
    check_reason("huit-americain.why_keeps", given=on_a_nine("8♠ 3♥", "3♥"), withheld=either)
    long, short = (on_a_nine("♠934 5♥", card) for card in ("9♠", "5♥"))
    assert "2 cards" in check_reason("huit-americain.why_longest", given=long, withheld=short)
    void, held = (on_a_nine("8♠ 3♠", move) for move in ("8♠ ♦", "8♠ ♠"))
    check_reason("huit-americain.why_void", given=void, withheld=held)
    spent, needed = (on_a_nine(hand, "joker") for hand in ("joker 3♥", "joker 3♠"))
    check_reason("huit-americain.why_wasted", given=spent, withheld=needed)


def test_penalties_at_huit_americain():
    king, three = (on_a_nine("♥R3", card) for card in ("R♥", "3♥"))
    assert "10 points" in check_reason("huit-americain.why_dearest", given=king, withheld=three)
    check_reason("huit-americain.why_in_time", given=on_a_nine("♥R3", "R♥", "3♣"), withheld=king)
    late, early = on_a_nine("joker 3♥", "3♥", "3♣"), on_a_nine("joker 3♥", "3♥")
    assert "50 points" in check_reason("huit-americain.why_caught", given=late, withheld=early)


def test_drawing_at_huit_americain():
    wild, plain, stuck = (on_a_nine(hand, "pioche") for hand in ("8♠ 3♠", "8♠ 3♥", "♠34"))
    check_reason("huit-americain.why_saves", given=wild, withheld=plain)
    check_reason("huit-americain.why_could_play", given=plain, withheld=stuck)


def lead(hand, move, others="2 A"):
    return said_of(test_president.at(hand, others, "6 6"), move)


def follow(hand, move, top="5"):
    return said_of(test_president.at(f"{top} 3", hand, "2 A 6", moves=[top]), move)


def test_the_end_of_a_hand_at_president():
    last_two, two_first = lead("2", "2"), lead("2 7", "2")
    check_reason("president.why_out", given=lead("7", "7"), withheld=last_two)
    check_reason("president.why_two", given=two_first, withheld=last_two)
    check_reason("president.why_then_out", given=two_first, withheld=lead("R 7", "R"))
    check_reason("president.why_left_with_two", given=lead("2 7", "7"), withheld=two_first)
    late, early = lead("2 7 8", "2"), lead("2 7 8 9", "2")
    check_reason("president.why_two_in_time", given=late, withheld=early)


def test_who_can_answer_at_president():
    pair, equal = follow("5 5 7", "5 5", "5 5"), follow("5 7", "5")
    check_reason("president.why_four", given=pair, withheld=equal)
    check_reason("president.why_ou_rien", given=equal, withheld=follow("5 7", "7"))
    above, level = (lead("R 7", "R", others) for others in "DR")
    check_reason("president.why_master", given=above, withheld=level)


def test_what_a_play_spends_at_president():
    low, high, part = lead("3 7", "3"), lead("3 7", "7"), lead("3 7 7", "7")
    check_reason("president.why_lowest", given=low, withheld=high)
    check_reason("president.why_whole", given=high, withheld=part)
    check_reason("president.why_breaks", given=part, withheld=high)
    eight, nine = (follow("7 7 8 9", rank) for rank in "89")
    check_reason("president.why_cheapest", given=eight, withheld=nine)
    seven, eight = (follow("7 7 8 8", rank) for rank in "78")
    check_reason("president.why_least", given=seven, withheld=eight)
    check_reason("president.why_too_high", given=follow("7 A", "A"), withheld=follow("4 A", "A"))


def test_passing_at_president():
    free, pair = follow("7 8", "passe"), follow("7 7", "passe")
    check_reason("president.why_missed", given=free, withheld=pair)
    check_reason("president.why_keeps_sets", given=pair, withheld=free)
    check_reason("president.why_keeps_high", given=follow("4 A", "passe"), withheld=free)
    twos = follow("7 7 2", "passe", "5 5")
    check_reason("president.why_not_only_twos", given=twos, withheld=free)
    skipped = said_of(test_president.at("5 3", "5 3", "5 3", moves=["5", "5"]), "passe")
    check_reason("president.why_stays_in", given=skipped, withheld=free)


def test_a_gift_at_president():
    match = test_president.exchanging("♠345A ♥4")
    lowest, lone, ace = (said_of(match, f"donne 3 {rank}") for rank in "45A")
    check_reason("president.why_lowest_gift", given=lowest, withheld=lone)
    check_reason("president.why_whole_gift", given=lone, withheld=said_of(match, "donne 4 5"))
    check_reason("president.why_high_gift", given=ace, withheld=lone)
