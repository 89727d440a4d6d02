"""Marks as bit masks, and the lines that they make."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from games.kit.boards.cells import Cell, cells


@dataclass(frozen=True)
class Grid:
    """Points are numbered down each column. A spare bit ends it, so that no run wraps around."""

    size: int

    @cached_property
    def steps(self) -> tuple[int, ...]:
        """Down, then the three ways to the right: lines are counted from their left or top end."""
        return 1, self.size, self.size + 1, self.size + 2

    @cached_property
    def everything(self) -> int:
        return self.mask(cells(self.size, self.size))

    def mask(self, points: Iterable[Cell]) -> int:
        return sum(1 << column * (self.size + 1) + row for column, row in points)

    def cell(self, bit: int) -> Cell:
        return Cell(*divmod(bit, self.size + 1))

    def score(self, marks: int) -> int:
        return sum(line_starts(marks, step).bit_count() for step in self.steps)

    def lines(self, marks: int) -> list[tuple[Cell, Cell]]:
        return [
            (self.cell(start), self.cell(start + 4 * step))
            for step in self.steps
            for start in bits(line_starts(marks, step))
        ]


def fives(marks: int, step: int) -> int:
    """The points from which five marks follow one another."""
    pairs = marks & marks >> step
    return pairs & pairs >> 2 * step & marks >> 4 * step


def line_starts(marks: int, step: int) -> int:
    """Each run's first line starts at its first mark, and the next where that one ends."""
    five, starts = fives(marks, step), 0
    found = five & ~(marks << step)
    while found:
        starts |= found
        found = found << 4 * step & five
    return starts


def bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
