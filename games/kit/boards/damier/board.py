"""The fifty dark squares, and the pieces on them as sets of bits.

One bit is left out after every two rows. Each diagonal step is then a shift by 5 or by 6, and a
step off the side of the board lands on a bit that is no square.
"""

from collections.abc import Iterable
from typing import NamedTuple

WHITE, BLACK = 0, 1
SQUARES = range(1, 51)
BIT = {square: 1 << (square + (square - 1) // 10) for square in SQUARES}
SQUARE = {bit: square for square, bit in BIT.items()}


def bits(squares: Iterable[int]) -> int:
    return sum(BIT[square] for square in squares)


def squares(mask: int) -> list[int]:
    found = []
    while mask:
        lowest = mask & -mask
        found.append(SQUARE[lowest])
        mask ^= lowest
    return found


def place(square: int) -> tuple[int, int]:
    """Column and row, from the top left as White sees the board."""
    row, index = divmod(square - 1, 5)
    return 2 * index + 1 - row % 2, row


def _ray(square: int, shift: int) -> tuple[int, ...]:
    bit = BIT[square] << shift if shift > 0 else BIT[square] >> -shift
    return (SQUARE[bit], *_ray(SQUARE[bit], shift)) if bit in SQUARE else ()


ALL = bits(SQUARES)
ROWS = tuple(bits(range(first, first + 5)) for first in SQUARES[::5])
FAR_ROW = (ROWS[0], ROWS[9])  # by side
RAYS = {
    square: tuple(ray for shift in (-6, -5, 5, 6) if (ray := _ray(square, shift)))
    for square in SQUARES
}
"""The diagonals that leave each square, nearest square first."""


def neighbours(mask: int) -> int:
    return (mask << 5 | mask << 6 | mask >> 5 | mask >> 6) & ALL


def between(origin: int, target: int) -> tuple[int, ...] | None:
    """The squares that part two others; None unless those share a diagonal."""
    return next((ray[: ray.index(target)] for ray in RAYS[origin] if target in ray), None)


class Board(NamedTuple):
    """`dames` are the crowned pieces of both colours, and `side` is the one to move."""

    white: int
    black: int
    dames: int = 0
    side: int = WHITE

    @property
    def own(self) -> int:
        return self.black if self.side else self.white

    @property
    def enemy(self) -> int:
        return self.white if self.side else self.black

    def pieces(self, side: int) -> int:
        return self.black if side else self.white


def lined_up(rows: int) -> Board:
    """The opening position, with so many rows a side."""
    return Board(sum(ROWS[-rows:]), sum(ROWS[:rows]))
