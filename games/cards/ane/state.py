"""A game of l'âne: four piles in sight, and the hands."""

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from games.core import Chance, Seat
from games.kit.cards.hands import HandState, HandView
from games.kit.cards.pack import RISING, SUITS, Card, Cards, Hands, in_order, without

PASS = "passe"
PLAY_ALL = "joue"


class Turn(NamedTuple):
    seat: Seat
    cards: Cards  # none for a pass
    forced: bool  # announced as the only card that could be played


@dataclass(frozen=True)
class Table:
    """All that is public."""

    turn: Seat
    all_at_once: bool
    tells_forced: bool
    lacks: tuple[frozenset[Card], ...]  # what each hand has shown that it does not hold
    heights: tuple[int, ...] = (1,) * len(SUITS)
    recent: tuple[Turn, ...] = ()  # the last time round the table

    @property
    def tops(self) -> Cards:
        return tuple(RISING[n - 1] + suit for suit, n in zip(SUITS, self.heights, strict=True))

    @property
    def to_come(self) -> Hands:
        """What each pile still needs, in order."""
        piles = zip(SUITS, self.heights, strict=True)
        return tuple(tuple(rank + suit for rank in RISING[n:]) for suit, n in piles)

    @property
    def awaited(self) -> Cards:
        return tuple(cards[0] for cards in self.to_come if cards)


State: TypeAlias = HandState[Table]


@dataclass(frozen=True)
class View(HandView[Table]):
    @property
    def playable(self) -> Cards:
        return tuple(card for card in self.table.awaited if card in self.hand)


def imagine(view: View, chance: Chance) -> State:
    unseen = without((card for cards in view.table.to_come for card in cards), view.hand)
    hands, _ = view.dealt(chance, unseen, view.table.lacks)
    return HandState(view.table, tuple(in_order(hand, RISING) for hand in hands))
