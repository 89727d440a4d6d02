"""Belote's cards: their order and points, which trumps change, and the duties of the play."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from games.core import Seat
from games.kit.cards.pack import PACK_32, Card, Cards, Suit, rank_of, suit_of
from games.kit.tricks.deal import Duty, TrickRules

# From the top.
_PLAIN = {"A": 11, "10": 10, "R": 4, "D": 3, "V": 2, "9": 0, "8": 0, "7": 0}
_TRUMPS = {"V": 20, "9": 14, "A": 11, "10": 10, "R": 4, "D": 3, "8": 0, "7": 0}


@dataclass(frozen=True)
class Rules(TrickRules):
    pack: Cards = PACK_32
    undertrump: bool = True

    def height(self, card: Card) -> int:
        order = _TRUMPS if suit_of(card) == self.trump else _PLAIN
        return len(order) - list(order).index(rank_of(card))

    def duty_at(self, trick: Cards, leader: Seat) -> Duty:
        if self.suits[trick[0]] == self.trump:
            return Duty(beat=True)
        partner_is_winning = self.taker(trick) == len(trick) - 2
        return Duty() if partner_is_winning else Duty(trump=True, undertrump=self.undertrump)


@cache
def points(trump: Suit | None) -> Mapping[Card, int]:
    return {c: (_TRUMPS if suit_of(c) == trump else _PLAIN)[rank_of(c)] for c in PACK_32}


def belote_cards(trump: Suit | None) -> tuple[Card, Card]:
    """The roi and dame of trumps, which in one hand are the belote."""
    return f"R{trump}", f"D{trump}"
