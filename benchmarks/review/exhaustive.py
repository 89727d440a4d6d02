"""What a move gives away, in the games and endings that can be searched to the last position."""

from collections.abc import Sequence
from functools import cache

from games import Match
from games.board.carres.robot import Ending
from games.core import Seat
from games.robots.budget import Spent
from games.solo.solitaire.board import Holes
from games.solo.taquin.tray import Tray

MOST_FICHES = 14
MOST_SIDES = 30  # left to draw


def by_the_ending(match: Match, seat: Seat, moves: Sequence[str]) -> dict[str, float]:
    """At carrés. A move that still wins has given nothing away."""
    state = match.state
    lattice, half = state.lattice, len(state.owners) / 2
    if len(lattice.free(state.drawn)) > MOST_SIDES:
        return {}
    try:
        tried = Ending(lattice, state.players).tried(
            state.drawn, [lattice.by_name[m] for m in moves]
        )
    except Spent:
        return {}
    totals = {lattice.names[side]: state.scores[seat] + shares[0] for shares, side in tried}
    return {move: max(totals.values()) - totals[move] for move in moves if totals[move] <= half}


def by_every_jump(match: Match, seat: Seat, moves: Sequence[str]) -> dict[str, float]:
    """At solitaire: 1 for a jump that leaves no solution where there was one."""
    state = match.state

    @cache
    def solvable(fiches: Holes) -> bool:
        return fiches.bit_count() == 1 or any(map(solvable, state.board.following(fiches)))

    if state.fiches.bit_count() > MOST_FICHES or not solvable(state.fiches):
        return {}
    jumps = (jump for jump in state.jumps if str(jump) in moves)
    return {str(jump): not solvable(state.fiches ^ jump.holes) for jump in jumps}


def by_every_tray(match: Match, seat: Seat, moves: Sequence[str]) -> dict[str, float]:
    """At a taquin of 3 × 3: the moves that a push adds to the shortest route."""
    tray, far = match.state.tray, _distances()
    pushes = {move: tray.slide(int(move)) for move in moves if move.isdigit()}
    return {
        m: len(shifted) + far[after.cells] - far[tray.cells]
        for m, (after, shifted) in pushes.items()
    }


@cache
def _distances() -> dict[tuple[int, ...], int]:
    queue = [Tray.in_order(3).cells]
    far = {queue[0]: 0}
    for cells in queue:
        gap = cells.index(0)
        for cell in range(9):
            if abs(cell // 3 - gap // 3) + abs(cell % 3 - gap % 3) == 1:
                slid = list(cells)
                slid[gap], slid[cell] = slid[cell], 0
                if (after := tuple(slid)) not in far:
                    far[after] = far[cells] + 1
                    queue.append(after)
    return far
