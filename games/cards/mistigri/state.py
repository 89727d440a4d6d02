"""A game of mistigri: its cards, its flushes and its stakes. The totals are the stacks."""

from dataclasses import dataclass
from typing import TypeAlias

from games.core import Options, Seat
from games.kit.cards.pack import Card, Cards, Suit, suit_of
from games.kit.seats import round_from
from games.kit.tricks.deal import TrickRules
from games.kit.tricks.exchange import ExchangeState
from games.kit.tricks.game import TrickView

HAND = 5
MISTIGRI: Card = "V♣"


@dataclass(frozen=True)
class MistigriRules(TrickRules):
    def suit(self, card: Card) -> Suit:
        return (self.trump if card == MISTIGRI else None) or suit_of(card)

    def height(self, card: Card) -> int:
        return 99 if card == MISTIGRI else super().height(card)


@dataclass(frozen=True, kw_only=True)
class State(ExchangeState):
    turned: Card
    pot: int
    taken: tuple[int, ...]  # tricks in the finished deals, by seat
    flushes: tuple[tuple[Seat, Cards], ...] = ()  # shown at the end of the last deal, best first

    @property
    def deals(self) -> int:
        return deals(self.deal.players, self.options)

    @property
    def limits(self) -> range:
        return range(min(HAND, len(self.stock.cards)) + 1)

    @property
    def tricks_so_far(self) -> tuple[int, ...]:
        """In the whole game, the deal in hand included."""
        now = self.deal.tricks_won if any(self.deal.hands) else (0,) * self.deal.players
        return tuple(map(sum, zip(self.taken, now, strict=True)))

    def after(self, seat: Seat) -> list[Seat]:
        """Those whose turn to exchange comes after this seat's."""
        order = round_from(self.deal.eldest, self.deal.players)
        return order[order.index(seat) + 1 :]

    def flush(self, seat: Seat) -> tuple[int, ...]:
        """How the hand ranks among flushes; empty if it is none."""
        rules, hand = self.deal.rules, self.deal.hands[seat]
        wild = self.options.on("joker")
        suits = {rules.suits[card] for card in hand if not (wild and card == MISTIGRI)}
        if len(suits) > 1:
            return ()
        return (rules.trump in suits, *sorted(map(rules.height, hand), reverse=True))

    def takings(self, tricks: int) -> int:
        """What so many tricks take from the pot; with none, the forfeit to pay into it."""
        if not tricks:
            return -ante(self.options)
        if self.options["paiement"] == "levee":
            return self.pot // HAND * tricks
        return ante(self.options)


View: TypeAlias = TrickView[State]


def deals(players: int, options: Options) -> int:
    return 2 * players if options["donnes"] == "auto" else options.number("donnes")


def ante(options: Options) -> int:
    return options.number("mise") * (HAND if options["paiement"] == "levee" else 1)
