"""Dots, sides and squares. Sides and squares are numbered, and a set of sides is a bit mask."""

from functools import cache

from games.kit.boards.cells import Cell, cells


class Lattice:
    """So many squares each way. A square bears the name of its top-left dot."""

    def __init__(self, size: int) -> None:
        self.squares = cells(size, size)
        self.ends = [
            (dot, other)
            for dot in cells(size + 1, size + 1)
            for other in (Cell(dot.column + 1, dot.row), Cell(dot.column, dot.row + 1))
            if max(other) <= size
        ]
        self.names = [f"{dot}-{other}" for dot, other in self.ends]
        self.by_name = {name: side for side, name in enumerate(self.names)}
        # A square's sides are listed as: top, left, right, bottom.
        self.sides = [
            tuple(
                self.by_name[f"{Cell(x + a, y + b)}-{Cell(x + c, y + d)}"]
                for a, b, c, d in ((0, 0, 1, 0), (0, 0, 0, 1), (1, 0, 1, 1), (0, 1, 1, 1))
            )
            for x, y in self.squares
        ]
        self.masks = [sum(1 << side for side in sides) for sides in self.sides]
        self.beside = [
            tuple(square for square, sides in enumerate(self.sides) if side in sides)
            for side in range(len(self.ends))
        ]

    def free(self, drawn: int) -> list[int]:
        return [side for side in range(len(self.ends)) if not drawn >> side & 1]

    def missing(self, drawn: int, square: int) -> list[int]:
        return [side for side in self.sides[square] if not drawn >> side & 1]

    def gaps(self, drawn: int) -> list[int]:
        """How many sides each square lacks."""
        return [(mask & ~drawn).bit_count() for mask in self.masks]

    def closed_by(self, drawn: int, side: int) -> list[int]:
        """The squares that a free side would close."""
        return [square for square in self.beside[side] if self.masks[square] & ~drawn == 1 << side]

    def closed(self, drawn: int) -> int:
        return self.gaps(drawn).count(0)

    def safe(self, drawn: int) -> list[int]:
        """The free sides that give no square away."""
        gaps = self.gaps(drawn)
        return [side for side in self.free(drawn) if all(gaps[n] > 2 for n in self.beside[side])]

    def across(self, square: int, side: int) -> int | None:
        return next((other for other in self.beside[side] if other != square), None)

    def chain(self, drawn: int, square: int) -> list[int]:
        """The sides that close a square and then, one by one, those that it leads into."""
        sides: list[int] = []
        at: int | None = square
        while at is not None and len(missing := self.missing(drawn, at)) == 1:
            sides += missing
            drawn |= 1 << missing[0]
            at = self.across(at, missing[0])
        return sides


@cache
def lattice(size: int) -> Lattice:
    return Lattice(size)
