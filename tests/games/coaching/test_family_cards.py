"""The reasons of l'âne, nain jaune, menteur and sept familles."""

from dataclasses import replace

from games.cards.nain_jaune.runs import Spell
from games.cards.sept_familles.clues import Clues
from games.catalog import coach_of
from games.coaching import Decision
from games.kit.cards.pack import cards
from games.robots import unweighed
from tests.games.cards import test_ane, test_menteur, test_nain_jaune, test_sept_familles
from tests.games.cards.test_sept_familles import HIBOU, LAPIN, RENARD
from tests.support.games.coaching import check_reason
from tests.support.playing import play, with_state


def said(match, move):
    """These reasons are facts of the view, and need no values."""
    seat, coach = match.waiting[0], coach_of(match.game)
    decision = Decision(match.view(seat).view, seat, unweighed(move), move)
    return [*coach.merits(decision, move), *coach.faults(decision, move)]


def changed(match, **fields):
    return with_state(match, replace(match.state, table=replace(match.state.table, **fields)))


def test_what_a_card_frees_at_ane():
    match = test_ane.table("♠2 ♠3 ♠7 ♥5 ♣10 ♣R")
    spades, hearts, clubs = (said(match, card) for card in ("2♠", "5♥", "10♣"))
    told = check_reason("ane.why_push", given=spades, withheld=hearts)
    assert told.endswith("your 7♠ can go, the others must add 3 cards to it.")
    check_reason("ane.why_own_next", given=spades, withheld=clubs)
    assert "keep 5♥, which blocks 8" in check_reason("ane.why_block", given=clubs, withheld=hearts)
    check_reason("ane.why_unblocks", given=hearts, withheld=clubs)
    king = said(changed(match, heights=(1, 4, 12, 1)), "R♣")
    check_reason("ane.why_king", given=king, withheld=clubs)


def nain_jaune(hand):
    return test_nain_jaune.table(hand, "♠6", "♥6", "♣6")


def test_what_a_run_is_sure_to_do_at_nain_jaune():
    match = nain_jaune("♠A ♠3 ♠4 ♦7 ♠9 ♥D ♠R")
    ace, three, seven, nine, queen = (said(match, rank) for rank in "A379D")
    told = check_reason("nain-jaune.why_box", given=seven, withheld=three)
    assert told == "You are sure to play 7♦, for 20 jetons."
    check_reason("nain-jaune.why_king", given=queen, withheld=nine)
    check_reason("nain-jaune.why_ace", given=ace, withheld=three)
    check_reason("nain-jaune.why_long", given=three, withheld=ace)
    check_reason("nain-jaune.why_towards", given=three, withheld=nine)
    check_reason("nain-jaune.why_skips_prize", given=nine, withheld=three)
    check_reason("nain-jaune.why_skips", given=three, withheld=queen)
    check_reason("nain-jaune.why_lowest", given=said(nain_jaune("♠3 ♠9"), "3"), withheld=three)
    check_reason("nain-jaune.why_out", given=said(nain_jaune("♠3 ♠4"), "3"), withheld=three)

    def after_the_fives(played):
        return said(changed(match, runs=((Spell(3, cards(played)),),)), "3")

    every, some = after_the_fives("♠5 ♥5 ♣5 ♦5"), after_the_fives("♠5 ♥5 ♣5")
    check_reason("nain-jaune.why_gap", given=every, withheld=some)


def menteur(hand, rounds=0, rival="♠7 ♠8 ♠9 ♠10 ♠V ♠D", **options):
    """A opens in hearts, and after so many more rounds it is B's turn, who holds `hand`."""
    filler = cards("♦7 ♦8 ♦9 ♦10")[:rounds]
    match = test_menteur.table(rival, " ".join([hand, *filler]), **options)
    play(match, "7♠ annonce ♥")
    for own, other in zip(filler, cards(rival)[1:], strict=False):
        play(match, own, other)
    return match


def test_the_count_of_a_suit_shows_a_lie_at_menteur():
    six = "♥7 ♥8 ♥9 ♥10 ♥V ♥D"
    sure, two = (said(menteur(hand), "menteur") for hand in (f"{six} ♥R ♥A", six))
    three = said(menteur(six, rounds=2), "menteur")
    check_reason("menteur.why_sure_lie", given=sure, withheld=three)
    told = check_reason("menteur.why_too_many", given=three, withheld=two)
    assert "claim 3 cards" in told
    assert "only 2" in told
    check_reason("menteur.why_rash_call", given=two, withheld=three)
    check_reason("menteur.why_cheap_call", given=two, withheld=three)


def test_other_grounds_for_a_call_at_menteur():
    match = menteur("♥7 ♣7")
    plain, void = said(match, "menteur"), said(menteur("♣7 ♣8"), "menteur")
    check_reason("menteur.why_else_lie", given=void, withheld=plain)
    check_reason("menteur.why_nothing_to_lose", given=said(menteur("♣7"), "menteur"), withheld=void)
    nearly_out = said(menteur("♥7 ♣7", rival="♠7 ♠8"), "menteur")
    check_reason("menteur.why_stop_them", given=nearly_out, withheld=plain)
    liar, honest = (said(changed(match, lies=(3, 0), truths=(n, 0)), "menteur") for n in (1, 4))
    check_reason("menteur.why_known_liar", given=liar, withheld=honest)
    final = changed(match, laid=200)
    check_reason(
        "menteur.why_accept", given=said(final, "accepte"), withheld=said(final, "menteur")
    )


def test_when_to_bluff_at_menteur():
    small, large = menteur("♥7 ♣7 ♣8"), menteur("♥7 ♣7 ♣8", rounds=2)
    true, early, late = said(small, "7♥"), said(small, "7♣"), said(large, "7♣")
    check_reason("menteur.why_true", given=true, withheld=early)
    check_reason("menteur.why_early_bluff", given=early, withheld=late)
    assert "6 cards" in check_reason("menteur.why_risky_bluff", given=late, withheld=early)
    forced = said(menteur("♦A ♣7 ♣8", rounds=2), "A♦")
    check_reason("menteur.why_saves", given=late, withheld=forced)
    assert "shortest" in check_reason("menteur.why_must_lie", given=forced, withheld=late)
    opening = test_menteur.table("♥7 ♥8 ♣7", "♠7")
    longest, other = said(opening, "7♥ annonce ♥"), said(opening, "7♣ annonce ♣")
    check_reason("menteur.why_longest", given=longest, withheld=other)


def test_the_last_card_must_be_true_at_menteur():
    two = menteur("♥7 ♣7")
    check_reason("menteur.why_true_last", given=said(two, "7♣"), withheld=said(two, "7♥"))
    both = said(menteur("♥7 ♥8"), "7♥")
    check_reason("menteur.why_spends_truth", given=said(two, "7♥"), withheld=both)
    true, false = said(menteur("♥7"), "7♥"), said(menteur("♣7"), "7♣")
    check_reason("menteur.why_wins", given=true, withheld=false)
    check_reason("menteur.why_last_is_false", given=false, withheld=true)


def families(*clues):
    """A holds five Lapins and a Renard; the clues are A's, B's and C's."""
    hands = (LAPIN[:5] + RENARD[:1], RENARD[1:] + HIBOU[:1], LAPIN[5:] + HIBOU[1:])
    return changed(test_sept_familles.table(*hands), clues=(*clues, *[Clues()] * 3)[:3])


def test_what_the_requests_have_shown_at_sept_familles():
    nothing, ask = Clues(), "lapin fille 3"
    blind = said(families(), ask)
    seen = families(nothing, nothing, nothing.taking(LAPIN[5]))
    check_reason("sept-familles.why_seen", given=said(seen, ask), withheld=blind)
    refused = families(nothing, nothing.lacking(LAPIN[5]))
    check_reason("sept-familles.why_deduced", given=said(refused, ask), withheld=blind)
    for match in (seen, refused):
        check_reason(
            "sept-familles.why_hopeless", given=said(match, "lapin fille 2"), withheld=blind
        )
    avowed = families(nothing, nothing, nothing.asking(LAPIN[0]))
    check_reason("sept-familles.why_avowed", given=said(avowed, ask), withheld=blind)


def test_which_family_to_ask_for_at_sept_familles():
    lapin, renard = said(families(), "lapin fille 3"), said(families(), "renard pere 2")
    check_reason("sept-familles.why_last", given=lapin, withheld=renard)
    check_reason("sept-familles.why_fullest", given=lapin, withheld=renard)
    known = families(Clues().asking(LAPIN[5]))
    again = said(known, "lapin fille 3")
    check_reason("sept-familles.why_no_secret", given=again, withheld=lapin)
    check_reason("sept-familles.why_gives_away", given=lapin, withheld=again)
    check_reason(
        "sept-familles.why_keeps_quiet", given=renard, withheld=said(known, "renard pere 2")
    )
