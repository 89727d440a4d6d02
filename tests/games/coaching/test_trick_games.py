"""The reasons that are particular to one trick game, and their luck."""

from dataclasses import replace

from games import Match
from games.cards.aluette.state import Sign
from games.catalog import coach_of
from games.coaching import Decision
from games.kit.cards.pack import cards
from games.kit.tricks.deal import Trick
from games.lessons import lesson_of
from games.robots import Unit, Values
from tests.support.games.coaching import check_reason, decided
from tests.support.games.tricks import holding, in_play
from tests.support.playing import play, with_state


def said(match, move, values=None):
    """The next seat's reasons for and against a move, given these values."""
    seat, coach = match.waiting[0], coach_of(match.game)
    values = Values(values or {move: 0}, Unit.ESTIMATE)
    decision = Decision(match.view(seat).view, seat, values, values.move)
    return [*coach.merits(decision, move), *coach.faults(decision, move)]


def dealt(game, hand, **fields):
    """Seat 0 is about to discard from this hand. Hearts are trumps, if there are any."""
    match = Match(game, seed="coach")
    deal, hand = match.state.deal, cards(hand)
    rest = [card for card in deal.rules.pack if card not in hand and card != "9♥"]
    others = [rest[n :: deal.players][: len(hand)] for n in range(1, deal.players)]
    if deal.rules.trump:
        fields |= {"turned": "9♥", "rules": {"trump": "♥"}}
    match = holding(match, hand, *others, exchanging=0, **fields)
    deal = replace(match.state.deal, dealer=deal.players - 1)
    return with_state(match, replace(match.state, deal=deal))


def test_a_short_hand_keeps_its_trumps_and_kings():
    weak, strong = dealt("mistigri", "R♠ 8♠ 7♥ 8♣ 7♦"), dealt("mistigri", "R♠ R♥ 7♥ 8♣ 7♦")
    right, wrong = said(weak, "ecart 8♠ 8♣ 7♦"), said(weak, "ecart R♠")
    words = check_reason("discards.why_weakest", given=right, withheld=wrong)
    # Of the 26 unseen cards, 6 hearts and the Mistigri are trumps: 1 - C(19, 3) / C(26, 3).
    assert words.endswith("about 63%.")
    check_reason("discards.why_throws_good", given=wrong, withheld=right)
    check_reason("discards.why_keeps_small", given=wrong, withheld=right)
    check_reason("discards.why_stand", given=said(strong, "servi"), withheld=said(weak, "servi"))


def test_a_flush():
    flush, near = dealt("mistigri", "♠RD987"), dealt("mistigri", "♠RD98 7♦")
    check_reason("mistigri.why_flush", given=said(flush, "servi"), withheld=said(near, "servi"))
    draw, other = said(near, "ecart 7♦"), said(near, "ecart 8♠")
    assert "15%" in check_reason("mistigri.why_flush_draw", given=draw, withheld=other)  # 4 in 26
    check_reason("mistigri.why_breaks_flush", given=said(flush, "ecart 7♠"), withheld=other)
    coach, decision = decided(flush, priced=["ecart R♠"])
    assert coach.loss(decision, "ecart R♠") > coach.scale(decision).mistake


def test_ecarte_plays_a_strong_hand_and_changes_a_weak_one():
    weak, strong = "8♠ 7♠ 7♥ 8♣ 7♦", "R♠ R♥ D♥ 7♥ 7♦"
    rash, sound = (said(dealt("ecarte", hand), "joue") for hand in (weak, strong))
    check_reason("ecarte.why_play", given=sound, withheld=rash)
    check_reason("ecarte.why_at_risk", given=rash, withheld=sound)
    need, none = (said(dealt("ecarte", hand, step="answer"), "accepte") for hand in (weak, strong))
    check_reason("ecarte.why_accept", given=need, withheld=none)


def test_a_piquet_discard():
    match = dealt("piquet", "♠ARDV ♥A87 ♣987 ♦87")
    right, wrong = said(match, "ecart 8♥ 7♥ 7♣ 8♦ 7♦"), said(match, "ecart A♠ R♠")
    words = check_reason("piquet.why_draws", given=right, withheld=wrong)
    assert words.endswith("drawing 10♠, for a quint or a quatorze, is about 25%.")  # 5 in 20
    check_reason("piquet.why_keeps", given=right, withheld=said(match, "ecart A♠ R♠ 7♥ 7♣"))
    check_reason("piquet.why_breaks", given=wrong, withheld=right)
    check_reason("piquet.why_throws_ace", given=wrong, withheld=right)
    check_reason("piquet.why_too_few", given=wrong, withheld=right)


def test_the_last_trick_and_the_capot():
    def ending(winner, move):
        past = [Trick(1, cards("7♣ 8♣"), winner)]
        match = Match("piquet", seed="coach")
        return said(in_play(match, "A♥ 8♥", "7♦", trick="9♥", winners=past, exchanging=None), move)

    check_reason("counting.why_saves_capot", given=ending(1, "A♥"), withheld=ending(0, "A♥"))
    check_reason("counting.why_last_trick", given=ending(0, "8♥"), withheld=ending(0, "A♥"))


def test_a_loser_is_led_while_a_master_can_win_the_lead_back():
    def lead(hand, move):
        match = Match("piquet", seed="coach")
        return said(in_play(match, hand, "A♣ R♥ V♥", exchanging=None), move)

    early, cashed, bare = lead("A♥ R♣ V♣", "R♣"), lead("A♥ R♣ V♣", "A♥"), lead("7♥ R♣ V♣", "R♣")
    told = check_reason("counting.why_lose_early", given=early, withheld=[*cashed, *bare])
    assert told.startswith("K♣ may be beaten, so lead it while A♥ can win you the lead back")


def polignac(hand, trick=""):
    """Of the hand's first card."""
    match = in_play(Match("polignac", seed="coach"), hand, "7♦", "8♦", "9♦", trick=trick)
    return said(match, cards(hand)[0])


def test_polignac_gives_jacks_away():
    given, kept = polignac("V♠ 7♠", "D♠"), polignac("7♠ V♠", "D♠")
    taken = polignac("V♠ 7♠", "A♠")
    assert "2 penalty" in check_reason("polignac.why_give_jack", given=given, withheld=taken)
    check_reason("polignac.why_kept_jack", given=kept, withheld=polignac("7♠ V♠", "A♠"))
    check_reason("polignac.why_takes_jack", given=taken, withheld=given)
    check_reason("polignac.why_offer_jack", given=taken, withheld=polignac("V♠ R♠ D♠ 7♠", "A♠"))


def test_polignac_ducks():
    under, over = polignac("A♠ R♠ 7♠", "8♠ 9♠ V♠"), polignac("R♠ A♠ 7♠", "8♠ 9♠ V♠")
    clean = polignac("R♠ 7♠", "8♠ 9♠ 10♠")
    check_reason("polignac.why_dodge", given=under, withheld=over)
    check_reason("polignac.why_shed", given=under, withheld=polignac("7♠ A♠", "V♠"))
    check_reason("polignac.why_harmless", given=clean, withheld=over)


def test_polignac_leads():
    low, high, own = polignac("7♠ R♠"), polignac("R♠ 7♠"), polignac("R♠ V♠")
    check_reason("polignac.why_low", given=low, withheld=high)
    check_reason("polignac.why_under_jack", given=low, withheld=high)
    check_reason("polignac.why_over_jack", given=high, withheld=low + own)
    check_reason("polignac.why_keep_jack", given=own, withheld=high)
    check_reason("polignac.why_void", given=polignac("7♠ 7♣"), withheld=low)


def test_manille_bids():
    match = Match("manille", options={"forme": "encheres"}, seed="coach")
    good, poor = {"passe": 0, "20": 10}, {"passe": 0, "20": -4}
    bid, rash = (said(match, "20", values) for values in (good, poor))
    assert check_reason("manille.why_bid", given=bid, withheld=rash).endswith("75%.")
    timid, wise = (said(match, "passe", values) for values in (good, poor))
    check_reason("manille.why_no_bid", given=wise, withheld=timid)


def test_manille_trumps_and_coinche():
    match = Match("manille", options={"forme": "coinchee"}, seed="coach")
    good, poor = ({"atout ♠": points, "passe": 38} for points in (45, 30))
    named, weak = (said(match, "atout ♠", values) for values in (good, poor))
    assert "45 of the 68" in check_reason("manille.why_trumps", given=named, withheld=weak)
    timid, wise = (said(match, "passe", values) for values in (good, poor))
    check_reason("manille.why_pass_trumps", given=wise, withheld=timid)
    play(match, "atout ♠")
    good, poor = ({"coinche": points, "passe": 38} for points in (45, 30))
    sound, rash = (said(match, "coinche", values) for values in (good, poor))
    check_reason("manille.why_coinche", given=sound, withheld=rash)
    timid, wise = (said(match, "passe", values) for values in (good, poor))
    check_reason("manille.why_no_coinche", given=wise, withheld=timid)


def aluette(page, **fields):
    """A position of the lesson."""
    match = lesson_of("aluette").pages[page - 1].match.copy()
    return with_state(match, replace(match.state, **fields))


def test_aluette_signs():
    match = aluette(2)
    told, silent = said(match, "signes monsieur vache"), said(match, "signes aucun")
    check_reason("aluette.why_signs", given=told, withheld=silent)
    poor = holding(match, ("4d", "5d"), ("6d", "7d"), ("4c", "5c"), ("6c", "7c"))
    check_reason("aluette.why_misere", given=said(poor, "signes misere"), withheld=told)


def test_aluette_counts_only_on_signs_that_were_seen():
    unsigned = aluette(4, signs=((), (Sign("grand-deux", 0),), (), ()))
    given, withheld = said(aluette(4), "3b"), said(unsigned, "3b")
    assert "Madame" in check_reason("aluette.why_signed", given=given, withheld=withheld)
    blind, sure = said(unsigned, "2c"), said(unsigned, "3d")
    assert "most 2 cards" in check_reason("aluette.why_strong_lead", given=blind, withheld=sure)


def test_aluette_tricks():
    check_reason("aluette.why_spoil", given=said(aluette(5), "Ce"), withheld=said(aluette(5), "Vc"))
    first, already = said(aluette(3), "Cd"), said(aluette(7), "2c")
    check_reason("aluette.why_in_front", given=first, withheld=already)


def test_a_card_with_a_sign_is_judged_as_the_card():
    _, decision = decided(aluette(6), priced=["Vc + mordienne"])
    assert decision.values.by_move["Vc + mordienne"] == decision.values.by_move["Vc"]


def test_the_luck_of_a_deal_counts_the_cards_still_to_be_drawn():
    match = lesson_of("piquet").pages[11].match  # the stock holds a fourth 10, for a repic
    coach, stock = coach_of(match.game), match.state.stock
    sevens = replace(match.state, stock=replace(stock, cards=stock.discards[1][:3]))
    assert coach.fortune(match.state, 0) > coach.fortune(sevens, 0) + 60
