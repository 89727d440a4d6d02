"""The shoe, what a hand counts, and what it is paid."""

from collections.abc import Sequence
from typing import NamedTuple

from games.core import Seat
from games.kit.cards.pack import Card, Cards, pack, rank_of

SHOE = pack(52, copies=6)
BEST = 21
CROUPIER_STANDS = 17
MOST_HANDS = 3

HIT = "carte"
STAND = "reste"
DOUBLE = "double"
SPLIT = "separe"
INSURE = "assure"
DECLINE = "refuse"


def pips(card: Card) -> int:
    """An ace is 1."""
    rank = rank_of(card)
    return 1 if rank == "A" else int(rank) if rank.isdigit() else 10


def count(values: Sequence[int]) -> tuple[int, bool]:
    """The total, and whether it is soft: an ace counts 11 in it."""
    soft = 1 in values and sum(values) + 10 <= BEST
    return sum(values) + 10 * soft, soft


class Hand(NamedTuple):
    cards: Cards = ()
    stake: int = 0  # with its double
    split: bool = False
    doubled: bool = False
    done: bool = False

    @property
    def total(self) -> int:
        return count(list(map(pips, self.cards)))[0]

    @property
    def is_soft(self) -> bool:
        return count(list(map(pips, self.cards)))[1]

    @property
    def is_bust(self) -> bool:
        return self.total > BEST

    @property
    def is_blackjack(self) -> bool:
        return self.total == BEST and len(self.cards) == 2 and not self.split

    @property
    def is_pair(self) -> bool:
        return len(self.cards) == 2 and pips(self.cards[0]) == pips(self.cards[1])

    @property
    def is_split_ace(self) -> bool:
        return self.split and pips(self.cards[0]) == 1

    @property
    def is_owed_a_card(self) -> bool:
        return len(self.cards) < 2 + self.doubled

    def gain(self, croupier: "Hand") -> int:
        if self.is_blackjack:
            return 0 if croupier.is_blackjack else self.stake * 3 // 2
        if self.is_bust or croupier.is_blackjack:
            return -self.stake
        if croupier.is_bust or self.total > croupier.total:
            return self.stake
        return -self.stake if self.total < croupier.total else 0


class Box(NamedTuple):
    """A ponte's place in a coup."""

    seat: Seat
    hands: tuple[Hand, ...]
    insurance: int = 0

    @property
    def staked(self) -> int:
        return self.insurance + sum(hand.stake for hand in self.hands)

    @property
    def playing(self) -> int | None:
        """The place of the hand whose turn it is."""
        return next((place for place, hand in enumerate(self.hands) if not hand.done), None)

    @property
    def hand(self) -> Hand:
        return self.hands[self.playing or 0]

    def insurance_gain(self, croupier: Hand) -> int:
        return self.insurance * (2 if croupier.is_blackjack else -1)

    def gain(self, croupier: Hand) -> int:
        return self.insurance_gain(croupier) + sum(hand.gain(croupier) for hand in self.hands)
