from collections import Counter

import pytest

from games.core import LANGUAGES, Chance, IllegalMove, Speaker, Tone
from games.kit.cards.pack import (
    JOKER,
    KING_HIGH,
    PACK_32,
    PACK_52,
    RISING,
    card_buttons,
    cards,
    deal,
    in_order,
    long,
    pack,
    redeal,
    short,
    take,
)
from games.kit.cards.typed import read_card, read_cards, read_suit


def test_the_packs():
    assert set(PACK_52) - set(PACK_32) == set(cards("♠23456 ♥23456 ♦23456 ♣23456"))
    assert set(pack(36)) - set(PACK_32) == set(cards("6♠ 6♥ 6♦ 6♣"))
    assert Counter(pack(52, copies=2, jokers=4)) == {**dict.fromkeys(PACK_52, 2), JOKER: 4}


def test_a_hand_is_sorted_by_suit_with_colours_alternating():
    hand = cards("joker 7♦ A♠ 10♣ R♠ 2♥")
    assert in_order(hand) == cards("A♠ R♠ 2♥ 10♣ 7♦ joker")
    assert in_order(hand, KING_HIGH)[:2] == cards("R♠ A♠")
    assert in_order(hand, RISING, by_rank=True) == cards("A♠ 2♥ 7♦ 10♣ R♠ joker")


def test_the_first_served_get_the_odd_cards():
    hands, rest = deal(PACK_32, 3, first=2)
    assert ([len(hand) for hand in hands], rest) == ([11, 10, 11], ())
    hands, rest = deal(PACK_32, 2, 2, first=1)
    assert (hands, rest) == ((cards("♠DV"), cards("♠AR")), PACK_32[4:])


def test_a_redeal_keeps_what_is_known_and_moves_the_rest():
    known, gone = (cards("7♦ A♠"), cards("R♥"), ()), cards("♣ARD")
    worlds = [redeal(Chance(bytes([n])), PACK_32, (2, 3, 4), known, gone) for n in range(5)]
    for hands, rest in worlds:
        assert hands[0] == known[0]
        assert "R♥" in hands[1]
        assert [len(hand) for hand in hands] == [2, 3, 4]
        assert sorted(sum(hands, rest + gone)) == sorted(PACK_32)
    assert len(set(worlds)) == 5


@pytest.mark.parametrize(("taken", "key"), [("8♦", "not_in_hand"), ("7♦ 7♦", "named_too_often")])
def test_a_card_that_is_not_held_is_refused(taken, key):
    with pytest.raises(IllegalMove) as refused:
        take(cards("7♦ V♠"), cards(taken))
    assert refused.value.key == f"cards.{key}"


def test_cards_are_named_in_the_readers_language():
    french, english = map(Speaker, LANGUAGES)
    assert (french(short("V♠")), english(short("V♠"))) == ("V♠", "J♠")
    assert french(long("A♥", article=True)) == "l’as de cœur"
    assert english(long("10♣", article=True)) == "the 10 of clubs"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_reads_back_as_its_card(language):
    say = Speaker(language)
    for card in (*PACK_52, JOKER):
        names = (card, say(short(card)), say(long(card)), say(long(card, article=True)))
        for reader in (None, *LANGUAGES):
            assert {read_card(name, reader) for name in names} == {card}


@pytest.mark.parametrize("language", [None, *LANGUAGES])
@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("7k", "7♦"),
        ("7 K", "7♦"),
        ("7d", "7♦"),
        ("7♦\ufe0f", "7♦"),
        ("7 :diamonds:", "7♦"),
        ("Sept de CARREAU", "7♦"),
        ("JS", "V♠"),
        ("♠D", "D♠"),
        ("pique dame", "D♠"),
        ("1t", "A♣"),
        ("AS", "A♠"),
        ("as coeur", "A♥"),
        ("as k", "A♦"),
        ("as kh", "A♠ R♥"),
        ("kd dk", "R♦ D♦"),
        ("dca", "D♦"),
        ("th", "10♥"),
        ("7k8k, 10p", "7♦ 8♦ 10♠"),
        ("7♦ D♠ R♥", "7♦ D♠ R♥"),
        ("roi de trèfle et as de pique", "R♣ A♠"),
        ("5 6 7 de pique", "♠567"),
        ("10-V-D♠", "♠10VD"),
        ("♠ARD10 ♥A-2-3", "♠ARD10 ♥A23"),
        ("8♥♦♣", "8♥ 8♦ 8♣"),
        ("5 joker 7♦ joker", "5♦ joker 7♦ joker"),
        ("", ""),
    ],
)
def test_typed_cards_are_forgiven(typed, meant, language):
    assert read_cards(typed, language) == cards(meant)


@pytest.mark.parametrize("typed", ["7", "♠", "11♠", "0♥", "7x", "roi", "7♦ ?", "♠♥7", "passe", "k"])
def test_anything_else_is_not_cards(typed):
    assert read_cards(typed, "fr") is None


def test_what_is_ambiguous_follows_the_language_or_lists_the_candidates():
    assert (read_card("7c", "fr"), read_card("7c", "en")) == ("7♥", "7♣")
    assert (read_suit("C", "fr"), read_suit("C", "en")) == ("♥", "♣")
    assert read_cards("v d r pique", "fr") == cards("♠VDR")
    assert read_cards("7 k 8 k", "fr") == read_cards("7 d 8 d", "en") == cards("♦78")
    with pytest.raises(IllegalMove, match="7♥, 7♣"):
        read_card("7c", None)


def test_every_card_has_a_button_whether_it_may_be_played_or_not():
    buttons = card_buttons(cards("A♠ 7♦ 7♦"), ["7♦"], "jette {}")
    assert [(button.move, button.enabled, button.tone) for button in buttons] == [
        ("jette A♠", False, Tone.PLAIN),
        ("jette 7♦", True, Tone.PLAIN),
    ]
