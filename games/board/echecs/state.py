"""A game of chess. Seat 0 is White."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeAlias

import chess

from games.core import Draft, Prompt, Seat, Text
from games.kit.boards.duel import Sight

CLAIM = "nulle"
POINTS = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9}
_BUTTONS = 20

Key: TypeAlias = tuple[int | None, ...]


@dataclass(frozen=True)
class Rules:
    livret: bool  # no castling and no en passant
    claims: bool  # a third occurrence or fifty moves must be claimed, rather than draw at once
    limit: int | None  # moves each
    forfeit_can_draw: bool  # when the other side could never win


class Played(NamedTuple):
    uci: str
    san: str
    seat: Seat
    taken: chess.PieceType | None


@dataclass(frozen=True)
class State:
    """`board` is never changed: whoever wants to push a move takes a copy."""

    rules: Rules
    start: str  # a FEN
    board: chess.Board
    seen: tuple[Key, ...]  # the positions since the last capture or pawn move, this one included
    played: tuple[Played, ...] = ()
    claimed: bool = False

    def __repr__(self) -> str:
        """Each message's digest takes it, and the fields' own would grow slow with the game."""
        moves = " ".join([each.uci for each in self.played])
        return f"State({self.rules}, {self.start!r}, {moves!r}, claimed={self.claimed})"

    @property
    def mover(self) -> Seat:
        return seat_of(self.board.turn)

    @cached_property
    def moves(self) -> dict[str, chess.Move]:
        return {move.uci(): move for move in self.board.legal_moves}

    @cached_property
    def fen(self) -> str:
        return self.board.fen()

    @cached_property
    def paths(self) -> dict[Draft, str]:
        """Each move by its taps: pawns from left to right, then the pieces from knight to king."""

        def order(uci: str) -> tuple[int, str, int]:
            move = self.moves[uci]
            kind = self.board.piece_type_at(move.from_square) or 0
            return kind, uci[:4], -(move.promotion or 0)

        moves = sorted(self.moves, key=order)
        if self.fits:
            return {(uci,): uci for uci in moves}
        return {(uci[:2], uci[2:4], *uci[4:]): uci for uci in moves}

    @property
    def fits(self) -> bool:
        """Whether each move can have a button."""
        return len(self.moves) + bool(self.claims) <= _BUTTONS

    @cached_property
    def prompts(self) -> dict[Draft, Prompt]:
        """Those made so far: a tap is looked up in the one that the board has just shown."""
        return {}

    @property
    def material(self) -> tuple[int, ...]:
        return points(self.board, chess.WHITE), points(self.board, chess.BLACK)

    def after(self, move: chess.Move) -> "State":
        board = self.board.copy(stack=False)
        taken = victim(board, move)
        san = board.san_and_push(move)
        board.clear_stack()
        if self.rules.livret:
            board.ep_square = None
            if board.is_checkmate():  # perhaps only for want of an en passant
                san = san.replace("+", "#")
        seen = (*(self.seen if board.halfmove_clock else ()), key(board))
        played = (*self.played, Played(move.uci(), san, self.mover, taken))
        return replace(self, board=board, seen=seen, played=played)

    def stale(self, occurrences: int = 3, moves: int = 50) -> Text | None:
        """Why the game is going nowhere, if it is: by default, the grounds for a claim."""
        if self.seen.count(self.seen[-1]) >= occurrences:
            return Text("echecs.repeated", times=occurrences)
        if self.board.halfmove_clock >= 2 * moves:
            return Text("echecs.no_progress", moves=moves)
        return None

    @cached_property
    def claims(self) -> list[str]:
        """The bare claim if it is valid; else those that go with a move."""
        if not self.rules.claims:
            return []
        if self.stale():
            return [CLAIM]
        if self.board.halfmove_clock < 99 and max(Counter(self.seen).values()) < 2:
            return []
        return [f"{CLAIM} {uci}" for uci, move in self.moves.items() if self.after(move).stale()]


View: TypeAlias = Sight[State]


def seat_of(colour: chess.Color) -> Seat:
    return 0 if colour == chess.WHITE else 1


def points(board: chess.Board, colour: chess.Color) -> int:
    return sum([board.pieces_mask(kind, colour).bit_count() * n for kind, n in POINTS.items()])


def victim(board: chess.Board, move: chess.Move) -> chess.PieceType | None:
    return chess.PAWN if board.is_en_passant(move) else board.piece_type_at(move.to_square)


def key(board: chess.Board) -> Key:
    """Equal for positions that count as the same."""
    pieces = board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings
    passing = board.ep_square if board.has_legal_en_passant() else None
    return *pieces, board.occupied_co[chess.WHITE], board.turn, board.castling_rights, passing
