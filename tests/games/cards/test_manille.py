from dataclasses import replace

import pytest

from games import Match
from games.cards.manille.state import POINTS
from games.core import Chance
from games.kit.cards.pack import HIDDEN, PACK_32, cards, of_suit, without
from games.kit.tricks.deal import Trick
from tests.support.chance import Scripted
from tests.support.games.tricks import holding
from tests.support.playing import play, refusal, told, with_state
from tests.support.taps import taps_for

NAMES = ("A", "B", "C", "D")


def dealt_by_d(*turned, **options):
    packs = [(*without(PACK_32, [card]), card) for card in turned or ["7♣"]]
    return Match("manille", 4, options, chance=Scripted(numbers=[3], packs=packs))


def finish(match, seat, points):
    """Play a deal's end in which the seat, with its partner if any, takes so many points."""
    made = {
        30: ("♠10ARD", "♥10AV9", "♣R987"),
        31: ("♠10ARD", "♥10AV9", "♣RV87"),
        34: ("♠10ARD", "♥10AV9", "♣RDV7", "♠987 ♥7"),
        40: ("♠10ARD", "♥10ARD", "♣10RV9"),
        41: ("♠10ARD", "♥10ARD", "♣10R9 ♠9", "♠87 ♥87", "♣87 ♦9 ♥9"),
    }[points]
    mine = [Trick(0, cards(trick), seat) for trick in made]
    other = (seat + 1) % 4
    last = ["♦10A", "♦RD", "♦V8", "♦7 ♠V"]
    hands = [last[(holder - other) % 4] for holder in range(4)]
    winners = [*mine, *[other] * (6 - len(mine))]
    match = holding(match, *hands, leader=other, winners=winners, rules={"trump": "♦"})
    return match, play(match, "10♦", "D♦", "8♦", "7♦")


def test_a_deal_holds_68_points():
    assert sum(POINTS.values()) + 8 == 68


def test_one_must_beat_or_trump_an_opponent_but_need_not_undertrump():
    hands = ("♠R ♣78", "♠107 ♣9", "♥A ♣VD", "♥8 ♦78")
    match = holding(dealt_by_d(), *hands, rules={"trump": "♥"})
    play(match, "R♠")
    assert refusal(match, 1, "7♠") == "tricks.must_beat"
    play(match, "10♠")
    assert refusal(match, 2, "V♣") == "tricks.must_trump"
    assert told(play(match, "A♥", "7♦"), "fr", NAMES)[-1] == "C remporte le pli : 13 points."


@pytest.mark.parametrize(
    ("coupe", "lead", "third", "playable"),
    [
        ("adversaire", "R♠", "♥A ♣V", "♥A ♣V"),
        ("toujours", "R♠", "♥A ♣V", "♥A"),
        ("toujours", "R♠", "♠10V", "♠10V"),
    ],
)
def test_what_is_owed_on_a_partners_card(coupe, lead, third, playable):
    hands = (f"{lead} 7♣", "♠78", third, "♦78")
    match = holding(dealt_by_d(coupe=coupe, forme="muette"), *hands, rules={"trump": "♥"})
    play(match, lead, "7♠")
    assert match.legal(2) == list(cards(playable))


def test_a_partners_trump_need_never_be_overtrumped():
    hands = ("♠R ♣7", "♥7 ♣8", "♠78", "♥A ♦7")
    match = holding(dealt_by_d(coupe="toujours", forme="muette"), *hands, rules={"trump": "♥"})
    play(match, "R♠", "7♥", "7♠")
    assert match.legal(3) == ["A♥", "7♦"]


def test_a_turned_manille_scores_five_and_the_deal_its_excess_over_34():
    match = dealt_by_d("10♣", "7♣")
    assert match.state.totals == (0, 5, 0, 5)
    match, events = finish(match, 0, 41)
    assert "A et C ramassent 41 points et marquent 41 − 34 = 7." in told(events, "fr", NAMES)
    assert match.state.totals == (7, 5, 7, 5)


@pytest.mark.parametrize(("retourne", "points"), [("manille", 0), ("toute", 3)])
def test_another_turned_card_scores_only_by_option(retourne, points):
    assert dealt_by_d("R♣", retourne=retourne).state.totals == (0, points, 0, points)


def test_a_turned_manille_can_win_the_game():
    match = dealt_by_d("7♣", "10♣")
    match, _ = finish(with_state(match, replace(match.state, totals=(45, 0) * 2)), 0, 34)
    assert (match.outcome.scores, match.outcome.winners) == ((50, 0, 50, 0), (0, 2))


def test_34_all_scores_nothing_and_the_last_deal_may_end_in_a_draw():
    match, events = finish(dealt_by_d(donnes=1), 0, 34)
    assert events[-1].key == "manille.level"
    assert match.outcome.drawn


def test_the_leader_asks_one_question_a_trick_and_all_hear_the_true_answer():
    match = holding(dealt_by_d(), "♠R7 ♦9", "♠8 ♦78", "♥RA ♠9", "♣789")
    assert taps_for(match, 0, "combien ♥")[0] == ("question", "combien ♥")
    answers = {
        "how many hearts": "J'ai 2 cartes à cœur.",
        "meilleure coeur": "Ma meilleure carte à cœur : A♥.",
        "meilleure ♦": "Je n'ai pas de carreau.",
    }
    for question, answer in answers.items():
        asked = match.copy()
        assert told(play(asked, question), "fr", NAMES) == [
            f"A questionne C, qui répond : « {answer} »"
        ]
        assert refusal(asked, 0, "combien ♠") == "manille.one_question"
    play(match, "R♠")
    assert refusal(match, 1, "combien ♠") == "manille.only_the_leader_asks"


def test_an_imagined_deal_keeps_the_answers_true():
    match = Match("manille", seed="answers")
    leader = match.waiting[0]
    partner = (leader + 2) % 4
    for question in ("combien ♥", "meilleure ♠"):
        asked = match.copy()
        play(asked, question)
        held = of_suit(asked.state.deal.hands[partner], question[-1])
        for world in range(10):
            state = asked.game.imagine(asked.view(None).view, Chance(bytes([world])))
            imagined = of_suit(state.deal.hands[partner], question[-1])
            assert len(imagined) == len(held) if "combien" in question else imagined[0] == held[0]


def test_a_hand_is_shown_once_and_stays_visible():
    match = dealt_by_d()
    play(match, "montre")
    assert refusal(match, 0, "montre") == "manille.already_shown"
    play(match, match.legal(0)[0])
    assert match.view(1).view.deal.hands[0] == match.state.deal.hands[0]


@pytest.mark.parametrize("move", ["montre", "combien ♠"])
def test_nothing_is_said_in_manille_muette(move):
    assert refusal(dealt_by_d(forme="muette"), 0, move) == "manille.no_talk"


def test_the_dealers_partner_must_choose_when_the_dealer_passes():
    match = dealt_by_d(forme="coinchee")
    assert match.waiting == (3,)
    play(match, "passe")
    assert refusal(match, 1, "passe") == "manille.trumps_first"
    play(match, "pique")
    assert (match.state.deal.rules.trump, match.waiting) == ("♠", (0, 2))


def test_a_coinche_is_secret_until_both_have_answered():
    match = dealt_by_d(forme="coinchee")
    play(match, "atout ♠")
    assert [event.to for event in match.play(2, "coinche")] == [(2,)]
    assert match.view(0).view.state.sealed == HIDDEN
    assert told(match.play(0, "passe"), "en", NAMES) == ["C doubles the deal!"]


@pytest.mark.parametrize("answers", [("coinche", "passe"), ("coinche", "coinche")])
def test_a_coinche_doubles_the_score_once(answers):
    match = dealt_by_d(forme="coinchee")
    play(match, "atout ♠", *answers)
    assert finish(match, 1, 30)[0].state.totals == (8, 0, 8, 0)


@pytest.mark.parametrize(
    ("double", "answer", "times"), [("non", "passe", 1), ("oui", "passe", 2), ("oui", "coinche", 4)]
)
def test_sans_atout_is_doubled_by_option(double, answer, times):
    match = dealt_by_d(forme="coinchee", sans_atout_double=double, donnes=1)
    play(match, "sans atout", answer, "passe")
    while match.waiting:
        play(match, match.legal(match.waiting[0])[0])
    assert match.outcome.scores == (34 * times, 0) * 2  # A holds every spade, and leads them


@pytest.mark.parametrize(("points", "totals"), [(40, (0, 32, 0, 0)), (31, (10, 0, 10, 10))])
def test_a_bid_scores_itself_or_a_third_for_each_ally(points, totals):
    match = dealt_by_d(forme="encheres")
    play(match, "20", "32", "passe", "passe", "passe", "carreau")
    assert (match.waiting, match.game.teams(4, match.options)) == ((1,), ())
    assert finish(match, 1, points)[0].state.totals == totals


def test_bids_rise_a_pass_is_final_and_68_ends_the_bidding():
    match = dealt_by_d(forme="encheres")
    assert refusal(match, 0, "19") == refusal(match, 0, "69") == "manille.bid_out_of_range"
    play(match, "passe", "30")
    assert refusal(match, 2, "30") == "manille.bid_out_of_range"
    play(match, "31", "32")
    assert match.waiting == (1,)
    play(match, "68")
    assert match.legal(1) == ["atout ♠", "atout ♥", "atout ♣", "atout ♦"]


def test_allies_need_not_beat_each_other():
    match = dealt_by_d(forme="encheres", coupe="toujours")
    play(match, "68", "atout ♥")
    match = holding(match, "♠7 ♣7", "♠R8", "♠109", "♥A ♦7")
    play(match, "7♠", "R♠", "9♠")
    assert match.legal(3) == ["A♥", "7♦"]


def test_time_outs_pass_and_a_passed_out_deal_counts():
    match = dealt_by_d(forme="encheres", donnes=1)
    for seat in range(4):
        match.timeout(seat)
    assert match.outcome.drawn


def test_one_stray_tap_does_not_show_a_hand():
    taps, _ = taps_for(dealt_by_d(), 0, "montre")
    assert list(taps) == ["showing", "montre"]
