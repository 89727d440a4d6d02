"""Games played in turn with nothing hidden, so that the view is the state itself."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from games.core import Game, Seat


class InTurn(Protocol):
    @property
    def turn(self) -> Seat: ...


S = TypeVar("S", bound=InTurn)


class TurnGame(Game[S, S]):
    def waiting(self, state: S) -> Sequence[Seat]:
        return [state.turn]

    def view(self, state: S, seat: Seat | None) -> S:
        return state
