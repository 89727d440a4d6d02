"""Ships, and where they may lie."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations, count
from typing import TypeAlias

from games.core import Chance, IllegalMove, Text, joined
from games.kit.boards.cells import Cell, cells

Ship: TypeAlias = tuple[Cell, ...]
Fleet: TypeAlias = tuple[Ship, ...]


@dataclass(frozen=True)
class Navy:
    """A grid, and the lengths of the ships that it hides, longest first."""

    columns: int
    rows: int
    lengths: tuple[int, ...]
    modern: bool = False

    @cached_property
    def corners(self) -> frozenset[Cell]:
        """The cells that take neither ship nor shot."""
        ends = (Cell(x, y) for x in (0, self.columns - 1) for y in (0, self.rows - 1))
        return frozenset(() if self.modern else ends)

    @cached_property
    def sea(self) -> frozenset[Cell]:
        return frozenset(cells(self.columns, self.rows)) - self.corners

    @property
    def last(self) -> Cell:
        return Cell(self.columns - 1, self.rows - 1)

    def check_on_grid(self, cell: Cell) -> None:
        if cell in self.corners:
            raise IllegalMove("bataille-navale.corner", cell=named(cell))
        if cell not in self.sea:
            raise IllegalMove("bataille-navale.off_grid", cell=named(cell), last=named(self.last))

    def kind(self, ship: Ship) -> Text:
        """What a ship is called. The two modern ships of three cells cannot be told apart."""
        if self.lengths[0] == 1:
            return Text("bataille-navale.ship")
        key = "bataille-navale.modern_kind" if self.modern else "bataille-navale.kind"
        return Text(key, length=len(ship))


NAVIES = {
    "normale": Navy(8, 9, (3, 3, 2, 2, 2, 1, 1, 1, 1)),
    "livret": Navy(8, 9, (1,) * 9),
    "moderne": Navy(10, 10, (5, 4, 3, 3, 2), modern=True),
}


def named(cell: Cell) -> str:
    return str(cell).upper()


def spelt(*ships: Ship) -> str:
    return " ".join("-".join(map(named, sorted({ship[0], ship[-1]}))) for ship in ships)


def in_order(ships: Sequence[Ship]) -> Fleet:
    return tuple(sorted(ships, key=lambda ship: (-len(ship), ship)))


def between(one: Cell, other: Cell) -> Ship:
    first, last = sorted((one, other))
    if first.column != last.column and first.row != last.row:
        raise IllegalMove("bataille-navale.ships_lie_straight", ship=spelt((first, last)))
    return tuple(
        Cell(column, row)
        for column in range(first.column, last.column + 1)
        for row in range(first.row, last.row + 1)
    )


@cache
def berth(ship: Ship) -> frozenset[Cell]:
    """A ship's cells and all that touch them."""
    steps = (-1, 0, 1)
    return frozenset(Cell(x + dx, y + dy) for x, y in ship for dx in steps for dy in steps)


@cache
def places(navy: Navy, length: int) -> tuple[Ship, ...]:
    """Everywhere that a ship may lie on an empty grid."""
    ships = {
        tuple(Cell(x + step * dx, y + step * dy) for step in range(length))
        for x, y in navy.sea
        for dx, dy in ((1, 0), (0, 1))
    }
    return tuple(sorted(ship for ship in ships if navy.sea.issuperset(ship)))


def check(navy: Navy, fleet: Fleet) -> None:
    for ship in fleet:
        navy.check_on_grid(ship[0])
        navy.check_on_grid(ship[-1])
    lengths = tuple(map(len, fleet))
    if lengths != navy.lengths:
        raise IllegalMove(
            "bataille-navale.wrong_ships", wanted=census(navy.lengths), given=census(lengths)
        )
    for one, other in combinations(fleet, 2):
        if not berth(one).isdisjoint(other):
            raise IllegalMove("bataille-navale.ships_touch", one=spelt(one), other=spelt(other))


def census(lengths: Sequence[int]) -> Text:
    """So many ships of each length."""
    groups = (
        Text("bataille-navale.group", count=lengths.count(length), length=length)
        for length in dict.fromkeys(lengths)
    )
    return Text("bataille-navale.groups", groups=joined(", ", groups), count=len(lengths))


def random_fleet(navy: Navy, chance: Chance, label: str) -> Fleet:
    for attempt in count():
        ships: list[Ship] = []
        taken: set[Cell] = set()
        for length in navy.lengths:
            free = [ship for ship in places(navy, length) if taken.isdisjoint(ship)]
            if not free:
                break
            ships.append(chance.pick(f"{label}/{attempt}/{len(ships)}", free))
            taken |= berth(ships[-1])
        else:
            break
    return in_order(ships)
