"""What a robot makes of one decision: a value for each move that it weighed.

The move with the highest value plus leaning is played, and advice and reviews read the same values.
So a robot returns what its search or its rule of thumb computed, with the `Unit` that says what
that is, and `unweighed` for an only move or a whim. `Match.values_task` gives them for any match.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from enum import Enum
from math import inf
from operator import itemgetter
from types import MappingProxyType
from typing import Generic, NamedTuple, TypeVar

from games.core.chance import Chance

M = TypeVar("M")


class Unit(Enum):
    """What a value means. Higher is always better for the seat, within one decision only."""

    NONE = "none"
    """Nothing was weighed, and every value is 0: an only move, a whim, or a fixed habit."""
    RANK = "rank"
    """The score of a rule of thumb. The order tells something, and the gaps do not."""
    ESTIMATE = "estimate"
    """The robot's own measure, which its module describes. A wider gap is a worse mistake."""
    POINTS = "points"
    """What the game counts (points, tricks, squares, jetons), on average where there is luck."""
    ODDS = "odds"
    """A probability, from 0 to 1."""


class Values(NamedTuple, Generic[M]):
    """A move that is not in `by_move` was not weighed, which says nothing against it."""

    by_move: Mapping[M, float]
    """Of equals, the first is played."""
    unit: Unit
    at_most: Collection[M] = ()
    """The moves whose value is only an upper bound: the search left them once they were beaten.

    The chosen move is never among them, nor is one that `Effort.priced` names.
    """
    leanings: Mapping[M, float] = MappingProxyType({})
    """Added to the values for playing, and no part of the judgement: a bluff, a slip, a doubt."""
    name: Callable[[M], str] = str
    """Makes a canonical move of the robot's own form of it. Playing needs only one spelt out."""
    lines: Mapping[M, Sequence[str]] = MappingProxyType({})
    """What a search expects to follow its choice and each priced move, as `Match.play` reads it."""
    by_engine: bool = False
    """Whether they are the host's engine's, which can be trusted with a finer judgement."""

    @property
    def choice(self) -> M:
        values, leanings = self.by_move, self.leanings
        if leanings:
            return max(values, key=lambda move: values[move] + leanings.get(move, 0))
        return max(values.items(), key=itemgetter(1))[0]

    @property
    def move(self) -> str:
        """The canonical move that the robot plays."""
        return self.name(self.choice)

    def named(self, name: Callable[[M], str]) -> "Values[M]":
        return self._replace(name=name)

    def swayed_to(self, move: M) -> "Values[M]":
        """The same judgement, with this move played whatever it is worth."""
        return self._replace(leanings={move: inf})

    def ties_drawn(self, chance: Chance, label: str) -> "Values[M]":
        """The same values, with one of the best put first by lot."""
        best = max(self.by_move.values())
        drawn = chance.pick(label, [move for move, value in self.by_move.items() if value == best])
        return self._replace(by_move={drawn: best, **self.by_move})

    def spelt(self) -> "Values[str]":
        """With canonical moves as keys: plain data, which can be pickled."""
        names = {move: self.name(move) for move in self.by_move}
        return Values(
            {names[move]: float(value) for move, value in self.by_move.items()},
            self.unit,
            frozenset(names[move] for move in self.at_most),
            {names[move]: leaning for move, leaning in self.leanings.items() if leaning},
            lines={names[move]: tuple(line) for move, line in self.lines.items()},
            by_engine=self.by_engine,
        )


def unweighed(move: M) -> Values[M]:
    """A move that is played with no other considered."""
    return Values({move: 0}, Unit.NONE)
