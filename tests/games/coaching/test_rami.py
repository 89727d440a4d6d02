"""Rami's reasons, and what its review counts."""

from dataclasses import replace

from games.kit.cards.pack import cards
from tests.games.cards.test_rami import drawn, moderne, rami
from tests.support.games.coaching import advised, check_reason, decided, reviewed, said_of
from tests.support.playing import play, with_state

RIVAL = "♦2 ♦5 ♦9 ♦R ♥R"
HAND = "♠5 ♠6 ♥D ♣D ♣4 ♥9"


def before(hand=HAND, top="2♣", rival=RIVAL, **how):
    match = rami(hand, rival, top=top, **how)
    match.effort = 0.005
    return match


def after(draws, hand=HAND, **how):
    return drawn(before(hand, draws=draws, **how))


def cost(match, played):
    coach, decision = decided(match, priced=[played])
    return coach.loss(decision, played)


def test_a_discard_is_taken_for_what_it_makes():
    useless, useful = before(), before(top="7♠")
    said = check_reason("rami.why_draw", given=advised(useless), withheld=said_of(useful, "pioche"))
    assert said == "2♣ makes no meld for you: try the stock."
    said = check_reason("rami.why_take", given=advised(useful), withheld=said_of(useless, "prend"))
    assert said == "With 7♠, you can lay 5♠ 6♠ 7♠."
    (reason,) = advised(before(top="7♣", table=["♣8 ♣9 ♣10"]))
    assert check_reason("rami.why_take", given=[reason], withheld=[]).endswith("meld no. 1.")
    check_reason(
        "rami.why_take_joker", given=advised(before(top="joker")), withheld=advised(useful)
    )
    said = check_reason(
        "rami.why_take_pair",
        given=said_of(before(top="10♥"), "prend"),
        withheld=said_of(before(top="R♠"), "prend"),
    )
    assert said.endswith("you have not seen 8♥ J♥.")


def test_a_joker_is_worth_a_swap_where_the_table_allows_it():
    def table(**how):
        return before(top="9♣", table=["♣8 joker ♣10"], **how)

    fixed = said_of(table(echange_joker="non"), "prend")
    check_reason("rami.why_take_swap", given=advised(table()), withheld=fixed)
    match = after("9♣", table=["♣8 joker ♣10"])
    swap, lay = said_of(match, "echange 9♣ sur 1"), said_of(after("7♠"), "pose 5♠ 6♠ 7♠")
    check_reason("rami.why_swap", given=swap, withheld=lay)
    assert "18 penalty points" in check_reason("rami.why_lay", given=lay, withheld=swap)


def test_melds_are_held_back_until_the_end_is_near():
    early, late = after("7♠"), after("7♠", rival="♦2 ♦5")
    check_reason("rami.why_hold_back", given=advised(early), withheld=said_of(late, "jette 9♥"))
    lay = said_of(early, "pose 5♠ 6♠ 7♠")
    check_reason("rami.why_lay_now", given=advised(late), withheld=lay)
    said = check_reason(
        "rami.why_unlaid", given=reviewed(late, "jette 9♥"), withheld=said_of(early, "jette 9♥")
    )
    assert "18 points" in said
    assert cost(late, "jette 9♥") == 3


def test_going_out():
    out, short = after("7♠", "♠5 ♠6 ♥9"), after("7♠")
    check_reason("rami.why_goes_out", given=advised(out), withheld=said_of(short, "pose 5♠ 6♠ 7♠"))
    check_reason(
        "rami.why_missed_rami", given=reviewed(out, "jette 9♥"), withheld=said_of(short, "jette 9♥")
    )


def test_opening():
    def table(**how):
        return drawn(moderne("♠10 ♠V ♠D ♥R ♣R ♦R ♥2 ♣5", "♦2 ♦5 ♦9", draws="7♦", **how))

    check_reason("rami.why_open", given=advised(table(opened=False)), withheld=advised(table()))


def test_which_loose_card_goes():
    match = after("R♠")
    alone, paired = said_of(match, "jette R♠"), said_of(match, "jette D♥")
    said = check_reason("rami.why_alone", given=alone, withheld=paired)
    assert said == "K♠ goes with none of your loose cards, and would cost 10 points."
    bare = after("R♠", "♠5 ♠6 ♠D")
    said = check_reason(
        "rami.why_keeps", given=paired, withheld=said_of(after("R♠", "♠5 ♠D"), "jette R♠")
    )
    assert said.endswith("from 2 cards: 4♠ 7♠.")
    dead = after("R♠", "♠5 ♠6 ♠D", table=["♠V ♥V ♣V"])
    said = check_reason(
        "rami.why_dead", given=said_of(dead, "jette R♠"), withheld=said_of(bare, "jette R♠")
    )
    assert said.endswith("seen J♠.")
    pair = after("10♠", "♠9 ♥2")
    check_reason(
        "rami.why_costliest", given=said_of(pair, "jette 10♠"), withheld=said_of(pair, "jette 9♠")
    )


def test_a_card_that_had_a_place_is_a_mistake_and_a_loose_one_is_not():
    match = after("7♠")
    broken, loose = reviewed(match, "jette 6♠"), reviewed(match, "jette 4♣", "jette 9♥")
    check_reason("rami.why_had_a_place", given=broken, withheld=said_of(match, "jette 4♣"))
    assert "3 cards fewer" in check_reason("rami.why_fewer", given=broken, withheld=loose)
    assert cost(before(top="7♠"), "pioche") == 3
    match = after("joker")
    thrown, kept = said_of(match, "jette joker"), said_of(match, "jette 9♥")
    check_reason("rami.why_joker_thrown", given=thrown, withheld=kept)


def test_a_discard_feeds_only_by_cards_that_were_seen_taken():
    unseen = after("7♦", rival="♦5 ♦6 ♦R ♥R")
    deal = replace(unseen.state.deal, known=((), cards("♦5 ♦6")))
    seen = with_state(unseen, replace(unseen.state, deal=deal))
    check_reason(
        "rami.why_feeds", given=said_of(seen, "jette 7♦"), withheld=said_of(unseen, "jette 7♦")
    )


def test_buying_back():
    match = rami("♠5", RIVAL, top="2♣", draws="4♠", table=["♠A ♠2 ♠3"], totals=(10, 90))
    play(match, "pioche", "ajoute 4♠ sur 1", "jette 5♠")
    said = check_reason(
        "rami.why_buy_back", given=advised(match), withheld=said_of(match, "sans rachat")
    )
    assert "on 10," in said


def test_a_hand_with_a_meld_is_luckier_than_one_without():
    good, poor = before("♠5 ♠6 ♠7 ♣D ♣4"), before("♠5 ♠6 ♥7 ♣D ♣4")
    coach, _ = decided(good)
    assert coach.fortune(good.state, 0) > coach.fortune(poor.state, 0)


def test_taking_a_card_that_serves_nothing_is_a_mistake():
    idle, hopeful = before(top="R♠"), before(top="10♥")
    said = check_reason(
        "rami.why_idle_take", given=reviewed(idle, "prend"), withheld=said_of(hopeful, "prend")
    )
    assert said == "K♠ brought you no nearer to a meld, and taking it cost you a draw."
    coach, decision = decided(idle, priced=["prend"])
    assert decision.move == "pioche"
    assert coach.loss(decision, "prend") >= coach.scale(decision).mistake
    cheap = before(top="A♦", rival="♦2 ♦5")
    assert "rami.why_idle_take" not in [reason.key for reason in said_of(cheap, "prend")]
