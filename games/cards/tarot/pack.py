"""The 78 cards, and how tricks are played with them.

A plain card is written as in any pack, with `1` for the ace and `C` for the cavalier. A trump is
its bare number. The *bouts* are the 21, the Petit and the Excuse.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from games.core import Seat, Text, Words, joined
from games.kit.cards.pack import SUITS, TRUMPS, Card, Cards, Suit, short
from games.kit.tricks.deal import Duty, TrickRules

RANKS = ("R", "D", "C", "V", *map(str, range(10, 0, -1)))
PETIT, EXCUSE = "1", "excuse"
BOUTS = ("21", PETIT, EXCUSE)
ALL_TRUMPS = tuple(map(str, range(21, 0, -1)))
PLAIN = tuple(rank + suit for suit in SUITS for rank in RANKS)
PACK = (*ALL_TRUMPS, EXCUSE, *PLAIN)
DISCARDABLE = frozenset(card for card in PLAIN if card[0] != "R")
HAND = {3: 24, 4: 18, 5: 15}

_HONOURS = {"R": 9, "D": 7, "C": 5, "V": 3}
HALVES = {card: 9 if card in BOUTS else _HONOURS.get(card[0], 1) for card in PACK}
"""What each card counts, in half points."""


@dataclass(frozen=True)
class Rules(TrickRules):
    pack: Cards = PACK
    trump: Suit | None = TRUMPS
    called: Card | None = None  # with five

    def suit(self, card: Card) -> Suit:
        return TRUMPS if card.isdigit() else EXCUSE if card == EXCUSE else card[-1]

    def height(self, card: Card) -> int:
        if card == EXCUSE:
            return 0
        return int(card) if card.isdigit() else len(RANKS) - RANKS.index(card[:-1])

    def duty_at(self, trick: Cards, leader: Seat) -> Duty:
        return Duty(beat=trick[0].isdigit(), trump=True, undertrump=True)

    def taker(self, trick: Cards) -> int | None:
        counted = in_contest(trick)
        return trick.index(counted[super().taker(counted) or 0]) if counted else None

    def may_open(self, card: Card) -> bool:
        """Whether it may be a deal's first lead."""
        return not self.called or card == self.called or card[-1] != self.called[-1]

    def playable(self, hand: Cards, trick: Cards, leader: Seat) -> Cards:
        if not trick and len(hand) == HAND[5]:
            return tuple(filter(self.may_open, hand))
        if EXCUSE not in hand:
            return super().playable(hand, in_contest(trick), leader)
        allowed = super().playable(in_contest(hand), in_contest(trick), leader)
        return tuple(card for card in hand if card == EXCUSE or card in allowed)


in_order = Rules().in_order


def in_contest(cards: Cards) -> Cards:
    """Without the Excuse, which sets no suit and beats nothing."""
    return tuple(card for card in cards if card != EXCUSE) if EXCUSE in cards else cards


def trumps_in(cards: Iterable[Card]) -> Cards:
    return tuple(card for card in cards if card.isdigit())


def name(card: Card) -> Words:
    """In a sentence: `le 12`, `le Petit`, `R♥`."""
    if card in PLAIN:
        return short(card)
    return Text("tarot.card", card="petit" if card == PETIT else card)


def label(card: Card) -> Words:
    """On a button or in a list: `12`, `Petit`, `R♥`."""
    return {PETIT: "Petit", EXCUSE: "Excuse"}.get(card) or short(card)


def labels(cards: Iterable[Card]) -> Words:
    return joined(", ", map(label, cards))


def in_points(halves: int) -> str:
    """`40½`."""
    whole, half = divmod(halves, 2)
    return f"{whole or ''}½" if half else str(whole)
