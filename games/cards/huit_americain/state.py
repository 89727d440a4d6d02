"""A game of huit américain: the pile, the hands, the stock, and what each card does."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from games.core import Chance, Seat
from games.kit.cards import shedding
from games.kit.cards.hands import HandState, HandView
from games.kit.cards.pack import (
    JOKER,
    SUITS,
    Card,
    Cards,
    Hands,
    Rank,
    Suit,
    own_hand,
    pack,
    rank_of,
    redeal,
    suit_of,
)

DRAW = "pioche"
HAND_SIZE = 8
MOST_MOVES = 500  # in a manche
WILD = ("8", JOKER)

_FIGURES = {JOKER: 50, "8": 32, "A": 20, "R": 10, "D": 10, "V": 10}
PENALTY = {card: _FIGURES.get(rank_of(card)) or int(card[:-1]) for card in pack(52, jokers=1)}


class Power(NamedTuple):
    steps: int = 1  # from its player to whoever plays next
    draws: int = 0  # for the next seat, at once
    owed: int = 0  # by the next seat, which may answer
    reverses: bool = False


NO_POWER = Power()
_POWERS = {
    JOKER: Power(steps=2, draws=5),
    "2": Power(steps=2, draws=2),
    "A": Power(owed=2),
    "7": Power(steps=2),
    "V": Power(reverses=True),
    "10": Power(steps=0),
}


@dataclass(frozen=True, kw_only=True)
class Table(shedding.Table):
    effets: bool  # whether other cards than the 8 have a power
    eldest: Seat
    pile: Cards = ()  # from the bottom
    suit: Suit = ""  # to be matched, as is the rank
    rank: Rank = ""
    direction: int = 1
    debt: int = 0  # cards that aces have left owing
    has_drawn: bool = False  # the seat on turn
    moves: int = 0
    closing: Card = ""  # the top of the last manche's pile

    @property
    def pack(self) -> Cards:
        copies = 1 if len(self.totals) < 5 else 2
        return pack(52, copies=copies, jokers=2 * copies * self.effets)

    def power(self, card: Card) -> Power:
        rank = rank_of(card)
        if rank == "V" and len(self.totals) == 2:
            rank = "7"
        return _POWERS.get(rank, NO_POWER) if self.effets else NO_POWER

    def after(self, seat: Seat, steps: int = 1) -> Seat:
        return (seat + steps * self.direction) % len(self.totals)

    def takes(self, card: Card) -> bool:
        rank = rank_of(card)
        if self.debt:
            return rank in ("A", "8")
        return rank in WILD or rank == self.rank or suit_of(card) == self.suit


@dataclass(frozen=True)
class State(HandState[Table]):
    """The stock lies in a packet for each seat. Nobody can tell, but in a duplicate what a seat
    draws then owes nothing to the others' draws, for as long as its packet lasts.
    """

    stock: Hands
    drawn: Card = ""  # while its drawer decides


@dataclass(frozen=True)
class View(HandView[Table]):
    stock: int
    drawn: Card

    @property
    def playable(self) -> list[Card]:
        """For the seat on turn."""
        held = (self.drawn,) if self.drawn else dict.fromkeys(self.hand)
        return [card for card in held if self.table.takes(card)]

    @property
    def otherwise(self) -> str:
        """The move that plays no card."""
        return shedding.PASS if self.table.has_drawn else DRAW


def moves_of(card: Card) -> list[str]:
    """An 8 names a suit: `8♠ ♥`."""
    return [f"{card} {suit}" for suit in SUITS] if rank_of(card) == "8" else [card]


def penalty(hand: Iterable[Card]) -> int:
    return sum(map(PENALTY.__getitem__, hand))


def in_packets(stock: Cards, players: int) -> Hands:
    return tuple(stock[seat::players] for seat in range(players))


def imagine(view: View, chance: Chance) -> State:
    table, players = view.table, len(view.sizes)
    known = own_hand((view.hand,) * players, view.seat)
    hands, stock = redeal(chance, table.pack, view.sizes, known, table.pile)
    drawn = view.drawn
    if table.has_drawn and not drawn:
        drawn = chance.pick("drawn", hands[table.turn])
    return State(table, hands, in_packets(stock, players), drawn)
