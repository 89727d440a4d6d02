"""The order of the 56 hands, and what each is worth in jetons."""

from dataclasses import dataclass
from functools import cached_property

from games.core import Text
from games.kit.dice.faces import Dice, hands, throws

BEST, ACES, NENETTE = hands("421 111 221")  # the nénette is the lowest hand of all
NENETTE_EXTRA = 2
_RUNS = hands("654 543 432 321")


def kind(dice: Dice) -> str:
    if dice == BEST:
        return "best"
    if dice[1] == 1:
        return "aces" if dice == ACES else "two_aces"
    if dice[0] == dice[2]:
        return "zanzi"
    return "run" if dice in _RUNS else "other"


@dataclass(frozen=True)
class Scale:
    modern: bool  # three alike are worth their face

    def value(self, dice: Dice) -> int:
        zanzi = dice[2] if self.modern else 3
        values = {"best": 10, "aces": 7, "two_aces": dice[2], "zanzi": zanzi, "run": 2, "other": 1}
        return values[kind(dice)]

    def rank(self, dice: Dice) -> int:
        """From 0 for the nénette to 55 for 4-2-1."""
        return self._ranks[dice]

    def worth(self, dice: Dice) -> Text:
        name = "nenette" if dice == NENETTE else kind(dice)
        return Text("421.worth", kind=name, jetons=Text("dice.jetons", count=self.value(dice)))

    @cached_property
    def _ranks(self) -> dict[Dice, int]:
        def merit(dice: Dice) -> tuple[int, int, Dice]:
            tier = ("other", "run", "zanzi", "two_aces", "aces", "best").index(kind(dice))
            return self.value(dice) if self.modern else 0, tier, dice[::-1]

        return {dice: rank for rank, dice in enumerate(sorted(dict(throws(3)), key=merit))}


SCALES = {"livret": Scale(modern=False), "moderne": Scale(modern=True)}
