"""A game of loto. Cartons are public and each number is drawn afresh, so nothing is hidden."""

from dataclasses import dataclass
from functools import cached_property

from games.board.loto.cartons import Carton, Row
from games.core import Options, Seat


@dataclass(frozen=True)
class State:
    options: Options
    cartons: tuple[tuple[Carton, ...], ...]
    won: tuple[int, ...]  # jetons, which are only a score here
    pot: int
    caller: Seat = 0
    drawn: tuple[int, ...] = ()
    fresh: int = 0  # how many of those the last call drew
    winners: tuple[Seat, ...] = ()

    @cached_property
    def out(self) -> frozenset[int]:
        return frozenset(self.drawn)

    @property
    def last_call(self) -> tuple[int, ...]:
        return self.drawn[len(self.drawn) - self.fresh :]

    def rows(self, seat: Seat) -> list[Row]:
        return [row for carton in self.cartons[seat] for row in carton]

    def missing(self, row: Row) -> list[int]:
        return [number for number in row if number not in self.out]

    def unmarked(self, seat: Seat) -> int:
        return sum(len(self.missing(row)) for row in self.rows(seat))

    def to_go(self, seat: Seat) -> int:
        """How many more of its numbers this seat needs to win."""
        gaps = [sum(len(self.missing(row)) for row in carton) for carton in self.cartons[seat]]
        return sum(gaps) if self.options["fin"] == "tous" else min(gaps)

    def awaited(self, seat: Seat) -> list[int]:
        """The numbers that would each make a quine, a full row, for this seat."""
        gaps = map(self.missing, self.rows(seat))
        return sorted({gap[0] for gap in gaps if len(gap) == 1})


@dataclass(frozen=True)
class View:
    state: State
    seat: Seat | None
