import pytest

from games import Match
from games.kit.cards.pack import PACK_32, cards
from games.kit.tricks.deal import Trick
from tests.support.games.tricks import holding
from tests.support.playing import play, refusal, told

NAMES = ("A", "B", "C", "D")
HEARTS = [Trick(0, cards("♥RD109"), 0)]
RED_JACKS = [Trick(0, cards("♦R ♦V ♥V ♣V"), 0)]


@pytest.mark.parametrize(
    ("players", "each", "removed"),
    [
        (3, 10, "7♥ 7♦"),
        (4, 8, ""),
        (5, 6, "7♥ 7♦"),
        (6, 5, "7♥ 7♦"),
        (7, 4, "7♥ 7♦ 7♠ 7♣"),
        (8, 4, ""),
    ],
)
def test_sevens_are_removed_so_that_all_is_dealt(players, each, removed):
    hands = Match("polignac", players).state.deal.hands
    assert {len(hand) for hand in hands} == {each}
    assert set(PACK_32) - set(sum(hands, ())) == set(cards(removed))


def test_the_jack_beats_the_ace_and_the_polignac_costs_two():
    match = holding(Match("polignac"), "♥A ♦78", "♥V ♦9A", "♠V ♣78", "♥10 ♣9A")
    play(match, "A♥")
    assert refusal(match, 1, "9♦") == "tricks.must_follow"
    events = play(match, "V♥", "V♠", "10♥")
    last = told(events, "fr", NAMES)[-1]
    assert last == "B ramasse le pli, qui contient V♥ V♠ : 3 points de pénalité."
    assert (match.state.totals, match.waiting) == ((0, 3, 0, 0), (1,))


def on_48(*winners, others=(9, 30, 9)):
    hands = ("♠R ♣R9", "♠V ♣D7", "♠7 ♣8A", "♠8 ♦V7")
    return holding(Match("polignac"), *hands, winners=winners, totals=(48, *others))


def test_reaching_the_target_loses_at_once():
    match = on_48(HEARTS[0]._replace(winner=1))
    play(match, "R♠", "V♠", "7♠", "8♠")
    assert (match.outcome.scores, match.outcome.ranks) == ((50, 9, 30, 9), (4, 1, 3, 1))


def test_whoever_has_every_trick_plays_on_and_loses_when_another_takes_one():
    match = on_48(*HEARTS, others=(49, 30, 9))
    assert play(match, "R♠", "V♠", "7♠", "8♠")[-1].key == "polignac.reprieved"
    play(match, "9♣", "D♣", "8♣", "V♦")
    assert (match.outcome.scores, match.outcome.ranks) == ((50, 50, 30, 9), (4, 3, 2, 1))
    assert match.outcome.reason.key == "polignac.loses_reprieve"


def test_taking_every_trick_annuls_the_deal_which_still_passes_left():
    hands = ("♠R ♣RD", "♠V ♣97", "♠7 ♣8A", "♠8 ♦87")
    match = holding(Match("polignac"), *hands, winners=RED_JACKS, totals=(48, 0, 0, 0))
    dealer = match.state.deal.dealer
    events = play(match, "R♠", "V♠", "7♠", "8♠", "R♣", "9♣", "8♣", "8♦")
    assert [event.key for event in events[-2:]] == ["polignac.annulled", "tricks.deals"]
    assert (match.state.totals, match.state.deal.dealer) == ((45, 0, 0, 0), (dealer + 1) % 4)


@pytest.mark.parametrize(("deals", "ranks"), [(1, (4, 3, 1, 1)), (2, None)])
def test_the_deal_stops_with_the_last_jack_and_the_game_with_the_last_deal(deals, ranks):
    hands = ("♠7 ♣RD", "♠V ♣97", "♠9 ♣8A", "♠8 ♦87")
    match = Match("polignac", 4, {"donnes": deals})
    match = holding(match, *hands, winners=RED_JACKS, totals=(3, 0, 0, 0))
    assert "polignac.no_jacks_left" in [event.key for event in play(match, "7♠", "V♠", "9♠", "8♠")]
    assert (match.outcome and match.outcome.ranks) == ranks
