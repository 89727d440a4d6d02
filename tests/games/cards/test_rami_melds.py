"""Meld detection against a brute-force search that shares no code with it."""

from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import pytest

from games.cards.rami.form import Form
from games.cards.rami.lays import Add, Layout, Pose, laid
from games.cards.rami.melds import arrangements, melds_in
from games.cards.rami.offers import Openings, single_lays, sweep
from games.kit.cards.pack import cards

LIVRET, MODERNE = Form(modern=False), Form(modern=True)
RANKS = ["A", *map(str, range(2, 11)), "V", "D", "R"]


@cache
def every_meld(modern):
    """All the melds that there are, as their cards in order, with their opening points."""
    line = [*RANKS, "A"] if modern else RANKS
    values = [*range(1, 11), 10, 10, 10, 11]
    melds = {}
    for suit in "♠♥♣♦":
        for start, end in combinations(range(len(line) + 1), 2):
            if 3 <= end - start <= 13:
                run = [rank + suit for rank in line[start:end]]
                for joker in (None, *run):
                    written = tuple("joker" if card == joker else card for card in run)
                    melds[written] = sum(values[start:end])
    for rank, value in zip(RANKS, [11, *values[1:13]], strict=True):
        for size in (3, 4):
            for alike in combinations([*(rank + suit for suit in "♠♥♣♦"), "joker"], size):
                melds[alike] = size * value
    return melds


def brute_melds(hand, form):
    return list(filter(set(hand).issuperset, every_meld(form.modern)))


def brute_opening(hand, taken):
    """The cards and points of the best opening, trying every set of melds."""
    melds = brute_melds(hand, MODERNE)

    def results(start, left, chosen):
        points = sum(every_meld(True)[meld] for meld in chosen)
        pure = any("joker" not in meld and meld[0][-1] == meld[1][-1] for meld in chosen)
        if points >= 51 and pure and left and (not taken or any(taken in m for m in chosen)):
            yield sum(map(len, chosen)), points
        for place in range(start, len(melds)):
            if all(left[card] for card in melds[place]):
                yield from results(place, left - Counter(melds[place]), [*chosen, melds[place]])

    return max(results(0, Counter(hand), []), default=None)


def random_hands(form, how_many):
    """Half come from a thinned pack, so as to be rich in melds."""
    rng = Random(form.modern)
    for number in range(how_many):
        low = rng.randrange(13)
        ranks = (RANKS * 2)[low : low + (6 if number % 2 else 13)]
        pack = [card for card in form.pack if card == "joker" or card[:-1] in ranks]
        yield tuple(rng.sample(pack, form.hand_size + 1))


@pytest.mark.parametrize("form", [LIVRET, MODERNE])
def test_the_melds_of_a_hand_are_those_of_a_brute_force_search(form):
    found = 0
    for hand in [form.pack, *random_hands(form, 150)]:
        melds = melds_in(hand, form)
        assert sorted(meld.cards for meld in melds) == sorted(brute_melds(hand, form))
        found += len(melds) * (hand != form.pack)
    assert found > 150


@pytest.mark.parametrize("form", [LIVRET, MODERNE])
def test_any_handful_is_read_as_the_melds_that_it_makes(form):
    by_cards = {}
    for meld in every_meld(form.modern):
        by_cards.setdefault(tuple(sorted(meld)), set()).add(meld)
    handfuls = (part for hand in random_hands(form, 10) for part in combinations(hand, 3))
    for handful in (*by_cards, *handfuls):
        found = {meld.cards for meld in arrangements(handful, form)}
        assert found == by_cards.get(tuple(sorted(handful)), set())


def test_the_best_opening_is_that_of_a_brute_force_search():
    opened = 0
    for number, hand in enumerate(random_hands(MODERNE, 60)):
        taken = hand[0] if number % 3 == 0 else None
        best = Openings(hand, MODERNE, taken).best
        assert (best and (len(best.cards), best.points)) == brute_opening(hand, taken)
        if best:
            assert laid(Layout(hand, (), opened=False), best, MODERNE).opened
            opened += 1
    assert 15 < opened < 50


@pytest.mark.parametrize("form", [LIVRET, MODERNE])
def test_the_additions_on_offer_are_those_of_a_brute_force_search(form):
    every = every_meld(form.modern)
    for meld in Random(0).sample(melds_in(form.pack, form, 5), 60):
        layout = Layout(tuple(set(form.pack)), (meld,), opened=True)
        expected = set()
        for card in layout.hand:
            if meld.suit:
                expected |= {(card, *meld.cards), (*meld.cards, card)} & every.keys()
            else:
                sets = (m for m in every if len(m) == 4 and set(m) == {card, *meld.cards})
                expected |= set(sets) if len(meld.cards) == 3 else set()
        offers = (
            lay
            for card in layout.hand
            for lay in single_lays(Layout((card, card), (meld,), opened=True), form)
        )
        adds = (lay for lay in offers if isinstance(lay, Add))
        assert {laid(layout, add, form).melds[0].cards for add in adds} == expected


@pytest.mark.parametrize(
    ("hand", "table", "left"),
    [
        ("♠43 ♥9 9♣ 9♦ R♥", "♠567", "R♥"),
        ("♠8910 8♥ 8♦ R♥", "♣567", "8♥ 8♦ R♥"),
        ("♠8 8♥ 8♦ ♠9 R♥", "♠10VD", "R♥"),
        ("6♦ 9♥ 9♣ R♥", "5♦ joker 7♦", "R♥"),
        ("joker ♠9 R♥", "♠567", "R♥"),
        ("joker ♠4 R♥ 2♦", "♠567", "joker R♥ 2♦"),
        ("joker ♠4 R♥", "♠567", "R♥"),
    ],
)
def test_a_sweep_goes_out_if_it_can_and_otherwise_spares_the_joker(hand, table, left):
    layout = Layout(cards(hand), (arrangements(cards(table), MODERNE)[0],), opened=True)
    for lay in sweep(layout, MODERNE):
        layout = laid(layout, lay, MODERNE)
    assert sorted(layout.hand) == sorted(cards(left))


def test_an_offered_opening_lays_a_long_run_in_one_piece():
    best = Openings(cards("♠5678910VD 2♥"), MODERNE, None).best
    assert best == Pose(tuple(arrangements(cards("♠5678910VD"), MODERNE)))
