"""A game of trictrac as it stands, and how points become trous."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache

from games.core import Seat
from games.kit.boards.tablier.board import OFF, TALON, Side, Tablier, side_of
from games.kit.seats import put
from games.race.trictrac.jans import Jan, jans
from games.race.trictrac.moves import TrictracThrow

TROU = 12  # points
MOST_DECLARED = 144
HOLD = "tenir"
GO = "partir"
TALONS = (side_of([TALON] * 15),) * 2


class Phase(Enum):
    DECLARE = auto()
    HOLD_OR_GO = auto()
    MOVE = auto()


@dataclass(frozen=True)
class Marks:
    """`bredouille` is the seat whose points have all come since the other last scored."""

    trous: tuple[int, ...] = (0, 0)
    points: tuple[int, ...] = (0, 0)
    bredouille: Seat | None = None

    def plus(self, seat: Seat, scored: int, *, doubling: bool) -> "Marks":
        if not scored:
            return self
        flagged = self.bredouille == seat or not self.points[seat]
        won, left = divmod(self.points[seat] + scored, TROU)
        if not won:
            points = put(self.points, seat, left)
            return replace(self, points=points, bredouille=seat if flagged else None)
        if doubling:
            won = 2 * won - (not flagged)
        return Marks(put(self.trous, seat, self.trous[seat] + won), put((0, 0), seat, left), seat)


@dataclass(frozen=True, kw_only=True)
class State(Tablier):
    phase: Phase = Phase.MOVE
    marks: Marks = Marks()
    since_releve: tuple[int, ...] = (0, 0)  # each seat's throws since the dames left the talons
    thrown: tuple[int, ...] = (0, 0)  # and since the opening throw
    ecole: int = 0  # by how much this throw was miscounted

    @staticmethod
    def across(fleche: int) -> int:
        return OFF - fleche

    @property
    def throw(self) -> TrictracThrow:
        return _throw(self.sides[self.turn], self.sides[1 - self.turn], self.dice)

    @property
    def jans(self) -> tuple[Jan, ...]:
        if not self.dice:
            return ()
        return jans(self.throw, third_throw=self.since_releve[self.turn] == 3)

    @property
    def winner(self) -> Seat | None:
        goal = self.options.number("trous")
        return next((seat for seat in (0, 1) if self.marks.trous[seat] >= goal), None)

    @property
    def is_over(self) -> bool:
        return self.capped or self.winner is not None

    def is_bredouille(self, seat: Seat) -> bool:
        flagged = self.marks.bredouille == seat and self.marks.points[seat] > 0
        return flagged and self.options.on("bredouille")


def declaration(points: int) -> str:
    return f"marque {points}"


@lru_cache(maxsize=64)
def _throw(own: Side, other: Side, dice: tuple[int, ...]) -> TrictracThrow:
    return TrictracThrow(own, State.turned(other), dice)
