"""What differs between the traditional game and today's rami 51."""

from dataclasses import dataclass

from games.kit.cards.pack import ACE_HIGH, JOKER, RISING, Card, Cards, in_order, pack, rank_of

OPENING = 51  # points that a first lay needs in the modern form
UNOPENED = 100  # what a hand scores there if its player never opened


@dataclass(frozen=True)
class Form:
    modern: bool
    swaps: bool = True  # a tabled joker may be taken back, for the card that it stands for
    burns: bool = False  # a turn that does not draw uses up its card, so no later draw shifts

    @property
    def pack(self) -> Cards:
        return pack(52, copies=2, jokers=4) if self.modern else pack(52, jokers=1)

    @property
    def hand_size(self) -> int:
        return 14 if self.modern else 7

    @property
    def top(self) -> int:
        """The highest place in a run: the king's, or the ace's after it."""
        return 14 if self.modern else 13

    def sorted(self, hand: Cards) -> Cards:
        return in_order(hand, ACE_HIGH[::-1] if self.modern else RISING)

    def penalty(self, card: Card) -> int:
        """What a card scores if it is still in hand at the end of a deal."""
        if card == JOKER:
            return 20
        if rank_of(card) == "A" and self.modern:
            return 11
        return min(10, RISING.index(rank_of(card)) + 1)
