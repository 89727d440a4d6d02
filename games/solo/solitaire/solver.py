"""A beam search for the jumps that lead to a goal, and the hint made from it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from games.kit.puzzles import KEPT_HINTS
from games.solo.solitaire.board import Board, Holes, Jump, jump_between
from games.solo.solitaire.state import State

NARROW = 60
WIDE = 900
_MOST_ENDINGS = 250

# A row of fiches costs the squares of their distances from the centre.
_COSTS = [
    [sum((x - 3) ** 2 + (y - 3) ** 2 for x in range(7) if row >> x & 1) for row in range(128)]
    for y in range(7)
]


@dataclass(frozen=True)
class Search:
    route: tuple[Jump, ...] | None
    complete: bool  # no position was left out, so that no route means that there is none


@dataclass(frozen=True)
class Hint:
    """The jump to play; else how many to take back to a position that was solved, if any."""

    jump: Jump | None = None
    back: int = 0
    hopeless: bool = False


@lru_cache(maxsize=256)
def search(board: Board, fiches: Holes, goals: tuple[Holes, ...], width: int) -> Search:
    """Keep the `width` most promising positions after each jump, until they meet an ending."""
    if not goals:
        return Search(None, complete=True)
    endings, most_fiches = _endings(board, goals)
    cost = scatter if goals[0].bit_count() == 1 else _distance_to(goals[0])
    came_from: dict[Holes, Holes] = {}
    layer, complete = [fiches], True
    for _ in range(fiches.bit_count() - most_fiches):
        if len(layer) > width:
            layer, complete = sorted(layer, key=cost)[:width], False
        reached = {after: before for before in layer for after in board.following(before)}
        came_from |= reached
        layer = list(reached)
    line = [position for position in layer if position in endings][:1]
    if not line:
        return Search(None, complete)
    while line[0] in came_from:
        line.insert(0, came_from[line[0]])
    while line[-1] not in goals:
        line.append(endings[line[-1]])
    return Search(tuple(jump_between(*pair) for pair in pairwise(line)), complete)


def solve(state: State) -> Search:
    found = search(state.board, state.fiches, state.goals, NARROW)
    if found.route is None and not found.complete:
        return search(state.board, state.fiches, state.goals, WIDE)
    return found


@lru_cache(maxsize=KEPT_HINTS)
def hint(state: State) -> Hint:
    found = solve(state)
    if found.route:
        return Hint(found.route[0])
    fiches = state.fiches
    for back, jump in enumerate(state.made[::-1][: state.help.undos], 1):
        fiches ^= jump.holes
        if search(state.board, fiches, state.goals, NARROW).route:
            return Hint(back=back, hopeless=found.complete)
    return Hint(hopeless=found.complete)


@lru_cache(maxsize=32)
def _endings(board: Board, goals: tuple[Holes, ...]) -> tuple[dict[Holes, Holes], int]:
    """Every position a few jumps from a goal with its successor, and the most fiches in one."""
    endings = layer = {goal: goal for goal in goals}
    while 0 < len(layer) < _MOST_ENDINGS:
        # A jump taken back is a jump made by the empty holes.
        layer = {
            board.holes ^ empty: after
            for after in layer
            for empty in board.following(board.holes ^ after)
        }
        endings = endings | layer
    return endings, max(map(int.bit_count, endings))


def scatter(fiches: Holes) -> int:
    """Low when the fiches are near the centre and touch one another."""
    a, b, c, d, e, f, g = _COSTS
    r = fiches.to_bytes(7, "little")
    spread = a[r[0]] + b[r[1]] + c[r[2]] + d[r[3]] + e[r[4]] + f[r[5]] + g[r[6]]
    return spread - 2 * ((fiches & fiches >> 1).bit_count() + (fiches & fiches >> 8).bit_count())


def _distance_to(pattern: Holes) -> Callable[[Holes], int]:
    return lambda fiches: (fiches ^ pattern).bit_count()
