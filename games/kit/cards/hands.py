"""Card games in which each seat holds a hidden hand, around a `table` of all that is public."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from games.core import Chance, Game, Seat
from games.core.contract.listing import Nature
from games.kit.cards.pack import Card, Cards, Hands
from games.kit.cards.unseen import share_out
from games.kit.seats import put

T = TypeVar("T")


@dataclass(frozen=True)
class HandState(Generic[T]):
    table: T
    hands: Hands

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(map(len, self.hands))

    def hand_of(self, seat: Seat | None) -> Cards:
        return () if seat is None else self.hands[seat]


@dataclass(frozen=True)
class HandView(Generic[T]):
    table: T
    seat: Seat | None
    hand: Cards
    sizes: tuple[int, ...]

    def dealt(
        self, chance: Chance, unseen: Cards, lacks: Sequence[Collection[Card]]
    ) -> tuple[Hands, Cards]:
        """For `imagine`: every hand, unsorted and with no card that it `lacks`, and the rest."""
        sizes = [0 if seat == self.seat else size for seat, size in enumerate(self.sizes)]
        hands, rest = share_out(chance, unseen, sizes, lacks)
        return hands if self.seat is None else put(hands, self.seat, self.hand), rest


S = TypeVar("S", bound=HandState[Any])
V = TypeVar("V", bound=HandView[Any])


class HandGame(Game[S, V]):
    """By default the table has a `turn`, and a score is the number of cards left in hand."""

    family = "cards"
    nature: ClassVar[Nature] = "mixed"
    usual_players = 4
    hands = True

    def waiting(self, state: S) -> Sequence[Seat]:
        return [state.table.turn]

    def scores(self, state: S) -> tuple[int, ...]:
        return state.sizes
