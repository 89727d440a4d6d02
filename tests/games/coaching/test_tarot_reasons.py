"""Tarot's reasons, each where it is true and where it must not be given."""

from games.cards.tarot.pack import ALL_TRUMPS, PLAIN
from tests.support.games.coaching import check_reason, said_of
from tests.support.games.tarot import FIVE, WEAK, dealt, ending, taken
from tests.support.playing import play


def said(card, hand, trick="", taker=0):
    """Of seat 0's card, with three players."""
    size, played = len(hand.split()), len(trick.split())
    others = (PLAIN[-5:][: size - (played > 1)], PLAIN[-10:][: size - (played > 0)])
    return said_of(ending(hand, *map(" ".join, others), trick=trick, taker=taker), card)


def test_a_bid_and_a_pass_are_told_by_the_hand():
    bids, passes = said_of(dealt(), "garde"), said_of(dealt(), "passe")
    assert check_reason("tarot.why_bid", given=bids, withheld=passes) == (
        "You hold 9 trumps, 3 bouts and 2 kings: if you keep your bouts, you will need 36 points."
    )
    check_reason("tarot.why_pass", given=said_of(dealt(WEAK), "passe"), withheld=passes)


def test_ones_own_king_is_not_said_to_be_lacking():
    lacking, own = (said_of(taken(**FIVE), f"appelle {king}") for king in ("R♥", "R♠"))
    check_reason("tarot.why_call", given=lacking, withheld=own)


def test_an_ecart_makes_a_void_and_puts_honours_away():
    good = said_of(taken(), "ecart 2♠ D♣ 3♣ 2♣ 3♦ 2♦")
    poor = said_of(taken(), "ecart 5♠ 4♠ 3♠ 2♠ 2♥ 2♣")
    words = check_reason("tarot.why_void", given=good, withheld=poor)
    assert words == "After this discard you can trump clubs at once."
    check_reason("tarot.why_put_away", given=good, withheld=poor)


def test_a_chelem_and_a_poignee():
    fair = taken("garde sans")
    sure = taken("garde sans", hand=" ".join(ALL_TRUMPS[:16]) + " R♠ D♠", chien="2♠ 3♠ 4♠ 5♠ 6♠ 7♠")
    check_reason("tarot.why_joue", given=said_of(fair, "joue"), withheld=said_of(sure, "joue"))
    rash = said_of(fair, "chelem")
    check_reason("tarot.why_chelem", given=said_of(sure, "chelem"), withheld=rash)
    play(fair, "joue")
    shown = said_of(fair, "poignee 10")
    check_reason("tarot.why_poignee", given=shown, withheld=said_of(fair, "21"))


def test_the_petit_is_safe_only_when_no_opponent_plays_after_it():
    last, second = said("1", "12 1", "R♠ 2♠"), said("1", "12 1", "R♠")
    check_reason("tarot.why_petit_home", given=last, withheld=second)
    check_reason("tarot.why_petit_risked", given=second, withheld=last)


def test_nobody_hunts_their_own_petit():
    check_reason("tarot.why_hunt", given=said("21", "21 2♠"), withheld=said("21", "21 1"))


def test_the_excuse_is_played_before_the_last_trick():
    late, early = said("excuse", "excuse 2♠"), said("excuse", "excuse 2♠ 3♠ 4♠")
    check_reason("tarot.why_excuse_now", given=late, withheld=early)
    late, early = said("2♠", "excuse 2♠"), said("2♠", "excuse 2♠ 3♠")
    check_reason("tarot.why_excuse_kept", given=late, withheld=early)


def test_the_excuse_spares_an_honour_or_a_trump():
    dame, trump, low = (said("excuse", f"excuse {c} 2♥ 3♥", "R♠") for c in ("D♠", "2", "2♠"))
    check_reason("tarot.why_excuse_saves", given=dame, withheld=low)
    check_reason("tarot.why_excuse_keeps_trump", given=trump, withheld=low)


def test_the_lowest_trump_leaves_the_petit_aside():
    lowest, not_lowest = said("3", "12 3 1", "20"), said("3", "12 3 2", "20")
    check_reason("tarot.why_lowest_trump", given=lowest, withheld=not_lowest)


def test_a_king_takes_a_trick_unless_it_is_trumped():
    plain, trumped = said("R♠", "R♠ 2♠", "D♠ 3♠"), said("R♠", "R♠ 2♠", "D♠ 3")
    check_reason("tarot.why_bank", given=plain, withheld=trumped)


def test_a_dame_under_a_roi_feeds_a_partner_or_is_lost_to_an_opponent():
    ours, theirs = (said("D♠", "D♠ 2♠", "R♠ 3♠", taker) for taker in (2, 1))
    assert "3½" in check_reason("tarot.why_feed", given=ours, withheld=theirs)
    assert "3½" in check_reason("tarot.why_gives_points", given=theirs, withheld=ours)


def test_points_are_bet_only_on_a_partner_who_has_yet_to_play():
    defending, alone = (said("V♠", "V♠ 2♠", "D♠", taker) for taker in (2, 0))
    check_reason("tarot.why_bet_on_partner", given=defending, withheld=alone)
