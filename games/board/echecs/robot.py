"""A short search that counts material and likes the centre."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import chess

from games.board.echecs.master import engine_values
from games.board.echecs.state import POINTS, Key, State, key, victim
from games.core import Chance
from games.kit.boards.duel import Sight
from games.robots import Effort, Robot, Values, unweighed
from games.robots.alphabeta import WIN, Limits, Tree, search

LEVELS = {1: Limits(1, 400, blur=260), 2: Limits(3, 6000, blur=20), 3: Limits(12, 60_000)}
_VALUES = (0, 100, 315, 330, 500, 930, 0)  # by piece type, in hundredths of a pawn
_ENDING = 28  # the points, pawns aside, under which kings come out


class ChessRobot(Robot[Sight[State]]):
    """Values are in hundredths of a pawn."""

    def weigh(self, view: Sight[State], effort: Effort, chance: Chance) -> Values[Any]:
        if effort.level == 4:
            return engine_values(view.state, effort) or self.weigh(
                view, effort._replace(level=3), chance
            )
        state, tree = view.state, _Chess(view.state)
        root = _Node(state.board.copy(), tree.worth(state.board))
        if state.claims and root.score < -_VALUES[chess.PAWN]:
            return unweighed(state.claims[0])
        priced = effort.to_price(state.moves.values())
        return search(tree, root, LEVELS[effort.level], effort, chance, priced=priced)


class _Node(NamedTuple):
    board: chess.Board  # one for the whole search, pushed and popped
    score: int  # for the side to move


def _placed(kind: chess.PieceType, square: chess.Square, *, ending: bool) -> int:
    """What a white piece is worth on a square."""
    file, rank = chess.square_file(square), chess.square_rank(square)
    inward, central = min(file, 7 - file), min(file, 7 - file) + min(rank, 7 - rank)
    match kind:
        case chess.PAWN if ending:
            bonus = 4 * (rank - 1) ** 2
        case chess.PAWN:
            bonus = min(rank - 1, 2) * (-2, -3, 4, 16)[inward] + 12 * max(rank - 3, 0)
        case chess.KNIGHT:
            bonus = 9 * central - 25
        case chess.BISHOP:
            bonus = 4 * central - 18 * (rank == 0)
        case chess.ROOK:
            bonus = 3 * inward + 18 * (rank == 6)
        case chess.QUEEN:
            bonus = 2 * central * ending
        case _:
            bonus = 10 * central if ending else (20, 35, 10, -5)[inward] - 30 * rank
    return _VALUES[kind] + bonus


_TABLES = {
    (ending, colour): [
        [
            _placed(kind, square if colour else square ^ 56, ending=ending)
            for square in chess.SQUARES
        ]
        for kind in range(7)
    ]
    for ending in (False, True)
    for colour in chess.COLORS
}


class _Chess(Tree[_Node, chess.Move]):
    def __init__(self, state: State) -> None:
        self._livret = state.rules.livret
        self._seen = set(state.seen)
        self._ending = sum(state.material) - state.board.pawns.bit_count() < _ENDING

    def worth(self, board: chess.Board) -> int:
        return sum(
            _TABLES[self._ending, piece.color][piece.piece_type][square]
            * (1 if piece.color == board.turn else -1)
            for square, piece in board.piece_map().items()
        )

    def moves(self, position: _Node) -> Sequence[chess.Move]:
        board = position.board
        return sorted(board.legal_moves, key=lambda move: -self._gain(board, move))

    def loud_moves(self, position: _Node) -> Sequence[chess.Move]:
        board, gains = position.board, {}
        for move in board.generate_legal_captures():
            prey = POINTS[victim(board, move) or chess.PAWN]
            hunter = POINTS.get(board.piece_type_at(move.from_square) or chess.KING, 0)
            if prey >= hunter or not board.is_attacked_by(not board.turn, move.to_square):
                gains[move] = 10 * prey - hunter
        return sorted(gains, key=gains.__getitem__, reverse=True)

    def after(self, position: _Node, move: chess.Move) -> _Node:
        board = position.board
        score = position.score + self._gain(board, move)
        board.push(move)
        if self._livret:
            board.ep_square = None
        return _Node(board, -score)

    def undo(self, position: _Node) -> None:
        position.board.pop()

    def estimate(self, position: _Node) -> int:
        board, score = position
        if not self._ending or abs(score) < _VALUES[chess.KNIGHT]:
            return score
        # The stronger side needs its king close by to mate.
        apart = chess.square_manhattan_distance(chess.lsb(board.kings), chess.msb(board.kings))
        return score - 8 * apart if score > 0 else score + 8 * apart

    def result(self, position: _Node) -> int | None:
        board = position.board
        if board.halfmove_clock:
            return 0 if key(board) in self._seen else None
        return 0 if self._ending and board.is_insufficient_material() else None

    def stuck(self, position: _Node) -> int:
        return -WIN if position.board.is_check() else 0

    def must_answer(self, position: _Node) -> bool:
        return position.board.is_check()

    def key(self, position: _Node) -> Key:
        return key(position.board)

    def _gain(self, board: chess.Board, move: chess.Move) -> int:
        own, kind = _TABLES[self._ending, board.turn], board.piece_type_at(move.from_square) or 0
        gain = own[move.promotion or kind][move.to_square] - own[kind][move.from_square]
        if taken := victim(board, move):
            gain += _TABLES[self._ending, not board.turn][taken][move.to_square]
        return gain + 25 * (kind == chess.KING and board.is_castling(move))
