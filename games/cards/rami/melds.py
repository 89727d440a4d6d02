"""Melds: runs (séquences) and sets (brelans and carrés), and those that a hand holds.

A meld never has two jokers: the traditional pack has one, and the modern rules forbid it.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

from games.cards.rami.form import Form
from games.kit.cards.pack import JOKER, RISING, SUITS, Card, Cards, Suit, rank_of, suit_of

SHORTEST, LONGEST_SET, LONGEST_RUN = 3, 4, 13

# A suit's cards by their place in a run, from 1 to 14: the ace has two places.
_LADDERS = {suit: ("", *(rank + suit for rank in (*RISING, "A"))) for suit in SUITS}
_POINTS = (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11)


class Meld(NamedTuple):
    """A run of a `suit` from the place `low`; or, with no suit, a set of that place's rank."""

    suit: Suit
    low: int
    cards: Cards  # a run's in order, with the joker in its place; a set's by suit

    @property
    def is_pure_run(self) -> bool:
        """A tierce franche: a run, of any length, with no joker."""
        return bool(self.suit) and JOKER not in self.cards

    @property
    def points(self) -> int:
        """Towards an opening. A joker counts as the card that it stands for."""
        if self.suit:
            return sum(_POINTS[self.low : self.low + len(self.cards)])
        return len(self.cards) * (11 if self.low == 1 else _POINTS[self.low])

    @property
    def jokers_cards(self) -> Cards:
        """The card that its joker stands for; in a set, every missing suit."""
        if JOKER not in self.cards:
            return ()
        if self.suit:
            return (_LADDERS[self.suit][self.low + self.cards.index(JOKER)],)
        return self._missing_suits()

    def wants(self, form: Form) -> Cards:
        """The cards, the joker aside, that can be added to it as it stands."""
        if len(self.cards) == (LONGEST_RUN if self.suit else LONGEST_SET):
            return ()
        if not self.suit:
            return self._missing_suits()
        ends = (self.low - 1, self.low + len(self.cards))
        return tuple(_LADDERS[self.suit][place] for place in ends if 1 <= place <= form.top)

    def extended(self, added: Cards, form: Form) -> list["Meld"]:
        """What it can become with more cards, lowest first. Its joker never shifts."""
        longer = arrangements(self.cards + added, form)
        return [meld for meld in longer if not self.suit or meld._holds_run(self)]

    def _holds_run(self, run: "Meld") -> bool:
        start = run.low - self.low
        return start >= 0 and self.cards[start : start + len(run.cards)] == run.cards

    def _missing_suits(self) -> Cards:
        rank = (_LADDERS[suit][self.low] for suit in SUITS)
        return tuple(card for card in rank if card not in self.cards)


def arrangements(cards: Cards, form: Form) -> list[Meld]:
    """Every meld that is made of all these cards: several if a joker could go at either end."""
    naturals = set(cards) - {JOKER}
    size = len(cards)
    if size < SHORTEST or len(set(cards)) < size:
        return []
    ranks, suits = set(map(rank_of, naturals)), set(map(suit_of, naturals))
    if len(ranks) == 1 and size <= LONGEST_SET:
        low = RISING.index(ranks.pop()) + 1
        in_order = (*(_LADDERS[suit][low] for suit in SUITS), JOKER)
        return [Meld("", low, tuple(card for card in in_order if card in cards))]
    if len(suits) > 1 or size > LONGEST_RUN:
        return []
    suit = suits.pop()
    spans = ((low, _LADDERS[suit][low : low + size]) for low in range(1, form.top - size + 2))
    return [
        Meld(suit, low, tuple(card if card in naturals else JOKER for card in span))
        for low, span in spans
        if naturals.issubset(span)
    ]


def flaw(cards: Cards, form: Form) -> str:
    """The name of the rule that keeps these cards from being a meld."""
    naturals = [card for card in cards if card != JOKER]
    if len(cards) < SHORTEST:
        return "meld_too_short"
    if cards.count(JOKER) > 1:
        return "one_joker_a_meld"
    ranks = set(map(rank_of, naturals))
    if len(ranks) == 1:
        return "set_repeats_a_suit" if len(set(naturals)) < len(naturals) else "set_too_long"
    if len(set(map(suit_of, naturals))) == 1 and "A" in ranks and ranks & {"D", "R"}:
        if not form.modern:
            return "ace_is_low"
        if ranks & {"2", "3"}:
            return "ace_in_the_middle"
    return "not_a_meld"


def melds_in(hand: Iterable[Card], form: Form, longest: int = LONGEST_RUN) -> list[Meld]:
    """Every different meld that can be made from a hand."""
    held = set(hand)
    return [*_runs(held, form.top, longest), *_sets(held)]


def _runs(held: set[Card], top: int, longest: int) -> Iterator[Meld]:
    jokers = int(JOKER in held)
    for suit, ladder in _LADDERS.items():
        for low in range(1, top - 1):
            gaps: list[int] = []
            for place, card in enumerate(ladder[low : min(low + longest, top + 1)]):
                if card not in held:
                    gaps.append(place)
                    if len(gaps) > jokers:
                        break
                if place + 1 >= SHORTEST:
                    span = ladder[low : low + place + 1]
                    if not gaps:
                        yield Meld(suit, low, span)
                    for spot in gaps or range(len(span) * jokers):
                        yield Meld(suit, low, (*span[:spot], JOKER, *span[spot + 1 :]))


def _sets(held: set[Card]) -> Iterator[Meld]:
    for low in range(1, len(RISING) + 1):
        rank = (*(ladder[low] for ladder in _LADDERS.values()), JOKER)
        alike = [card for card in rank if card in held]
        for size in range(SHORTEST, min(len(alike), LONGEST_SET) + 1):
            yield from (Meld("", low, cards) for cards in combinations(alike, size))
