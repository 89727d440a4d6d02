"""A game of cinq croix. Nothing is hidden, so the state is every seat's view."""

from dataclasses import dataclass

from games.board.cinq_croix.grid import Grid, bits
from games.core import Seat
from games.kit.boards.cells import Cell


@dataclass(frozen=True)
class State:
    grid: Grid
    first_line_wins: bool
    marks: tuple[int, ...] = (0, 0)  # croix, then ronds
    turn: Seat = 0
    last: Cell | None = None

    @property
    def free(self) -> list[Cell]:
        return self.points(self.grid.everything - sum(self.marks))

    def points(self, mask: int) -> list[Cell]:
        return [self.grid.cell(bit) for bit in bits(mask)]

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(self.grid.score, self.marks))

    @property
    def ceilings(self) -> tuple[int, ...]:
        """What each would score if given every free point."""
        return tuple(self.grid.score(self.grid.everything - other) for other in self.marks[::-1])
