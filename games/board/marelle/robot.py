"""How a position of marelle looks to a robot. A pion is worth 100."""

from collections.abc import Sequence
from functools import lru_cache

from games.board.marelle.board import (
    ALL,
    MOULINS,
    NEIGHBOURS,
    Board,
    Move,
    after,
    moves,
    points,
)
from games.board.marelle.state import State
from games.core import Chance
from games.kit.boards.duel import Sight
from games.robots import Effort, Robot, Values
from games.robots.alphabeta import WIN, Limits, Tree, search

LEVELS = {
    1: Limits(1, 1000, blur=150),
    2: Limits(2, 20_000, blur=6),
    3: Limits(30, 65_000, selective=True),
}


class MarelleRobot(Robot[Sight[State]]):
    def weigh(self, view: Sight[State], effort: Effort, chance: Chance) -> Values[Move]:
        tree, board = _Morris(view.state), view.state.board
        priced = effort.to_price(tree.moves(board))
        return search(tree, board, LEVELS[effort.level], effort, chance, priced=priced)


class _Morris(Tree[Board, Move]):
    def __init__(self, state: State) -> None:
        self._ways = state.ways
        self._earlier = frozenset(state.earlier)

    def moves(self, position: Board) -> Sequence[Move]:
        return moves(position, self._ways)

    def after(self, position: Board, move: Move) -> Board:
        return after(position, move)

    def is_loud(self, move: Move) -> bool:
        return move.victim != 0

    def result(self, position: Board) -> int | None:
        if position.own.bit_count() + position.own_hand < 3:
            return -WIN
        return 0 if position in self._earlier else None

    def estimate(self, position: Board) -> int:
        own, enemy, own_hand, enemy_hand, _ = position
        empty = ALL ^ own ^ enemy
        lead = 100 * (own.bit_count() + own_hand - enemy.bit_count() - enemy_hand)
        mine, theirs = (_threats(own, own_hand, empty), _threats(enemy, enemy_hand, empty))
        # The side to move closes its moulin first; the other needs two, as one can be stopped.
        lead += 80 * (mine > 0) - (60 if theirs > 1 else 10 * theirs)
        return lead + 6 * (
            (_shape(own)[0] & empty).bit_count() - (_shape(enemy)[0] & empty).bit_count()
        )


def _threats(pions: int, hand: int, empty: int) -> int:
    """How many points would close a moulin on the next move."""
    _, by_placing, by_sliding = _shape(pions)
    return (empty & (by_placing if hand or pions.bit_count() == 3 else by_sliding)).bit_count()


@lru_cache(maxsize=8192)
def _shape(pions: int) -> tuple[int, int, int]:
    """The points next to these pions, those that end a line, and those of them a slide reaches."""
    near = by_placing = by_sliding = 0
    for bit in points(pions):
        near |= NEIGHBOURS[bit]
    for line in MOULINS:
        if (line & pions).bit_count() == 2:
            gap = line & ~pions
            by_placing |= gap
            by_sliding |= gap if NEIGHBOURS[gap] & pions & ~line else 0
    return near, by_placing, by_sliding
