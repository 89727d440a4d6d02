"""The reasons that trick games share. Hearts are trumps, and seat 0 is to play."""

from dataclasses import replace

from games import Match
from games.catalog import coach_of
from games.coaching import Decision
from games.coaching.reasons.tricks.cardplay import TrickCoach
from games.kit.cards.pack import PACK_32, cards
from games.kit.tricks.deal import Trick
from games.robots import unweighed
from games.robots.tricks.thumb import Aims
from tests.support.games.coaching import check_reason
from tests.support.games.tricks import holding, in_play

WHIST = Match("whist", seed="coach")
LEFT_LACKS_SPADES = Trick(0, cards("5♠ 2♣ 3♠ 4♠"), 0)
PARTNER_LACKS_SPADES = Trick(0, cards("5♠ 3♠ 2♣ 4♠"), 0)


class WithPoints(TrickCoach):
    def aims(self, state):
        return Aims((0, 1, 0, 1), points={card: 4 for card in PACK_32 if card[0] in "AR"})


def said(hand, trick="", *, past=(), shown="", trump="♥", points=False, better=None):
    """Of the hand's first card. The others hold diamonds, and the partner what is `shown`."""
    others = ("2♦ 3♦", f"4♦ {shown}", "5♦ 6♦")
    match = in_play(WHIST, hand, *others, trick=trick, winners=past, rules={"trump": trump})
    deal = replace(match.state.deal, shown=cards(shown))
    view = match.game.view(replace(match.state, deal=deal), 0)
    coach, card = WithPoints(match.game) if points else coach_of(match.game), cards(hand)[0]
    decision = Decision(view, 0, unweighed(better or card), better or card)
    return [*coach.merits(decision, card), *coach.faults(decision, card)]


def test_no_real_choice():
    alike, apart = said("9♠ 8♠ 7♣", "A♠"), said("9♠ 7♠ 7♣", "8♠")
    check_reason("cardplay.why_only_card", given=said("9♠ 7♣", "A♠"), withheld=alike)
    check_reason("cardplay.why_alike", given=alike, withheld=apart)


def test_leading_trumps():
    check_reason("cardplay.why_master_trump", given=said("A♥ 7♣"), withheld=said("R♥ 7♣"))
    long, short = said("♥76543 7♣"), said("♥76 7♣")
    words = check_reason("cardplay.why_draw_trumps", given=long, withheld=short)
    assert words.startswith("You hold 5 trumps, and the others 8 at most")


def test_a_master_card_is_sure_only_if_nobody_can_trump():
    ace, bare = said("A♠ 7♣"), said("A♠ 7♣", trump=None)
    into = said("A♠ 7♣", past=[LEFT_LACKS_SPADES])
    check_reason("cardplay.why_cash", given=bare, withheld=ace)
    check_reason("cardplay.why_master", given=said("R♠ A♠ 7♣"), withheld=said("R♠ 7♣") + into)
    check_reason("cardplay.why_force_trump", given=into, withheld=ace)
    check_reason("cardplay.why_into_trump", given=into, withheld=ace)


def test_leading_for_the_partner_rests_on_what_was_seen():
    blind = said("7♠ 7♣")
    check_reason("cardplay.why_to_partner", given=said("7♠ 7♣", shown="A♠"), withheld=blind)
    lacking = said("7♠ 7♣", past=[PARTNER_LACKS_SPADES])
    check_reason("cardplay.why_partner_trumps", given=lacking, withheld=blind)


def test_leads_that_prepare_later_tricks():
    touching, apart = said("R♠ D♠ 7♣"), said("R♠ V♠ 7♣")
    words = check_reason("cardplay.why_force_out", given=touching, withheld=apart)
    assert words == "In spades, only A♠ beats K♠: once it is out, Q♠ is master."
    check_reason("cardplay.why_long_suit", given=said("♠2468 7♣"), withheld=said("♠24 ♣789"))
    check_reason("cardplay.why_low_lead", given=said("2♠ R♣"), withheld=said("R♣ 2♠"))
    check_reason("cardplay.why_void", given=said("7♠ 2♥"), withheld=said("7♠ 2♣"))
    check_reason("cardplay.why_exposed", given=said("R♠ 2♠"), withheld=said("R♠ A♠ 2♠"))


def test_winning_as_the_last_to_play():
    trick = "7♠ 8♠ 9♠"
    cheap, dear, low = (said(hand, trick) for hand in ("V♠ A♠", "A♠ V♠", "2♠ A♠"))
    check_reason("cardplay.why_cheapest_winner", given=cheap, withheld=dear)
    check_reason("cardplay.why_overpaid", given=dear, withheld=cheap + said("A♠ R♠ 2♠", trick))
    check_reason("cardplay.why_sure", given=dear, withheld=said("A♠ V♠", "7♠"))
    check_reason("cardplay.why_let_go", given=low, withheld=said("2♠ R♠", "7♠"))
    check_reason("cardplay.why_duck", given=low, withheld=said("2♠ 6♠", trick))
    check_reason("cardplay.why_bank", given=said("A♠ 2♠", trick, points=True), withheld=dear)


def test_a_fault_names_the_advised_card_among_those_that_would_have_done():
    def enough(better):
        dear = said("A♠ D♠ 10♠ 2♠", "7♠ 8♠ 9♠", better=better)
        return check_reason("cardplay.why_overpaid", given=dear, withheld=[])

    assert "Q♠" in enough("D♠")
    assert "10♠" in enough("2♠")


def test_winning_with_an_opponent_to_come():
    cheap, high = said("10♠ R♠", "7♠ 9♠"), said("R♠ 10♠", "7♠ 9♠")
    check_reason("cardplay.why_cover", given=cheap, withheld=high)
    check_reason("cardplay.why_play_high", given=high, withheld=cheap)
    check_reason("cardplay.why_trump", given=said("2♥ 7♣", "9♠"), withheld=said("2♥ A♥", "9♥"))
    weak, safe = said("A♠ 2♠", "9♠ 7♠"), said("A♠ 2♠", "R♠ 7♠")
    check_reason("cardplay.why_protect", given=weak, withheld=safe)
    check_reason("cardplay.why_over_partner", given=safe, withheld=high)


def test_when_the_partner_is_winning_and_when_an_opponent_is():
    ours, theirs = "7♠ D♠ 8♠", "7♠ 8♠ A♠"
    given, withheld = (said("7♣ 2♥", trick) for trick in (ours, theirs))
    words = check_reason("cardplay.why_keep_trump", given=given, withheld=withheld)
    assert words.endswith("is winning the trick, so keep your trumps.")
    low, lost = (said("2♠ R♠", trick) for trick in (ours, theirs))
    check_reason("cardplay.why_partner_winning", given=low, withheld=lost)
    check_reason("cardplay.why_cannot_win", given=lost, withheld=low)
    fed, thrown = (said("R♣ 7♣", trick, points=True) for trick in (ours, theirs))
    check_reason("cardplay.why_feed", given=fed, withheld=thrown)
    check_reason("cardplay.why_gives_points", given=thrown, withheld=fed)
    check_reason("cardplay.why_wasted", given=said("R♠ 2♠", theirs), withheld=fed + lost)
    loser, master = said("9♣ 7♦", theirs), said("A♣ 7♦", theirs)
    check_reason("cardplay.why_discard", given=loser, withheld=master)


def test_counting_on_a_partner_who_has_yet_to_play():
    second, third = said("2♠ R♠", "9♠"), said("2♠ R♠", "7♠ 9♠")
    check_reason("cardplay.why_leave_to_partner", given=second, withheld=third)
    hope, none = (said("R♣ 7♣", led, points=True) for led in ("9♠", "A♥"))
    check_reason("cardplay.why_bet_on_partner", given=hope, withheld=none)


def test_the_hand_with_every_trump_is_the_lucky_one():
    hands = [[rank + suit for rank in "AR"] for suit in "♥♠♣♦"]
    state = holding(WHIST, *hands, leader=1, rules={"trump": "♥"}).state
    assert [coach_of(WHIST.game).fortune(state, seat) for seat in range(4)] == [2, 0, 2, 0]
