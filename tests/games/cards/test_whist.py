import pytest

from games import Match
from games.kit.cards.pack import HIDDEN, PACK_52
from tests.support.chance import Scripted
from tests.support.games.tricks import holding
from tests.support.playing import play, refusal, told

NAMES = ("A", "B", "C", "D")


def suits_dealt_whole(**options):
    """D deals: A gets the spades, B the hearts, C the clubs and D the trumps, diamonds."""
    return Match("whist", 4, options, chance=Scripted(numbers=[3], packs=[PACK_52] * 3))


def play_deal(match):
    number, events = match.state.deal.number, []
    while match.waiting and match.state.deal.number == number:
        events += play(match, match.legal(match.waiting[0])[0])
    return events


def test_the_dealers_last_card_sets_trumps_and_stays_public_until_played():
    match = suits_dealt_whole()
    assert told(match.log.opening, "fr", NAMES) == ["D distribue et retourne 2♦. Atout carreau."]
    assert match.waiting == (0,)
    assert match.view(None).view.deal.hands[3] == ("2♦", *[HIDDEN] * 12)
    play(match, "A♠", "A♥", "A♣", "2♦")
    assert match.view(None).view.deal.hands[3] == (HIDDEN,) * 12


def test_a_small_trump_beats_aces_and_its_player_leads():
    hands = ("♥R ♦23", "♥A ♦45", "♣2 ♦67", "♠A ♣A ♦8")
    match = holding(Match("whist"), *hands, rules={"trump": "♣"})
    events = play(match, "roi de coeur", "AH", "2t", "♠A")
    assert told(events, "fr", NAMES)[-2:] == ["D joue A♠.", "C remporte le pli."]
    assert match.waiting == (2,)


def test_suit_must_be_followed_and_the_only_card_is_still_asked_for():
    match = holding(Match("whist"), "♥R4", "♥3 ♣A", "♦23", "♦45", rules={"trump": "♣"})
    play(match, "R♥")
    assert refusal(match, 1, "A♣") == "tricks.must_follow"
    assert match.play_forced() == []
    assert [(button.id, button.enabled) for button in match.prompt(1).rows[0]] == [
        ("3♥", True),
        ("A♣", False),
    ]


def test_eight_tricks_score_two_and_the_last_trick_plays_itself():
    match = holding(
        Match("whist"), "♦AR", "♦23", "♦45", "♦67", winners=[0, 2] * 3 + [1] * 5, totals=(5, 6) * 2
    )
    events = play(match, "A♦", "2♦", "4♦", "6♦")
    assert (
        told(events, "fr", NAMES)[-1]
        == "A et C font 8 plis et marquent 2 points : un par pli au-delà du sixième."
    )
    assert (match.outcome.scores, match.outcome.ranks) == ((7, 6, 7, 6), (1, 3, 1, 3))


def test_a_chelem_scores_seven_and_no_bonus():
    match = suits_dealt_whole()
    assert play_deal(match)[-1].key == "whist.chelem"
    assert (match.outcome.scores, match.outcome.winners) == ((0, 7, 0, 7), (1, 3))


@pytest.mark.parametrize(("target", "before", "over"), [(1, 0, True), (5, 4, True), (7, 5, False)])
def test_the_target(target, before, over):
    match = Match("whist", 4, {"cible": target})
    hands, winners = ("♦AR", "♦23", "♦45", "♦67"), [0] * 5 + [1] * 6
    match = holding(match, *hands, winners=winners, totals=(before, 0) * 2)
    play_deal(match)
    assert bool(match.outcome) == over


def test_a_rubber_takes_two_games_and_the_deal_keeps_passing_left():
    match = suits_dealt_whole(manches=3)
    play_deal(match)
    assert (match.state.totals, match.state.deal.dealer) == ((0, 0, 0, 0), 0)
    play_deal(match)
    assert match.outcome is None
    play_deal(match)
    assert (match.outcome.scores, match.outcome.winners) == ((1, 2, 1, 2), (1, 3))
    assert match.text(None, "en", "ABCD").splitlines()[-5:] == [
        "B and D win their second game, and the rubber.",
        *("1. B: 2 games", "1. D: 2 games", "3. A: 1 game", "3. C: 1 game"),
    ]


def test_a_leaver_changes_neither_the_turn_nor_the_order():
    match = suits_dealt_whole()
    play(match, "A♠", "A♥")
    match.leave(0)
    assert match.waiting == (2,)
    match.leave(2)
    match.timeout(2)
    assert match.waiting == (3,)


def test_cards_played_in_a_row_are_told_on_one_line():
    match = suits_dealt_whole()
    play(match, "A♠", "A♥", "A♣", "2♦", "R♦")
    assert told(match.news(0), "en", NAMES) == [
        "A plays A♠, B A♥, C A♣, D 2♦.",
        "D takes the trick.",
        "D plays K♦.",
    ]
