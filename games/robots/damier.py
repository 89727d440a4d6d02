"""Search on the damier. Each game adds its own judgement of a position."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from games.core import Chance
from games.kit.boards.damier.board import Board
from games.kit.boards.damier.moves import Move, after, capturers, moves
from games.kit.boards.damier.state import State
from games.kit.boards.duel import Sight
from games.robots import Effort, Robot, Values
from games.robots.alphabeta import Limits, Tree, search


class DamierTree(Tree[Board, Move]):
    reduces_from = 5  # with so few moves to choose from, less would save little

    def __init__(self, state: State) -> None:
        # Declining a capture costs a piece, so the search does not consider it.
        declinable = state.ways.prise == "souffle"
        self._ways = replace(state.ways, prise="libre") if declinable else state.ways
        self._earlier = frozenset(state.earlier)

    def moves(self, position: Board) -> Sequence[Move]:
        return moves(position, self._ways)

    def after(self, position: Board, move: Move) -> Board:
        return after(position, move, self._ways)

    def result(self, position: Board) -> int | None:
        if not position[position.side]:
            return self.stuck(position)
        # Going back to an earlier position is the way to a draw.
        return 0 if position in self._earlier else None

    def must_answer(self, position: Board) -> bool:
        return bool(capturers(position))

    def keeps_turn(self, position: Board, move: Move) -> bool:
        return len(move.route) == 1

    def is_loud(self, move: Move) -> bool:
        return move.taken != 0

    def name(self, move: Move) -> str:
        return ("x" if move.taken else "-").join(map(str, move.route))


class DamierRobot(Robot[Sight[State]]):
    tree: ClassVar[type[DamierTree]]
    levels: ClassVar[Mapping[int, Limits]]

    def weigh(self, view: Sight[State], effort: Effort, chance: Chance) -> Values[Move]:
        board = view.state.board
        names = {move: name for name, move in view.state.legal.items()}
        among = [move for move in names if move.taken or not capturers(board)] or list(names)
        tree, priced = self.tree(view.state), effort.to_price(names, names.__getitem__)
        values = search(tree, board, self.levels[effort.level], effort, chance, among, priced)
        return values.named(names.__getitem__)
