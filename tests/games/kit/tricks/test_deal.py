from dataclasses import replace
from random import Random

import pytest

from games.core import Chance, IllegalMove
from games.kit.cards.pack import HIDDEN, KING_HIGH, PACK_32, cards
from games.kit.cards.unseen import share_out
from games.kit.tricks.deal import Deal, Duty, TrickRules
from games.kit.tricks.game import new_deal
from games.robots import Effort, Unit
from games.robots.tricks.cardplay import weigh_cards
from games.robots.tricks.thumb import Aims

FREE = TrickRules(PACK_32, trump="♥")
STRICT = TrickRules(PACK_32, KING_HIGH, "♥", Duty(beat=True, trump=True))


def dealt(rules, *hands, played=""):
    deal = Deal.of(rules, tuple(map(cards, hands)), dealer=len(hands) - 1)
    for card in cards(played):
        deal = deal.play(card)
    return deal


@pytest.mark.parametrize(
    ("trick", "taker"), [("7♠ A♦ 8♠", 2), ("A♠ 7♥ R♠", 1), ("A♠ 7♥ 8♥", 2), ("7♠ A♦ A♣", 0)]
)
def test_the_highest_trump_or_else_the_highest_card_of_the_suit_led_takes(trick, taker):
    assert FREE.taker(cards(trick)) == taker


@pytest.mark.parametrize(
    ("rules", "trick", "hand", "playable"),
    [
        (FREE, "V♠", "♠A7 ♥7", "♠A7"),
        (FREE, "V♠", "♥7 ♦R", "♥7 ♦R"),
        (STRICT, "V♠", "♠DA ♥7", "♠D"),
        (STRICT, "V♠", "♠A ♥7 ♦R", "♠A"),
        (STRICT, "V♠", "♥7 ♦R ♣8", "♥7"),
        (STRICT, "V♠ 9♥", "♠D7", "♠D7"),
        (STRICT, "V♠ 9♥", "♥R7 ♦R", "♥R"),
        (STRICT, "V♠ 9♥", "♥7 ♦R", "♥7 ♦R"),
    ],
)
def test_what_may_be_played(rules, trick, hand, playable):
    assert rules.playable(cards(hand), cards(trick), 0) == cards(playable)


@pytest.mark.parametrize(
    ("played", "card", "key"),
    [
        ("V♠", "9♦", "tricks.must_follow"),
        ("V♠", "7♠", "tricks.must_beat"),
        ("V♠", "A♣", "cards.not_in_hand"),
        ("V♠ D♠", "R♦", "tricks.must_trump"),
        ("7♣ 9♥", "7♥", "tricks.must_overtrump"),
    ],
)
def test_a_refusal_names_the_duty(played, card, key):
    deal = dealt(STRICT, "♠V ♣789", "♠D7 ♥9 ♦9", "♥R7 ♦R7", played=played)
    with pytest.raises(IllegalMove) as refused:
        deal.play(card)
    assert refused.value.key == key


def test_a_seat_sees_its_own_hand_and_the_cards_shown():
    deal = replace(dealt(FREE, "♠AR", "♦87"), shown=("7♦",))
    assert deal.seen_by(0).hands == (cards("♠AR"), ("7♦", HIDDEN))
    assert deal.seen_by(None).hands == ((HIDDEN, HIDDEN), ("7♦", HIDDEN))


@pytest.mark.parametrize("rules", [FREE, STRICT])
@pytest.mark.parametrize("seed", range(10))
def test_an_imagined_deal_could_have_been_played_the_same_way(rules, seed):
    rng, players = Random(seed), 3 + seed % 2
    deal, _ = new_deal(Chance(bytes([seed])), rules, players, 8)
    for _ in range(rng.randrange(10, 22)):
        deal = deal.play(rng.choice(deal.playable))
    imagined, rest = deal.seen_by(0).imagined(Chance(b"other"))
    assert sorted(sum(imagined.hands, rest + deal.played)) == sorted(PACK_32)
    plays = [*(play for trick in deal.past for play in trick.plays), *deal.plays]
    hands = [
        (*hand, *(card for player, card in plays if player == seat))
        for seat, hand in enumerate(imagined.hands)
    ]
    again = Deal.of(rules, hands, deal.dealer)
    for _, card in plays:
        again = again.play(card)
    assert again == imagined


def test_cards_are_shared_out_even_when_a_first_try_leaves_no_room():
    unseen, barred = cards("♠ARD"), [{"A♠"}, {"R♠"}, {"D♠"}]
    found = {share_out(Chance(bytes([n])), unseen, (1, 1, 1), barred)[0] for n in range(30)}
    assert found == {(("R♠",), ("D♠",), ("A♠",)), (("D♠",), ("A♠",), ("R♠",))}


def chosen(deal, aims, level):
    return weigh_cards(deal, aims, Effort(level, 0.05), Chance(b"")).move


@pytest.mark.parametrize("level", [2, 3])
def test_a_robot_keeps_its_trump_when_its_partner_has_the_trick(level):
    deal = dealt(FREE, "♠87 ♣7", "♠AR ♣8", "♠9 ♣9A", "♥A ♦87", played="7♠ A♠ 9♠")
    assert chosen(deal.seen_by(3), Aims((0, 1, 0, 1)), level) in cards("♦87")


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_robot_ducks_a_trick_that_holds_a_penalty(level):
    deal = dealt(FREE, "♠V ♣7", "♠A7", played="V♠")
    aims = Aims((0, 1), per_trick=0, points={"V♠": -2})
    assert chosen(deal.seen_by(1), aims, level) == "7♠"


def test_a_cards_value_is_the_tricks_that_it_brings_and_its_twin_shares_it():
    deal = dealt(FREE, "♠D ♣7", "♠AR7", played="D♠")
    deal = replace(deal, hands=(cards("♠98"), deal.hands[1]))
    values = weigh_cards(deal, Aims((0, 1)), Effort(3, 0.001), Chance(b""), lambda _: deal)
    assert (values.by_move, values.unit) == ({"7♠": 2, "R♠": 2, "A♠": 2}, Unit.POINTS)
    deal = replace(deal, hands=(cards("♣98"), deal.hands[1]))
    values = weigh_cards(deal, Aims((0, 1)), Effort(3, 0.001), Chance(b""), lambda _: deal)
    assert values.by_move == {"7♠": 0, "R♠": 3, "A♠": 3}
