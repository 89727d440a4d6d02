"""From the chances of a game to the odds of the match, with the cube or without."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import TypeAlias

from games.core import Seat
from games.race.backgammon.chances import Chances
from games.race.backgammon.state import State

_Point: TypeAlias = tuple[float, float]  # the odds of the game, and those of the match

# How often a game to come is worth so many points.
_CUBELESS = {1: 0.74, 2: 0.26}
_DOUBLED_AT_ONCE = {2: 0.74, 4: 0.26}
_WITH_A_CUBE = {1: 0.38, 2: 0.45, 4: 0.17}
_PRIDE = 0.001  # a gammon is worth a little even where it changes nothing to the match


@cache
def match_odds(own: int, other: int, *, cube: bool, crawford: bool) -> float:
    """Between two games, for equal players who lack so many points.

    `crawford` says that nobody stood one point short before the game just ended.
    """
    if min(own, other) <= 0:
        return float(own <= 0)
    is_short = min(own, other) == 1
    stakes = _DOUBLED_AT_ONCE if is_short else _WITH_A_CUBE
    if not cube or (is_short and crawford):
        stakes = _CUBELESS
    return sum(
        share / 2 * match_odds(*lacking, cube=cube, crawford=not is_short)
        for points, share in stakes.items()
        for lacking in ((own - points, other), (own, other - points))
    )


@dataclass(frozen=True)
class Stakes:
    """A seat's odds of the match, by how the game in hand may end."""

    own: int  # the points that it lacks
    other: int
    has_cube: bool
    value: int

    @classmethod
    def of(cls, state: State, seat: Seat) -> "Stakes":
        own, other = (state.goal - state.points[each] for each in (seat, 1 - seat))
        return cls(own, other, state.has_cube, state.cube.value)

    @property
    def swing(self) -> float:
        """Between a plain win and a plain loss."""
        return self.after(self.value) - self.after(-self.value)

    def after(self, points: int) -> float:
        """Once it has won so many points, or lost them if negative."""
        own, other = self.own - max(0, points), self.other + min(0, points)
        return match_odds(own, other, cube=self.has_cube, crawford=min(self.own, self.other) > 1)

    def played_out(self, chances: Chances) -> float:
        """If nobody doubles again."""
        lost, won = self._ends(chances, self.value)
        proud = (2 * chances.win + chances.gammon - chances.gammoned + 1) / 4
        return (1 - _PRIDE) * (lost + chances.win * (won - lost)) + _PRIDE * proud

    def with_cube(
        self, chances: Chances, value: int, *, ours: bool, theirs: bool, life: float
    ) -> float:
        """Janowski's blend: the cube is never turned, or by a share `life` at the perfect moment.

        `ours` and `theirs` say who may turn it.
        """
        lost, won = self._ends(chances, value)
        corners = [(0, lost), *self._live(chances, value, ours=ours, theirs=theirs), (1, won)]
        live = next(
            low + (high - low) * (chances.win - start) / (end - start)
            for (start, low), (end, high) in pairwise(corners)
            if start < end >= chances.win
        )
        return life * live + (1 - life) * (lost + chances.win * (won - lost))

    def _ends(self, chances: Chances, value: int) -> tuple[float, float]:
        """The odds after a loss, and after a win, gammons included."""
        gammoned = chances.gammoned / max(1e-9, 1 - chances.win)
        gammon = chances.gammon / max(1e-9, chances.win)
        return (
            (1 - gammoned) * self.after(-value) + gammoned * self.after(-2 * value),
            (1 - gammon) * self.after(value) + gammon * self.after(2 * value),
        )

    def _live(self, chances: Chances, value: int, *, ours: bool, theirs: bool) -> list[_Point]:
        """Where it would drop, and where it would cash."""
        lost, won = self._ends(chances, value)
        low, high = (0.0, lost), (1.0, won)
        if theirs and self.other > value:
            taken = self._live(chances, 2 * value, ours=True, theirs=False)
            low = _reaching(self.after(-value), *taken)
        if ours and self.own > value:
            taken = self._live(chances, 2 * value, ours=False, theirs=True)
            high = _reaching(self.after(value), *taken)
        return [low, high]


def _reaching(odds: float, low: _Point, high: _Point) -> _Point:
    """The point of a line at which the match's odds are these."""
    share = (odds - low[1]) / (high[1] - low[1])
    return min(1, max(0, low[0] + share * (high[0] - low[0]))), odds
