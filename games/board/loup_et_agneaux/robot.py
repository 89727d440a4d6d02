"""How the chase looks to a robot: is the flock's line whole, and how straight?"""

from functools import lru_cache

from games.board.loup_et_agneaux.chase import open_country, settled
from games.kit.boards.damier.board import ALL, BLACK, SQUARE, Board, neighbours, place, squares
from games.kit.boards.damier.moves import Move
from games.robots.alphabeta import WIN, Limits
from games.robots.damier import DamierRobot, DamierTree

LEVELS = {
    1: Limits(1, 100, blur=60),
    2: Limits(4, 20_000, blur=10),
    3: Limits(40, 70_000, selective=True),
}


class ChaseTree(DamierTree):
    def after(self, position: Board, move: Move) -> Board:
        return settled(super().after(position, move), move)

    def must_answer(self, position: Board) -> bool:
        return False

    def result(self, position: Board) -> int | None:
        if position.black & _flock(position.white)[0]:
            return WIN if position.side == BLACK else -WIN
        return None

    def estimate(self, position: Board) -> int:
        _, raggedness, ways_out = _flock(position.white)
        column, row = place(SQUARE[position.black])
        hope = raggedness + 4 * row - abs(2 * column - 9) // 2
        for steps, reached in enumerate(ways_out):
            if reached & position.black:
                hope += 400 - 20 * steps
                break
        return hope if position.side == BLACK else -hope


@lru_cache(maxsize=4096)
def _flock(agneaux: int) -> tuple[int, int, tuple[int, ...]]:
    """The loup's goal, how ragged the line is, and the squares at each distance from the goal."""
    goal = open_country(agneaux)
    places = sorted(map(place, squares(agneaux)))
    last_row = max(row for _, row in places)
    # In a sound line each agneau keeps to its own pair of columns, and none runs ahead.
    raggedness = sum(
        25 * abs(column // 2 - lane) + 30 * max(0, last_row - row - 1)
        for lane, (column, row) in enumerate(places)
    )
    free, rings = ALL ^ agneaux, [goal & ~agneaux]
    while rings[-1]:
        free &= ~rings[-1]
        rings.append(neighbours(rings[-1]) & free)
    return goal, raggedness, tuple(rings)


class ChaseRobot(DamierRobot):
    tree = ChaseTree
    levels = LEVELS
