"""Level 1 takes what it is given, 2 gives as little as it can, 3 plays the ending out."""

from collections.abc import Sequence
from contextlib import suppress

from games.board.carres.lattice import Lattice
from games.board.carres.state import State
from games.core import Chance
from games.robots import Effort, Robot, Unit, Values, unweighed
from games.robots.budget import Budget, Spent

POSITIONS = 80_000
_SAFE_SIDES = 16  # with more than these left, the ending is too far to be searched


class CarresRobot(Robot[State]):
    def weigh(self, view: State, effort: Effort, chance: Chance) -> Values[int]:
        return _sides(view, effort, chance).named(view.lattice.names.__getitem__)


def _sides(state: State, effort: Effort, chance: Chance) -> Values[int]:
    lattice, drawn = state.lattice, state.drawn
    free, safe = chance.shuffled("sides", lattice.free(drawn)), lattice.safe(drawn)
    if effort.level == 3 and len(safe) <= _SAFE_SIDES:
        with suppress(Spent):
            ending = Ending(lattice, state.players, effort.scaled(POSITIONS))
            tried = ending.tried(drawn, effort.to_price(free, lattice.names.__getitem__))
            squares = {side: shares[0] for shares, side in sorted(tried, reverse=True)}
            return Values(squares, Unit.POINTS)
    closing = [side for side in free if lattice.closed_by(drawn, side)]
    if effort.level == 1 and not closing and not (safe and chance.below("notices", 4)):
        return unweighed(free[0])
    if closing or safe:
        # Taking a square beats a safe side, which beats one that gives a square away.
        scores = dict.fromkeys(free, -1) | dict.fromkeys(safe, 0) | dict.fromkeys(closing, 1)
        return Values(scores, Unit.RANK)
    return Values({side: -_gift(lattice, drawn, side) for side in free}, Unit.ESTIMATE)


def _gift(lattice: Lattice, drawn: int, side: int) -> int:
    """How many squares the next player could take in a row after this side."""
    drawn |= 1 << side
    for square in lattice.beside[side]:
        drawn |= sum(1 << taken for taken in lattice.chain(drawn, square))
    return lattice.closed(drawn)


class Ending:
    """Everyone takes the most that they can. With three or four, alpha-beta would not apply.

    Squares are never given up while a safe side is left; from there on it is exact for two.
    """

    def __init__(self, lattice: Lattice, players: int, positions: int = POSITIONS) -> None:
        self._lattice, self._budget = lattice, Budget(positions)
        everything = (1 << len(lattice.ends)) - 1
        self._known: dict[int, tuple[tuple[int, ...], int]] = {everything: ((0,) * players, -1)}

    def best(self, drawn: int) -> tuple[tuple[int, ...], int]:
        """The squares still to go to each player, the mover first, and the side to draw."""
        if drawn not in self._known:
            self._known[drawn] = max(self.tried(drawn))
        return self._known[drawn]

    def tried(self, drawn: int, also: Sequence[int] = ()) -> list[tuple[tuple[int, ...], int]]:
        """The same for each side that is worth trying."""
        self._budget.spend()
        gaps = self._lattice.gaps(drawn)
        sides = self._captures(drawn, gaps) or self._openings(drawn, gaps)
        return [(self._shares(drawn, side), side) for side in (*sides, *also)]

    def _shares(self, drawn: int, side: int) -> tuple[int, ...]:
        closed = len(self._lattice.closed_by(drawn, side))
        shares = self.best(drawn | 1 << side)[0]
        return (shares[0] + closed, *shares[1:]) if closed else (shares[-1], *shares[:-1])

    def _captures(self, drawn: int, gaps: list[int]) -> list[int]:
        """Only the last two squares of a chain, or four of a loop, are worth declining."""
        lattice, sides = self._lattice, []
        for square in (square for square, gap in enumerate(gaps) if gap == 1):
            chain = lattice.chain(drawn, square)
            closes_two = all(gaps[other] <= 2 for other in lattice.beside[chain[-1]])
            closed_end = closes_two and len(lattice.beside[chain[-1]]) == 2
            if len(chain) != 2 + closed_end:
                return chain[:1]
            sides += chain[:2]
        return sides

    def _openings(self, drawn: int, gaps: list[int]) -> list[int]:
        """The safe sides; failing those, one side of each chain."""
        lattice = self._lattice
        free = lattice.free(drawn)
        narrow = {side: [n for n in lattice.beside[side] if gaps[n] == 2] for side in free}
        if safe := [side for side in free if not narrow[side]]:
            return safe
        sides, seen = [], set()
        # A chain of two is opened in its middle, so that it cannot be declined.
        for side in sorted(free, key=lambda side: -len(narrow[side])):
            if side not in seen:
                sides.append(side)
                for square in narrow[side]:
                    seen.update(lattice.chain(drawn | 1 << side, square))
        return sides
