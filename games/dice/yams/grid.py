"""The three grids, and what dice score in their boxes."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from games.core import Text
from games.kit.dice.faces import Dice

FACES = ("1", "2", "3", "4", "5", "6")


@dataclass(frozen=True)
class Layout:
    boxes: tuple[str, ...]
    bonus: int = 0
    bonus_from: int = 0
    modern: bool = False


_LOWER = ("full", "sequence", "plus", "moins", "yams")
_MODERN = ("brelan", "carre", "full", "petite", "grande", "yams", "chance")
LAYOUTS = {
    "livret": Layout((*FACES, *_LOWER), bonus=30, bonus_from=60),
    "courte": Layout(_LOWER),
    "moderne": Layout((*FACES, *_MODERN), bonus=35, bonus_from=63, modern=True),
}


def box_name(box: str, *, short: bool = False) -> Text:
    return Text(f"yams.box_{box}" + (".short" if short and box in ("petite", "grande") else ""))


@dataclass(frozen=True)
class Grid:
    layout: Layout
    filled: Mapping[str, int] = field(default_factory=dict)  # in the order of filling

    @property
    def free(self) -> list[str]:
        return [box for box in self.layout.boxes if box not in self.filled]

    @property
    def upper(self) -> int:
        return sum(self.filled.get(box, 0) for box in FACES)

    @property
    def bonus(self) -> int:
        return self.layout.bonus if self.upper >= self.layout.bonus_from else 0

    @property
    def total(self) -> int:
        return sum(self.filled.values()) + self.bonus

    def fill(self, box: str, dice: Dice) -> "Grid":
        return Grid(self.layout, {**self.filled, box: self.worth(box, dice)})

    def offers(self, dice: Dice, *, forced: bool) -> dict[str, int]:
        """The boxes that may be filled, top first. If `forced`, a zero is the last resort."""
        worths = {box: self.worth(box, dice) for box in self.free}
        scoring = {box: worth for box, worth in worths.items() if worth}
        return scoring if forced and scoring else worths

    def worth(self, box: str, dice: Dice) -> int:
        if box in FACES:
            return int(box) * dice.count(int(box))
        total, modern = sum(dice), self.layout.modern
        match box:
            case "plus":
                return total if total > self.filled.get("moins", 0) else 0
            case "moins":
                return total if total < self.filled.get("plus", 31) else 0
            case "full":
                return (25 if modern else 20) * self._is_full(dice)
            case "sequence":
                return 30 * _has_run(dice, 5)
            case "petite":
                return 30 * _has_run(dice, 4)
            case "grande":
                return 40 * _has_run(dice, 5)
            case "brelan":
                return total * (dice.count(dice[2]) >= 3)
            case "carre":
                return total * (dice.count(dice[2]) >= 4)
            case "yams":
                return (50 if modern else 40) * (dice[0] == dice[4])
        return total

    def _is_full(self, dice: Dice) -> bool:
        if dice[0] == dice[4]:
            return not self.layout.modern and not {"yams", str(dice[0])} & set(self.free)
        return _counts(dice) == (2, 3)


@cache
def _counts(dice: Dice) -> tuple[int, ...]:
    return tuple(sorted(Counter(dice).values()))


@cache
def _has_run(dice: Dice, length: int) -> bool:
    return any(set(range(low, low + length)) <= set(dice) for low in range(1, 8 - length))
