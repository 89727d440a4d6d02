"""A search over the few points where most is at stake.

A window is five points in a row, free of enemy marks: it is judged by how many it already holds.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, TypeAlias

from games.board.cinq_croix.grid import Grid, bits, fives, line_starts
from games.board.cinq_croix.state import State
from games.core import Chance
from games.kit.boards.cells import Cell
from games.robots import Effort, Robot, Values, unweighed
from games.robots.alphabeta import WIN, Limits, Tree, search

Position: TypeAlias = tuple[int, int]  # the mover's marks, and the other's

LEVELS = {
    1: Limits(1, 20, blur=150),
    2: Limits(2, 3000, blur=6),
    3: Limits(12, 12_000, selective=True),
}
_WIDTH = 8
_LINE = 1000
_MOVERS = (0, 2, 12, 70, 600)  # a window's worth, by the marks in it
_WAITERS = (0, 2, 9, 45, 220)
_URGENCY = (1, 3, 14, 70, 900)


class CinqCroixRobot(Robot[State]):
    def weigh(self, view: State, effort: Effort, chance: Chance) -> Values[Any]:
        if not any(view.marks):
            middle = view.grid.size // 2 - 1
            return unweighed(Cell(*(middle + step for step in chance.numbers("opening", [2, 2]))))
        position = view.marks[view.turn], view.marks[1 - view.turn]
        kind = _Forcing if effort.level == 3 and view.first_line_wins else _Lines
        tree = kind(view.grid, first_line_wins=view.first_line_wins)
        priced = effort.to_price(bits(view.grid.everything - sum(position)), tree.name)
        return search(tree, position, LEVELS[effort.level], effort, chance, priced=priced)


class _Lines(Tree[Position, int]):
    ranks_quiet_moves = True

    def __init__(self, grid: Grid, *, first_line_wins: bool) -> None:
        self._grid = grid
        self._first_line_wins = first_line_wins
        # The search asks several things of each position in a row.
        self._windows = lru_cache(8)(lambda own, enemy: tuple(self._count(own, enemy)))

    def moves(self, position: Position) -> Sequence[int]:
        mine, theirs = position
        free = self._grid.everything - mine - theirs
        windows = [*self._windows(mine, theirs), *self._windows(theirs, mine)]
        heat: dict[int, int] = defaultdict(int)
        for held in range(4, -1, -1):
            for step, by_count in windows:
                for start in bits(by_count[held]):
                    for bit in range(start, start + 5 * step, step):
                        if free >> bit & 1:
                            heat[bit] += _URGENCY[held]
                if held == 4 and heat and self._first_line_wins:
                    return list(heat)[:1]  # win, or else block
            if held <= 2 and len(heat) >= _WIDTH:
                break
        return sorted(heat, key=heat.__getitem__, reverse=True)[:_WIDTH] or list(bits(free))[:1]

    def after(self, position: Position, move: int) -> Position:
        return position[1], position[0] | 1 << move

    def result(self, position: Position) -> int | None:
        return -WIN if self._first_line_wins and self._grid.score(position[1]) else None

    def name(self, move: int) -> str:
        return str(self._grid.cell(move))

    def stuck(self, position: Position) -> int:
        return self.estimate(position)

    def estimate(self, position: Position) -> int:
        mine, theirs = position
        return self._worth(mine, theirs, _MOVERS) - self._worth(theirs, mine, _WAITERS)

    def _worth(self, own: int, enemy: int, weights: Sequence[int]) -> int:
        return _LINE * self._grid.score(own) + sum(
            weight * starts.bit_count()
            for _, by_count in self._windows(own, enemy)
            for weight, starts in zip(weights, by_count, strict=True)
        )

    def _count(self, own: int, enemy: int) -> Iterator[tuple[int, tuple[int, ...]]]:
        """For each direction, where the windows start that hold 0 to 4 marks."""
        for step in self._grid.steps:
            starts = fives(self._grid.everything - enemy, step)
            if lines := line_starts(own, step):
                # A window that shares two marks with a line would add nothing to the score.
                for shift in range(7):
                    starts &= ~(lines << 3 * step >> shift * step)
            # Add up five shifted copies of the marks, one binary digit to a mask.
            ones = twos = fours = 0
            for shift in range(0, 5 * step, step):
                carry = ones & own >> shift
                ones ^= own >> shift
                fours |= twos & carry
                twos ^= carry
            odd, even = starts & ones & ~fours, starts & ~ones
            yield step, (even & ~twos & ~fours, odd & ~twos, even & twos, odd & twos, even & fours)


class _Forcing(_Lines):
    """Where the first line wins, fours are followed past the depth: each has but one answer."""

    def must_answer(self, position: Position) -> bool:
        mine, theirs = position
        return any(
            by_count[4]
            for _, by_count in (*self._windows(mine, theirs), *self._windows(theirs, mine))
        )

    def loud_moves(self, position: Position) -> Sequence[int]:
        """The points that make two fours at once."""
        mine, theirs = position
        once = twice = 0
        for step, by_count in self._windows(mine, theirs):
            for shift in range(0, 5 * step, step):
                twice |= once & by_count[3] << shift
                once |= by_count[3] << shift
        return list(bits(twice & ~mine))
