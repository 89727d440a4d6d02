"""Imagined deals in which a bidder holds what the bid promised. Few random deals would do."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from games.core import Chance, Seat
from games.kit.cards.pack import Card, Cards
from games.kit.tricks.deal import Deal
from games.robots.sampling import fractions

_MOST_SWAPS = 8


@dataclass(frozen=True)
class Bidder:
    """`assets` are the cards that back the bid, each with its weight."""

    seat: Seat
    assets: Mapping[Card, int]
    is_enough: Callable[[Cards], bool]  # asked of the cards still in hand

    def served(
        self, imagined: Deal, seen: Deal, barred: Sequence[Collection[Card]], chance: Chance
    ) -> Deal:
        """Unseen assets of other hands are swapped in, the weightier the likelier, until enough.

        No hand gets a card that is `barred` to it.
        """
        seat, assets, hands = self.seat, self.assets, [list(hand) for hand in imagined.hands]
        if self.is_enough(imagined.hands[seat]):
            return imagined
        idle = [card for card in hands[seat] if card not in assets and card not in seen.hands[seat]]
        offers = [
            (other, card)
            for other, hand in enumerate(hands)
            for card in hand
            if other != seat and card not in seen.hands[other] and card not in barred[seat]
            for _ in range(assets.get(card, 0))
        ]
        draws = fractions(chance, 2 * _MOST_SWAPS)
        for first, second in zip(draws[::2], draws[1::2], strict=True) if offers else ():
            other, asset = offers[int(first * len(offers))]
            spare = [card for card in idle if card not in barred[other]]
            if spare and asset in hands[other]:
                given = spare[int(second * len(spare))]
                idle.remove(given)
                hands[seat][hands[seat].index(given)] = asset
                hands[other][hands[other].index(asset)] = given
                if self.is_enough(tuple(hands[seat])):
                    break
        return replace(imagined, hands=tuple(map(imagined.rules.in_order, hands)))
