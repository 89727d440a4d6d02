import pytest

from games import Match
from games.core import Chance
from games.kit.cards.pack import HIDDEN, cards, of_suit
from games.kit.tricks.annonces.holdings import compare
from tests.support.games.dealing import NAMES, dealt, finish_deal
from tests.support.playing import play, told

ROBBERY = "♠ARDV ♥A ♦7 ♣87", "♠10 ♥R10 ♦ARD ♣D9", "♠9 ♥987 ♦V9 ♣AV", "♠87 ♥DV ♦108 ♣R10"


def voleur(*hands, **options):
    return dealt("piquet-voleur", 4, *hands, **options)


def scored(category, *hands):
    verdict = compare(tuple(map(cards, hands)), category)
    return verdict.side, verdict.points


def test_the_better_team_scores_even_what_an_opponent_beats():
    match = voleur(*ROBBERY)
    assert told(match.log.opening, "fr", NAMES)[2] == (
        "**Séquences** (cartes qui se suivent) : A et C marquent **7** : 4 pour une quatrième"
        " majeure (A♠ R♠ D♠ V♠) chez A, 3 pour une tierce au 9 (9♥ 8♥ 7♥) chez C."
    )
    assert match.state.totals == (14, 0, 14, 0)
    assert set(match.view(0).view.deal.hands[1]) == {HIDDEN}
    assert set(match.view(0).view.deal.hands[2]) == {HIDDEN, *cards("♥987")}


def test_each_partner_scores_a_point_of_three_cards_or_more():
    assert scored("point", "♠ARDV", "♥V10987", "♦ARDV", "♣987") == (1, 8)
    assert scored("point", "♠ARDV", "♥V10987", "♦ARDV", "♠87 ♥AR ♦87 ♣87") == (1, 5)


def test_equality_cancels_between_teams_but_not_between_partners():
    assert scored("sequences", "♠ARD", "♥ARD", "♦987", "") == (None, 0)
    assert scored("sequences", "♠ARD", "♥RDV", "♦ARD", "") == (0, 6)


def test_partners_never_pool_their_cards():
    assert scored("sets", "♠A ♥A", "", "♦A ♣A", "") == (None, 0)


def test_twenty_two_declared_is_a_repic_only_at_the_threshold_of_twenty():
    hands = "♠AR109 ♥A ♦A ♣A7", "♠DV ♥R9 ♦R9 ♣109", "♠7 ♥D1087 ♦D7 ♣R", "♠8 ♥V ♦V108 ♣DV8"
    assert voleur(*hands).state.totals[:2] == (22, 0)
    assert voleur(*hands, pic=20).state.totals[:2] == (92, 0)


def test_the_threshold_of_twenty_makes_a_pic_of_forty():
    match = voleur(*ROBBERY, pic=20)
    play(match, "A♠", "10♠", "9♠", "8♠", "R♠", "10♥", "9♦", "7♠", "D♠", "9♣", "V♦", "8♦")
    assert match.state.totals[:2] == (14 + 6 + 40, 0)


@pytest.mark.parametrize(("compte", "in_play"), [("livret", 65), ("classique", 8 + 1 + 40)])
def test_leading_to_and_winning_all_eight_tricks(compte, in_play):
    hands = "♠ARDV10987", "♥AR97 ♦AR ♣A8", "♥D10 ♦D108 ♣RV9", "♥V8 ♦V97 ♣D107"
    match = voleur(*hands, compte=compte, donnes=2)
    finish_deal(match)
    count = match.state.previous
    assert count.of(1, "sets") == 3
    assert sum(count.of(0, row) for row in ("leads", "tricks", "pic", "capot")) == in_play


def test_in_the_classic_count_a_trick_taken_on_a_partners_lead_scores_nothing():
    match = voleur(*ROBBERY, compte="classique")
    play(match, "7♣", "9♣", "A♣", "10♣")
    assert (match.state.count.of(0, "leads"), match.state.count.of(0, "tricks")) == (1, 0)
    play(match, "9♦", "8♦", "7♦", "A♦")
    assert match.state.count.of(1, "tricks") == 1


def test_cartes_blanches_are_booked_from_eldest_and_not_shown():
    match = voleur("♠RD ♥RD ♦V9 ♣V9", "♠A8 ♥A8 ♦108 ♣108", "♠107 ♥107 ♦A7 ♣A7")
    assert [mark[:2] for mark in match.state.count.marks[:2]] == [(1, "blanches"), (2, "blanches")]
    assert set(match.view(None).view.deal.hands[1]) == {HIDDEN}


def test_an_imagined_hand_holds_the_point_that_it_declared():
    match = voleur(*ROBBERY)
    for number in range(10):
        hands = match.game.imagine(match.view(1).view, Chance(bytes([number]))).deal.hands
        assert (len(of_suit(hands[0], "♠")), len(of_suit(hands[2], "♥"))) == (4, 3)


def test_who_took_a_trick_is_news_to_all_who_played_in_it():
    match = Match("piquet-voleur", seed="takes")
    for _ in range(4):
        (seat,) = match.waiting
        events = match.play(seat, match.legal(seat)[0])
    (taken,) = (event for event in events if event.key.endswith(".takes"))
    assert all(taken.concerns([seat]) for seat in range(4))
