"""All that a reason may be drawn from."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from games.core import Seat
from games.robots import Unit, Values

V = TypeVar("V")


@dataclass(frozen=True)
class Decision(Generic[V]):
    """A seat's view, the `values` that were found from it, and the `move` to recommend."""

    view: V
    seat: Seat
    values: Values[str]
    move: str

    def gap(self, other: str) -> float | None:
        """How much more `move` is worth than another; None unless both were measured exactly."""
        values = self.values
        if values.unit in (Unit.NONE, Unit.RANK):
            return None
        if any(move not in values.by_move or move in values.at_most for move in (self.move, other)):
            return None
        return values.by_move[self.move] - values.by_move[other]

    @property
    def others(self) -> list[str]:
        """The other moves that were weighed, best first."""
        by_move = self.values.by_move
        return sorted((move for move in by_move if move != self.move), key=lambda m: -by_move[m])
