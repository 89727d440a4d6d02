from dataclasses import replace

import pytest

from games.core import Chance
from render import picture
from tests.support.games.dealing import NAMES, dealt, finish_deal
from tests.support.playing import play, refusal, told, with_state

VOLE = "♥DVA ♠RD", "♦987 ♣87", "♥7"
PLAIN = "♠V ♦987 ♣7", "♠DA ♥8 ♣R9", "♥7"


def ecarte(*heaps, totals=(0, 0), **options):
    match = dealt("ecarte", 2, *heaps, **options)
    return with_state(match, replace(match.state, totals=totals)) if any(totals) else match


def scored(match):
    """What the deal's tricks bring, as told: the next turn-up may score too."""
    (won,) = (event.text for event in finish_deal(match) if event.key == "ecarte.wins_deal")
    return won["who"].seat, won["points"]


@pytest.mark.parametrize(
    ("turned", "retourne", "points"), [("R♦", "roi", 1), ("D♦", "roi", 0), ("D♦", "toujours", 1)]
)
def test_the_turned_card_may_score_for_the_dealer(turned, retourne, points):
    match = ecarte(*VOLE[:2], turned, retourne=retourne)
    assert match.state.totals == (0, points)
    assert len(match.state.stock.cards) == 21


def test_a_dealer_on_four_who_turns_a_king_wins_without_play():
    match = ecarte(*VOLE, then="♠RDVA10 ♥RDVA10 ♦R", totals=(2, 0))
    play(match, "joue")
    finish_deal(match)
    assert (match.outcome.winners, match.state.deal.played) == ((0,), ())


@pytest.mark.parametrize(
    ("hand", "card", "wrong", "rule"),
    [
        ("♠DA ♥7 ♣87", "D♠", "A♠", "must_beat"),
        ("♠A ♥7 ♦R ♣87", "A♠", "7♥", "must_follow"),
        ("♥7 ♦R ♣987", "7♥", "R♦", "must_trump"),
    ],
)
def test_one_must_follow_win_and_trump(hand, card, wrong, rule):
    match = ecarte("♠V ♦10987", hand, "♥9")
    play(match, "joue", "V♠")
    assert match.legal(1) == [card]
    assert refusal(match, 1, wrong) == f"tricks.{rule}"
    assert match.play_forced() == []


def test_authority_the_king_and_two_tricks():
    match = ecarte("♥RD ♠987", "♠RDV ♣87", "♥7")
    play(match, "joue", "R♥", "7♣", "D♥", "8♣")
    assert match.state.totals == (1, 0)
    assert scored(match) == (1, 2)


@pytest.mark.parametrize(
    ("moves", "plafond", "points"),
    [
        (["propose D♠", "refuse"], 3, 3),
        (["propose D♠", "refuse"], 2, 2),
        (["propose D♠", "accepte", "servi", "propose R♠", "refuse"], 3, 2),
        (["joue"], 3, 2),
    ],
)
def test_a_vole_scores_one_more_after_a_first_refusal(moves, plafond, points):
    match = ecarte(*VOLE, "♠V", plafond=plafond)
    play(match, *moves)
    assert scored(match) == (0, points)


def test_playing_after_an_exchange_is_not_playing_on_authority():
    match = ecarte(*PLAIN, "♣8")
    play(match, "propose 7♣", "oui", "servi", "joue")
    assert match.state.at_risk is None


def test_the_king_is_announced_with_its_holders_first_card_and_may_win_at_once():
    match = ecarte("♠V ♦987 ♣7", "♠DA ♥R ♣R9", "♥7", totals=(0, 4))
    play(match, "joue", "V♠")
    assert match.state.totals == (0, 4)
    assert "R♥" not in match.text(0)
    events = play(match, "D♠")
    assert told(events, "fr", NAMES)[-1] == "B annonce le roi d'atout (R♥) et marque 1 point."
    assert match.outcome.winners == (1,)


def test_the_number_proposed_is_secret_until_it_is_accepted():
    one, three = ecarte(*PLAIN), ecarte(*PLAIN)
    assert play(one, "propose 7♦") == play(three, "propose ♦987")
    for reader in (1, None):
        assert one.view(reader) == three.view(reader)
        assert picture(one, reader) == picture(three, reader)
    assert one.prompt(1) == three.prompt(1)
    assert "A écarte 3 cartes" in told(play(three, "accepte"), "fr", NAMES)[1]
    play(one, "refuse")
    assert one.state.deal.hands == ecarte(*PLAIN).state.deal.hands


def test_nobody_discards_more_than_the_stock_holds_nor_is_asked_once_it_is_empty():
    match = ecarte(*PLAIN)
    for _ in range(2):
        play(match, match.legal(0)[-1], "accepte")
        play(match, match.legal(1)[-1])
    assert len(match.legal(0)) == 1 + 5
    hand = match.state.deal.hands[0]
    assert refusal(match, 0, f"propose {hand[0]} {hand[1]}") == "exchange.wrong_number"
    play(match, f"propose {hand[0]}", "accepte")
    assert (match.waiting, match.state.exchanging) == ((0,), None)


def test_an_imagined_state_fits_a_dealer_who_drew_once_and_then_stood():
    match = ecarte(*PLAIN)
    play(match, "propose 7♦", "accepte", "9♣", "propose 8♦", "accepte", "servi")
    view = match.view(1).view
    assert match.game.view(match.game.imagine(view, Chance(b"")), 1) == view


def test_with_a_single_ecart_play_begins_after_it():
    match = ecarte(*PLAIN, ecarts="un")
    play(match, "propose 7♦", "accepte", "9♣")
    assert refusal(match, 0, "propose 8♦") == refusal(match, 0, "joue") == "exchange.too_late"


def test_each_step_asks_for_its_own_answer():
    match = ecarte(*PLAIN)
    assert refusal(match, 0, "V♠") == refusal(match, 0, "refuse") == "ecarte.must_propose"
    play(match, "propose V♠")
    assert refusal(match, 1, "8♥") == refusal(match, 1, "joue") == "ecarte.must_answer"
    play(match, "accept")
    assert refusal(match, 1, "refuse") == "ecarte.must_follow"


def test_on_a_time_out_eldest_plays_and_the_dealer_accepts_and_keeps():
    match = ecarte(*PLAIN)
    match.timeout(0)
    assert (match.waiting, len(match.state.deal.trick)) == ((1,), 1)
    match = ecarte(*PLAIN)
    play(match, "propose 7♦")
    match.timeout(1)
    assert (match.waiting, match.state.stock.discards) == ((0,), (("7♦",), ()))
