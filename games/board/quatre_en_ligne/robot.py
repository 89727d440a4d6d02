"""A search that knows who must play first under a threat, once the other columns are full.

The first player then gets the odd rows, and the second the even ones.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeAlias

from games.board.quatre_en_ligne.rack import (
    BOTTOM,
    CELLS,
    LINES,
    ODD_ROWS,
    RACK,
    State,
    columns_of,
    completions,
    landings,
    up_to,
)
from games.core import Chance
from games.kit.boards.duel import Sight
from games.robots import Effort, Robot, Values
from games.robots.alphabeta import WIN, Limits, Tree, search

Position: TypeAlias = tuple[int, int, int, int, int]
"""The mover's discs and the other's, the `completions` of each, and the mover's lead in room."""

LEVELS = {
    1: Limits(2, 100, blur=40),
    2: Limits(4, 20_000, blur=8),
    3: Limits(42, 80_000, blur=1, selective=True),
}
_ROOM = {cell: sum(bool(line & cell) for line in LINES) for cell in CELLS}
_THREAT = 10
_ZUGZWANG = 60


class QuatreEnLigneRobot(Robot[Sight[State]]):
    def weigh(self, view: Sight[State], effort: Effort, chance: Chance) -> Values[Any]:
        state, tree = view.state, _Forcing() if effort.level == 3 else _Drops()
        own, other = state.discs[state.turn], state.discs[1 - state.turn]
        lead = sum(room * (bool(c & own) - bool(c & other)) for c, room in _ROOM.items())
        position = own, other, completions(own), completions(other), lead
        moves = _by_room(landings(state.taken))
        priced = effort.to_price(moves, tree.name)
        return search(tree, position, LEVELS[effort.level], effort, chance, moves, priced)


@lru_cache(maxsize=4096)
def _by_room(cells: int) -> list[int]:
    return sorted((cell for cell in CELLS if cell & cells), key=_ROOM.__getitem__, reverse=True)


class _Drops(Tree[Position, int]):
    def moves(self, position: Position) -> Sequence[int]:
        return _by_room(landings(position[0] | position[1]))

    def after(self, position: Position, move: int) -> Position:
        own, other, _, theirs, lead = position
        return other, own | move, theirs, completions(own | move), -lead - _ROOM[move]

    def result(self, position: Position) -> int | None:
        return -WIN if position[1] & position[3] else None

    def stuck(self, position: Position) -> int:
        return 0

    def estimate(self, position: Position) -> int:
        return position[4]

    def name(self, move: int) -> str:
        return columns_of(move)[0]


class _Forcing(_Drops):
    """Threats are followed past the depth, and no disc is dropped under one while there is room."""

    def moves(self, position: Position) -> Sequence[int]:
        own, other, ours, theirs, _ = position
        taken = own | other
        open_cells = taken + BOTTOM & RACK
        if urgent := open_cells & ours or open_cells & theirs:
            return [urgent & -urgent]
        return _by_room(open_cells & ~(theirs >> 1) or open_cells & -open_cells)

    def must_answer(self, position: Position) -> bool:
        own, other, ours, theirs, _ = position
        return bool((own | other) + BOTTOM & (ours | theirs))

    def estimate(self, position: Position) -> int:
        own, other, ours, theirs, lead = position
        taken = own | other
        if taken == RACK:
            return 0
        ours &= ~taken
        theirs &= ~taken
        if not ours | theirs:
            return lead
        return lead + (-_threats(theirs, ours) if taken.bit_count() & 1 else _threats(ours, theirs))


@lru_cache(maxsize=4096)
def _threats(first: int, second: int) -> int:
    """What both sides' threats are worth to the first player."""
    # One that lies just above the other side's will never be reached.
    first, second = first & ~(second << 1), second & ~(first << 1)
    worth = _THREAT * (first.bit_count() - second.bit_count())
    worth += _ZUGZWANG * (bool(first & first << 1) - bool(second & second << 1))
    odd = len(columns_of(first & ODD_ROWS & up_to(second & ~ODD_ROWS)))
    their_odd = len(columns_of(second & ODD_ROWS & up_to(first)))
    their_even = second & ~ODD_ROWS & up_to(first & ODD_ROWS)
    shared = (first & second & ODD_ROWS).bit_count()
    if odd > their_odd or (odd == their_odd and shared % 2):
        return worth + _ZUGZWANG
    if their_even or their_odd > odd + 1 or (their_odd > odd and shared):
        return worth - _ZUGZWANG
    return worth
