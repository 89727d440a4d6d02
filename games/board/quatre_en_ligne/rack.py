"""Discs as bit masks. Cells count up each column, and a spare bit ends it, so no line wraps."""

from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_

from games.core import Seat

WIDTH, HEIGHT = 7, 6
_STRIDE = HEIGHT + 1
_STEPS = (1, _STRIDE - 1, _STRIDE, _STRIDE + 1)


def cell(column: int, row: int) -> int:
    """Both count from 0, at the bottom left."""
    return 1 << column * _STRIDE + row


COLUMNS = {str(x + 1): sum(cell(x, y) for y in range(HEIGHT)) for x in range(WIDTH)}
CELLS = {cell(x, y): (x, y) for x in range(WIDTH) for y in range(HEIGHT)}
RACK = sum(CELLS)
BOTTOM = sum(cell(x, 0) for x in range(WIDTH))
ODD_ROWS = BOTTOM * 0b010101  # as players count them, from 1
_RUNS = (sum(first << n * step for n in range(4)) for first in CELLS for step in _STEPS)
LINES = [line for line in _RUNS if line & RACK == line]


def landings(taken: int) -> int:
    """Where a disc would fall, in each column that is not full."""
    return taken + BOTTOM & RACK


def completions(discs: int) -> int:
    """The cells, free or not, that would make four with these discs."""
    found = discs << 1 & discs << 2 & discs << 3
    for step in _STEPS[1:]:
        left, right = discs << step, discs >> step
        found |= left & left << step & (left << 2 * step | right)
        found |= right & right >> step & (right >> 2 * step | left)
    return found & RACK


def up_to(cells: int) -> int:
    """In each column, the lowest of these cells and those below it; or else the whole column."""
    capped = cells | BOTTOM << HEIGHT
    return capped ^ capped - BOTTOM


def columns_of(cells: int) -> list[str]:
    return [name for name, column in COLUMNS.items() if column & cells]


@dataclass(frozen=True)
class State:
    discs: tuple[int, ...] = (0, 0)
    last: int = 0  # the cell

    @property
    def taken(self) -> int:
        return sum(self.discs)

    @property
    def turn(self) -> Seat:
        return self.taken.bit_count() % 2

    @cached_property
    def lined_up(self) -> int:
        """The discs that have won, if any have."""
        discs = self.discs[1 - self.turn]
        if not completions(discs) & self.last:
            return 0
        return reduce(or_, (line for line in LINES if line & discs == line))

    def threats(self, seat: Seat) -> int:
        """The free cells that would give a seat four, whether or not a disc can reach them yet."""
        return completions(self.discs[seat]) & ~self.taken
