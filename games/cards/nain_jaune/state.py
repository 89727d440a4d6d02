"""A game of nain jaune: the board and its jetons, the runs played, and the hidden cards."""

from dataclasses import dataclass
from typing import NamedTuple

from games.cards.nain_jaune.runs import Bill, Spell, points
from games.core import Chance, Seat
from games.kit.cards.hands import HandState, HandView
from games.kit.cards.pack import (
    PACK_52,
    RISING,
    Card,
    Cards,
    Rank,
    in_order,
    rank_of,
    without,
)

HAND_SIZES = {3: 15, 4: 12, 5: 9, 6: 8, 7: 7, 8: 6}
STAKES = (1, 2, 3, 4, 5)


class Settlement(NamedTuple):
    deal: int
    winner: Seat
    opera: int | None  # what a grand opéra took from the boxes
    bills: tuple[Bill, ...]


@dataclass(frozen=True)
class Table:
    """All that is public."""

    deals: int
    by_points: bool
    unit: int  # every amount is so many times the usual one
    stacks: tuple[int, ...]
    eldest: Seat
    turn: Seat
    boxes: tuple[int, ...] = (0,) * len(STAKES)
    deal: int = 0
    runs: tuple[tuple[Spell, ...], ...] = ()  # of this deal
    lacks: tuple[frozenset[Card], ...] = ()  # what each hand has shown that it does not hold
    settled: Settlement | None = None  # the last deal
    over: bool = False

    @property
    def played(self) -> list[tuple[Seat, Card]]:
        return [(seat, card) for run in self.runs for seat, cards in run for card in cards]

    def price(self, cards: Cards) -> int:
        """What these cards cost if left in hand."""
        return self.unit * (points(cards) if self.by_points else len(cards))


@dataclass(frozen=True)
class State(HandState[Table]):
    talon: Cards  # the cards left out of the deal


@dataclass(frozen=True)
class View(HandView[Table]):
    @property
    def ranks(self) -> list[Rank]:
        return list(dict.fromkeys(map(rank_of, self.hand)))


def sorted_hand(cards: Cards) -> Cards:
    return in_order(cards, RISING, by_rank=True)


def imagine(view: View, chance: Chance) -> State:
    unseen = without(PACK_52, [*view.hand, *(card for _, card in view.table.played)])
    hands, talon = view.dealt(chance, unseen, view.table.lacks)
    return State(view.table, tuple(map(sorted_hand, hands)), talon)
