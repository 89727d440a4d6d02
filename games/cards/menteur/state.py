"""A game of menteur: the hands, the face-down pile, and what has been claimed."""

from dataclasses import dataclass
from typing import NamedTuple

from games.core import Chance, Seat
from games.kit.cards.hands import HandState, HandView
from games.kit.cards.pack import (
    HIDDEN,
    SUITS,
    Card,
    Cards,
    Hands,
    Suit,
    face_up,
    in_order,
    pack,
    redeal,
    suit_of,
)

CALL = "menteur"
ACCEPT = "accepte"
CLAIM = "annonce"


class Verdict(NamedTuple):
    """The top card, turned over."""

    caller: Seat | None  # a last card is turned without one
    layer: Seat
    card: Card
    suit: Suit
    pile: int  # its size

    @property
    def lied(self) -> bool:
        return suit_of(self.card) != self.suit

    @property
    def taker(self) -> Seat | None:
        """Who picks up the pile."""
        return self.layer if self.lied else self.caller


@dataclass(frozen=True)
class Table:
    """All that is public."""

    size: int
    opens_face_up: bool
    anyone_calls: bool
    limit: int  # on `laid`
    turn: Seat
    known: Hands  # cards that each seat was seen to pick up: in its hand, or laid on this pile
    lies: tuple[int, ...]  # how often each seat's card proved false, and true
    truths: tuple[int, ...]
    laid: int = 0
    layers: tuple[Seat, ...] = ()  # who laid each card of the pile
    suit: Suit = ""  # claimed for the pile
    verdict: Verdict | None = None  # until the next pile is opened
    over: bool = False

    @property
    def claimable(self) -> list[Suit]:
        return [suit for suit in SUITS if not self.verdict or suit != self.verdict.suit]

    @property
    def needs_claim(self) -> bool:
        return not self.layers and not self.opens_face_up

    @property
    def can_be_called(self) -> bool:
        return len(self.layers) > self.opens_face_up


@dataclass(frozen=True)
class State(HandState[Table]):
    pile: Cards  # from the bottom


@dataclass(frozen=True)
class View(HandView[Table]):
    pile: Cards  # `HIDDEN` but for one's own cards and an opening card laid face up

    @property
    def lowest(self) -> dict[Suit, Card]:
        """Ranks do not matter, so the hand offers one card for each suit."""
        return {suit_of(card): card for card in self.hand}

    @property
    def may_call(self) -> bool:
        table = self.table
        entitled = self.seat == table.turn or (table.anyone_calls and self.seat is not None)
        return table.can_be_called and entitled and self.seat != table.layers[-1]

    @property
    def lays(self) -> list[str]:
        if self.table.needs_claim:
            claims = self.table.claimable
            return [f"{card} {CLAIM} {suit}" for suit in claims for card in self.lowest.values()]
        return [ACCEPT] if self.table.laid == self.table.limit else list(self.lowest.values())

    def suits_of(self, lay: str) -> tuple[Suit, Suit]:
        """That of the card laid, and the one claimed."""
        card, _, claim = lay.partition(f" {CLAIM} ")
        return suit_of(card), claim or self.table.suit or suit_of(card)


def imagine(view: View, chance: Chance) -> State:
    table = view.table
    hidden = [seat for seat, card in zip(table.layers, view.pile, strict=True) if card == HIDDEN]
    sizes = [size + hidden.count(seat) for seat, size in enumerate(view.sizes)]
    known = [view.hand if seat == view.seat else cards for seat, cards in enumerate(table.known)]
    gone = face_up(view.pile)
    dealt, _ = redeal(chance, pack(table.size), sizes, known, gone)
    held = [list(chance.shuffled(f"laid/{seat}", cards)) for seat, cards in enumerate(dealt)]
    laid = zip(table.layers, view.pile, strict=True)
    pile = tuple(held[seat].pop() if card == HIDDEN else card for seat, card in laid)
    return State(table, tuple(map(in_order, held)), pile)
