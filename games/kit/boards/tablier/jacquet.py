"""How the dames move at jacquet and matador: both sides the same way round, postillon first."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from games.core import IllegalMove, Options
from games.kit.boards.tablier.board import TALON, Hop, Side, Tablier, all_home, all_off
from games.kit.boards.tablier.throw import Throw, Way, best


class Privilege(Enum):
    """Where a matador stands."""

    TO_CHOOSE = auto()
    FOUR_THREE = auto()
    DOUBLET = auto()


@dataclass(frozen=True, kw_only=True)
class State(Tablier):
    turns: int = 0  # finished so far
    earlier_throws: int = 0  # in those turns
    privilege: Privilege | None = None

    @staticmethod
    def across(fleche: int) -> int:
        return (fleche + 11) % 24 + 1

    def numbers(self, dice: tuple[int, ...]) -> tuple[int, ...]:
        fourfold = self.options["doublets"] == "toujours" or self.turns < 2
        return dice * 2 if dice[0] == dice[1] and fourfold else dice

    def throw(self, dice: tuple[int, ...]) -> "JacquetThrow":
        own, other = self.sides[self.turn], self.sides[1 - self.turn]
        return _throw(own, other, self.numbers(dice), self.options)


class JacquetThrow(Throw):
    def __init__(self, own: Side, enemy: Side, numbers: tuple[int, ...], options: Options) -> None:
        super().__init__(own, enemy, numbers)
        self._post = options.number("postillon")
        self._gathering = options["fin"] == "rentree"

    def hops(self, side: Side, die: int) -> Iterable[Hop]:
        found = super().hops(side, die)
        leader = postillon(side, self._post)
        return found if leader is None else [hop for hop in found if hop.origin == leader]

    def is_done(self, side: Side) -> bool:
        return all_home(side) if self._gathering else all_off(side)

    def objection(self, result: Side) -> IllegalMove | None:
        if postillon(result, self._post) and sum(result[TALON + 1 :]) > 1:
            return IllegalMove("tablier.postillon_first", post=self._post)
        return None

    def passed_over(self, result: Side) -> IllegalMove:
        if self.unplayable:
            return super().passed_over(result)
        return IllegalMove("tablier.ends_at_once")

    def _legal(self) -> list[Way]:
        return best(list(self._walk()), self._worth)


def postillon(side: Side, post: int) -> int | None:
    """Where the first dame stands, as long as it has not reached its post and alone may move."""
    if any(side[post:]):
        return None
    return next(fleche for fleche in reversed(range(post)) if side[fleche])


@lru_cache(maxsize=64)
def _throw(own: Side, other: Side, numbers: tuple[int, ...], options: Options) -> JacquetThrow:
    return JacquetThrow(own, State.turned(other), numbers, options)
