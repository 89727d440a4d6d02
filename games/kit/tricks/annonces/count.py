"""The count of one deal, and the scale by which its play scores."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, Self, TypeAlias, get_args

from games.core import Options, Seat
from games.kit.tricks.annonces.holdings import Verdict

Row: TypeAlias = Literal[
    "blanches", "point", "sequences", "sets", "repic", "leads", "tricks", "pic", "cards", "capot"
]
ROWS: tuple[Row, ...] = get_args(Row)

BLANCHES = 10
LEAD = 1
CARDS = 10  # in the classic count, for taking most tricks
CAPOT = 40


class Mark(NamedTuple):
    seat: Seat
    row: Row
    points: int


@dataclass(frozen=True)
class Count:
    """Every point of a deal, in the order of booking. Sides are the even seats and the odd ones."""

    number: int
    marks: tuple[Mark, ...] = ()
    verdicts: tuple[Verdict, ...] = ()

    def of(self, side: int, row: Row | None = None) -> int:
        return sum(
            mark.points for mark in self.marks if mark.seat % 2 == side and row in (None, mark.row)
        )

    @property
    def has_bonus(self) -> bool:
        return any(mark.row in ("pic", "repic") for mark in self.marks)


@dataclass(frozen=True)
class Scale:
    classic: bool
    threshold: int  # what must be reached against nothing, for pic or repic
    pic: int
    repic: int

    @classmethod
    def of(cls, options: Options) -> Self:
        bonuses = (20, 40, 70) if options.get("pic") == "20" else (30, 30, 60)
        return cls(options["compte"] == "classique", *bonuses)

    def trick(self, *, led: bool, last: bool) -> int:
        """What a trick brings the side that takes it, and that may have `led` it."""
        if self.classic:
            return (not led) + last
        return 10 if last else 1

    def ending(self, taken: int, tricks: int) -> tuple[Row, int] | None:
        """What a side scores at the end, for having taken so many of the tricks."""
        if taken == tricks:
            return "capot", CAPOT
        return ("cards", CARDS) if self.classic and 2 * taken > tricks else None
