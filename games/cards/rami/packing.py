"""The best way to share a hand between melds."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from games.cards.rami.form import Form
from games.cards.rami.melds import Meld, arrangements, melds_in
from games.kit.cards.pack import JOKER, Card, Cards

PURE_RUN, HOLDS_NEEDED = 1, 2  # the traits of a packing, as bits

# A longer run is two shorter ones, with the same cards and points and no fewer pure runs.
_LONGEST = 5


class Packing(NamedTuple):
    worth: int
    melds: tuple[Meld, ...]


class Packer:
    """Packs a hand, or any part of it, for the greatest `worth`.

    What is left of the hand is one integer with four bits for each different card: three count
    its copies, and the fourth is a guard that a subtraction clears if a card is missing.
    """

    def __init__(
        self, hand: Cards, form: Form, worth: Callable[[Meld], int], needed: Card | None = None
    ) -> None:
        melds = melds_in(hand, form, _LONGEST)
        useful = {card for meld in melds for card in meld.cards}
        kinds = [card for card in dict.fromkeys(form.sorted(hand)) if card in useful]
        self._units = {card: 1 << 4 * place for place, card in enumerate(kinds)}
        self._guards = 8 * sum(self._units.values())
        self._needed = needed
        self._starting: list[list[tuple[int, int, int, Meld]]] = [[] for _ in kinds]
        for meld in melds:
            cards = self._count(meld.cards)
            self._starting[_first(cards)].append((cards, self.traits([meld]), worth(meld), meld))
        self._known: dict[tuple[int, int], dict[int, Packing]] = {}

    def traits(self, melds: Iterable[Meld]) -> int:
        traits = 0
        for meld in melds:
            traits |= PURE_RUN * meld.is_pure_run | HOLDS_NEEDED * (self._needed in meld.cards)
        return traits

    def leaving(self, cards: Cards, spare: int) -> dict[int, Packing]:
        """For each set of traits, the best packing that leaves exactly so many of these cards."""
        spare -= sum(card not in self._units for card in cards)
        return self._pack(self._count(cards), spare) if spare >= 0 else {}

    def _count(self, cards: Cards) -> int:
        return sum(self._units.get(card, 0) for card in cards)

    def _pack(self, left: int, spare: int) -> dict[int, Packing]:
        if not left:
            return {} if spare else {0: Packing(0, ())}
        if (best := self._known.get((left, spare))) is not None:
            return best
        # The first card is either left over, or in one of the melds that start with it.
        first, guards = _first(left), self._guards
        best = dict(self._pack(left - (1 << 4 * first), spare - 1)) if spare else {}
        for cards, traits, worth, meld in self._starting[first]:
            if ((left | guards) - cards) & guards == guards:
                for other_traits, (more, melds) in self._pack(left - cards, spare).items():
                    rival = best.get(traits | other_traits)
                    if rival is None or worth + more > rival.worth:
                        best[traits | other_traits] = Packing(worth + more, (meld, *melds))
        self._known[left, spare] = best
        return best


def joined_up(
    melds: Iterable[Meld], form: Form, still_good: Callable[[list[Meld]], bool] = bool
) -> tuple[Meld, ...]:
    """The same cards, with runs that follow one another made one, as a player would lay them."""
    left = sorted(melds)
    for one in left:
        for other in left:
            if one.suit and (other.suit, other.low) == (one.suit, one.low + len(one.cards)):
                whole = Meld(one.suit, one.low, one.cards + other.cards)
                fewer = [*left, whole]
                fewer.remove(one)
                fewer.remove(other)
                if whole in arrangements(whole.cards, form) and still_good(fewer):
                    return joined_up(fewer, form, still_good)
    return tuple(left)


def shedding(meld: Meld, form: Form) -> int:
    """A meld's worth to someone who wants rid of cards, the costly first, and spares jokers."""
    return sum(-1 if card == JOKER else 200 + 5 * form.penalty(card) for card in meld.cards)


def _first(cards: int) -> int:
    return ((cards & -cards).bit_length() - 1) // 4
