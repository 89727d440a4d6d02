"""Which dice to keep: the exact expectation of every choice, over the throws that are left."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from math import fsum
from typing import Any, TypeVar

from games.core import Chance
from games.kit.dice.faces import Dice, in_order, parts, throws
from games.kit.dice.rethrows import rethrow, take_up
from games.kit.dice.three_dice import STOP, Holding
from games.kit.dice.throwing import THROW
from games.robots import Effort, Robot, Values, unweighed

S = TypeVar("S", bound=Holding)

DIGITS = 9


class Keeper:
    """Plays a hand of `size` dice for the greatest mean `worth(dice, throws left unused)`.

    A rethrow takes at most `most` dice. Results are remembered for as long as the keeper lives.
    """

    def __init__(
        self, worth: Callable[[Dice, int], float], size: int = 3, most: int | None = None
    ) -> None:
        self._worth, self._size = worth, size
        self._fewest_kept = size - (most or size)
        self._means: dict[tuple[Dice, int], float] = {}
        self._values: dict[tuple[Dice, int], float] = {}

    def values(self, dice: Dice, left: int) -> dict[Dice, float]:
        """What each handful is worth keeping, with so many rethrows left: the largest first."""
        # Rounded, lest the last bit of a sum make it rethrow for nothing.
        return {kept: round(self.keeping(kept, left), DIGITS) for kept in self._choices(dice, left)}

    def keep(self, dice: Dice, left: int) -> Dice:
        """The best dice to keep: all of them to stop."""
        values = self.values(dice, left)
        return max(values, key=values.__getitem__)

    def mean(self, limit: int) -> float:
        """What a hand of at most `limit` throws is worth, before the first."""
        return self.keeping((), limit)

    def endings(self, limit: int) -> dict[tuple[Dice, int], float]:
        """How such a hand ends: the chance of each final dice and number of throws."""
        ended: dict[tuple[Dice, int], float] = defaultdict(float)
        going: dict[Dice, float] = {(): 1}
        for made in range(1, limit + 1):
            before, going = going, defaultdict(float)
            for kept, share in before.items():
                for dice, odds in _rethrows(kept, self._size):
                    if (choice := self.keep(dice, limit - made)) == dice:
                        ended[dice, made] += share * odds
                    else:
                        going[choice] += share * odds
        return dict(ended)

    def _choices(self, dice: Dice, left: int) -> list[Dice]:
        handfuls = reversed(parts(dice)) if left else (dice,)
        return [kept for kept in handfuls if len(kept) >= self._fewest_kept]

    def _value(self, dice: Dice, left: int) -> float:
        if (dice, left) not in self._values:
            means = (self.keeping(kept, left) for kept in self._choices(dice, left))
            self._values[dice, left] = max(means)
        return self._values[dice, left]

    def keeping(self, kept: Dice, left: int) -> float:
        """What it is worth to keep these dice and throw the rest, with so many rethrows left."""
        if (kept, left) not in self._means:
            self._means[kept, left] = (
                self._worth(kept, left)
                if len(kept) == self._size
                else fsum(
                    p * self._value(dice, left - 1) for dice, p in _rethrows(kept, self._size)
                )
            )
        return self._means[kept, left]


class ThreeDiceRobot(Robot[S]):
    @abstractmethod
    def keeps(self, state: S, level: int) -> Values[Dice]:
        """The dice that it may keep: all three to stop."""

    def weigh(self, view: S, effort: Effort, chance: Chance) -> Values[Any]:
        if not view.hand.left:
            return unweighed(THROW)

        def move(kept: Dice) -> str:
            thrown = take_up(view.hand.dice, kept)
            return rethrow(thrown) if thrown else STOP

        return self.keeps(view, effort.level).named(move)


@cache
def _rethrows(kept: Dice, size: int) -> tuple[tuple[Dice, float], ...]:
    return tuple((in_order(kept + new), odds) for new, odds in throws(size - len(kept)))
