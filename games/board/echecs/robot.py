"""A search that counts material and likes the centre. Level 3 also minds its pawns and its king."""

from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from typing import Any

import chess

from games.board.echecs.judgement import VALUES, is_ending, structure
from games.board.echecs.master import engine_values
from games.board.echecs.movegen import (
    BLACK,
    LEAD,
    TURN,
    WHITE,
    Move,
    Mover,
    Position,
    attackers,
    bears_on_king,
    checkers,
    passed,
)
from games.board.echecs.state import State
from games.core import Chance
from games.kit.boards.duel import Sight
from games.robots import Effort, Robot, Values, unweighed
from games.robots.alphabeta import WIN, Limits, Tree, search

LEVELS = {
    1: Limits(1, 400, blur=260),
    2: Limits(3, 6000, blur=20),
    3: Limits(20, 22_000, selective=True),
}
_SLACK = 50  # what a capture may gain besides the piece and its square
_TEMPO = 8
_mover = cache(Mover)


class ChessRobot(Robot[Sight[State]]):
    """Values are in hundredths of a pawn."""

    def weigh(self, view: Sight[State], effort: Effort, chance: Chance) -> Values[Any]:
        state, level = view.state, min(effort.level, 3)
        if effort.level == 4 and (values := engine_values(state, effort)):
            return values
        tree = (_Positional if level == 3 else _Chess)(state)
        if state.claims and tree.root[LEAD] < -VALUES[chess.PAWN]:
            return unweighed(state.claims[0])
        priced = effort.to_price(tree.moves(tree.root))
        return search(tree, tree.root, LEVELS[level], effort, chance, priced=priced)


class _Chess(Tree[Position, Move]):
    margin = 70
    ranks_quiet_moves = True
    fitted = False

    def __init__(self, state: State) -> None:
        self._seen = set(state.seen)
        self._ending = is_ending(state.board)
        self._mover = _mover(
            ending=self._ending, en_passant=not state.rules.livret, fitted=self.fitted
        )
        self.root = self._mover.position(state.board)

    def moves(self, position: Position) -> Sequence[Move]:
        moves = self._mover.moves(position)
        for move in [move for move in takewhile(self.is_loud, moves) if _is_rash(position, move)]:
            moves.remove(move)
            moves.append(move)
        return moves

    def loud_moves(self, position: Position) -> Sequence[Move]:
        moves = self._mover.moves(position, loud=True)
        return [move for move in moves if move.is_loud and not _is_rash(position, move)]

    def is_loud(self, move: Move) -> bool:
        return move.is_loud

    def gain(self, position: Position, move: Move) -> int:
        if bears_on_king(position, move):
            return WIN
        return move.gain + (_SLACK if move.victim else 0)

    def after(self, position: Position, move: Move) -> Position:
        return self._mover.after(position, move)

    def after_passing(self, position: Position) -> Position | None:
        """With pawns alone, having to move may lose."""
        pieces = ~(position[chess.PAWN - 1] | position[chess.KING - 1])
        return passed(position) if position[WHITE if position[TURN] else BLACK] & pieces else None

    def estimate(self, position: Position) -> int:
        lead: int = position[LEAD]
        if not self._ending or abs(lead) < VALUES[chess.KNIGHT]:
            return lead
        # The stronger side needs its king close by to mate.
        kings = position[chess.KING - 1]
        apart = chess.square_manhattan_distance(chess.lsb(kings), chess.msb(kings))
        return lead - 8 * apart if lead > 0 else lead + 8 * apart

    def result(self, position: Position) -> int | None:
        if position[:BLACK] in self._seen:
            return 0
        if not self._ending:
            return None
        pawns, knights, bishops, rooks, queens = position[:5]
        return None if pawns or rooks or queens or (knights | bishops).bit_count() > 1 else 0

    def stuck(self, position: Position) -> int:
        return -WIN if checkers(position) else 0

    def must_answer(self, position: Position) -> bool:
        return checkers(position) != 0


class _Positional(_Chess):
    fitted = True

    def estimate(self, position: Position) -> int:
        pawns, _, bishops, rooks, _, kings, white, turn, _, _, _, _ = position
        lead = structure(pawns, bishops, rooks, kings, white, self._ending)
        return super().estimate(position) + _TEMPO + (lead if turn else -lead)


def _is_rash(position: Position, move: Move) -> bool:
    """Whether a capture gives a piece for a lesser one."""
    if VALUES[move.victim] + _SLACK >= VALUES[move.kind]:
        return False
    enemy, occupied = (
        position[BLACK if position[TURN] else WHITE],
        position[WHITE] | position[BLACK],
    )
    return attackers(position, move.target, enemy, occupied ^ 1 << move.origin) != 0
