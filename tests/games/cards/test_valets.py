from itertools import combinations
from math import comb

import pytest

from games import Match
from games.cards.valets.rules import PACKETS, sift
from games.core import Speaker, Text
from games.kit.cards.pack import PACK_32, SUITS
from tests.support.chance import Scripted
from tests.support.playing import play, refusal, told


def patience(*jacks, **options):
    """The jacks lie at these places, counted from 1."""
    others, suits = (card for card in PACK_32 if card[0] != "V"), iter(SUITS)
    pack = [f"V{next(suits)}" if n in jacks else next(others) for n in range(1, 33)]
    return Match("valets", 1, options, chance=Scripted(packs=[pack]))


def orders(*jacks):
    order = range(1, 33)
    return [order := sift(order, jacks, packets)[1] for packets in PACKETS]


def cards_left(match):
    while match.waiting:
        play(match, "tourne")
        yield match.view(0).view.left


def test_it_is_won_as_soon_as_the_jacks_stand_alone():
    first, second, _ = orders(17, 22, 27, 32)
    assert (first, second) == ([29, 25, 21, 17, 30, 26, 22, 31, 27, 32], [32, 22, 17, 27])
    match = patience(17, 22, 27, 32)
    assert list(cards_left(match)) == [10, 4]
    assert (match.outcome.winners, match.outcome.scores) == ((0,), (0,))


@pytest.mark.parametrize(
    ("jacks", "left"), [((25, 26, 27, 28), [8, 6, 5]), ((1, 2, 3, 4), [32, 18, 13])]
)
def test_a_failure_scores_the_other_cards_left(jacks, left):
    match = patience(*jacks)
    assert list(cards_left(match)) == left
    assert (match.outcome.lost, match.outcome.scores) == (True, (left[-1] - 4,))


def test_the_packets_are_gathered_without_shuffling():
    assert orders(25, 26, 27, 28)[-1] == [25, 28, 27, 31, 26]


@pytest.mark.parametrize(("size", "wins", "shown"), [(32, 7800, "21.7%"), (52, 21_691, "8.0%")])
def test_the_exact_odds_over_every_place_of_the_jacks(size, wins, shown, request):
    if size == 52 and request.config.getoption("--soak") == 1:
        pytest.skip("270,725 deals take seconds: run with --soak 2")

    def comes_out(jacks):
        order = range(size)
        for packets in PACKETS:
            order = sift(order, jacks, packets)[1]
        return len(order) == 4

    assert sum(map(comes_out, map(set, combinations(range(size), 4)))) == wins
    assert f"{wins / comb(size, 4):.1%}" == shown
    assert f"with {size} cards: {shown}" in Speaker("en")(
        Text("valets.rules", paquet=size, auto="non")
    )


def test_with_auto_one_tap_gives_the_same_result():
    match = patience(25, 26, 27, 28, auto="oui")
    assert list(cards_left(match)) == [5]
    assert len(Match("valets", 1, {"paquet": 52}).state.shuffled) == 52


def test_a_round_shows_the_discards_and_the_jack_but_nothing_under_it():
    lines = told(play(patience(1, 2, 7, 11), "Turn"))
    assert lines[0] == "Paquet 1 : V♠ d'emblée, qui recouvre 7 cartes."
    assert lines[2] == "Paquet 3 : on écarte A♠, et voici V♣, qui recouvre 6 cartes."
    assert lines[3].startswith("Paquet 4 : pas de valet, on écarte R♠ ")
    assert refusal(patience(1, 2, 3, 4), 0, "valet") == "core.unreadable"
