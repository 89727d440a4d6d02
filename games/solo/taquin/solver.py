"""Solving as a person would: the top row, the left column, and so on down to the last 3×3.

Each stage is solved in the fewest moves and leaves the earlier ones alone. So the route is not
the shortest, except on a 3×3, but hints that are followed always reach the goal. A stage has at
most 181,440 positions, which bounds the search.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from heapq import heappop, heappush

from games.kit.puzzles import KEPT_HINTS
from games.solo.taquin.tray import GAP, Tray


@dataclass(frozen=True)
class Hint:
    pion: int
    placing: tuple[int, ...]  # the pions of the present stage
    moves: int  # until they are in place


@lru_cache(maxsize=KEPT_HINTS)
def hint(tray: Tray) -> Hint:
    """The pion to push in an unsolved tray: the furthest, while the route goes straight on."""
    placing, gaps = stage_route(tray)
    straight = 1
    while straight + 1 < len(gaps) and gaps[straight + 1] - gaps[straight] == gaps[1] - gaps[0]:
        straight += 1
    return Hint(tray.cells[gaps[straight]], placing, len(gaps) - 1)


def stage_route(tray: Tray) -> tuple[tuple[int, ...], list[int]]:
    """The first stage left to do, and the cells that the gap goes through to do it."""
    locked: set[int] = set()
    for pions in _stages(tray.size):
        if any(tray.cells[pion - 1] != pion for pion in pions):
            return pions, _shortest(tray, pions, locked)
        locked |= {pion - 1 for pion in pions}
    raise ValueError("the tray is solved")


def settled(tray: Tray) -> list[int]:
    """The pions of the stages that an unsolved tray has behind it."""
    stages = _stages(tray.size)
    return [pion for stage in stages[: stages.index(hint(tray).placing)] for pion in stage]


@cache
def _stages(size: int) -> list[tuple[int, ...]]:
    stages = []
    for done in range(size - 3):
        corner = done * (size + 1) + 1
        row, column = range(corner, (done + 1) * size + 1), range(corner + size, size * size, size)
        for line in (tuple(row), tuple(column)):
            # The last two of a line can only go in together.
            odd = len(line) % 2
            stages += [line[:1]] * odd + [line[n : n + 2] for n in range(odd, len(line), 2)]
    earlier = {pion for stage in stages for pion in stage}
    return [*stages, tuple(pion for pion in range(1, size * size) if pion not in earlier)]


def _shortest(tray: Tray, pions: tuple[int, ...], locked: set[int]) -> list[int]:
    """A* over the cells of these pions and of the gap, guided by the pions' distance from home."""
    apart = _distances(tray.size)
    neighbours = [[n for n, far in enumerate(row) if far == 1 and n not in locked] for row in apart]
    homes = [apart[pion - 1] for pion in pions]
    start = bytes(tray.cells.index(pion) for pion in (*pions, GAP))
    far = sum(home[cell] for home, cell in zip(homes, start, strict=False))
    queue = [(far, far, start, b"")]
    came_from: dict[bytes, bytes] = {}
    while queue:
        total, far, cells, before = heappop(queue)
        if cells in came_from:
            continue
        came_from[cells] = before
        if not far:
            gaps: list[int] = []
            while cells:
                gaps.insert(0, cells[-1])
                cells = came_from[cells]
            return gaps
        gap = cells[-1]
        for cell in neighbours[gap]:
            after, change = bytearray(cells), 0
            after[-1] = cell
            if (pushed := cells.find(cell)) >= 0:
                after[pushed], change = gap, homes[pushed][gap] - homes[pushed][cell]
            if (key := bytes(after)) not in came_from:
                heappush(queue, (total + 1 + change, far + change, key, cells))
    raise ValueError("the tray cannot be solved")


@cache
def _distances(size: int) -> list[list[int]]:
    places = [divmod(cell, size) for cell in range(size * size)]
    return [[abs(y - row) + abs(x - column) for y, x in places] for row, column in places]
