"""Positions in FEN and games in PGN."""

import re
from collections.abc import Sequence

import chess
import chess.pgn

from games.board.echecs.state import State
from games.core import BadSetup, Outcome, Text
from games.kit.boards.portable import result_of, tag_value

_FEN = re.compile(r"[\w/]+( [wb]( [-KQkq]+( (-|[a-h][1-8])( \d{1,4}){0,2})?)?)?", re.ASCII)
_FAULTS = {
    chess.Status.MISSING_KING | chess.Status.TOO_MANY_KINGS: "echecs.fen_kings",
    chess.Status.PAWNS_ON_BACKRANK: "echecs.fen_pawns",
    chess.Status.TOO_MUCH_MATERIAL: "echecs.fen_material",
    chess.Status.OPPOSITE_CHECK: "echecs.fen_opposite_check",
    chess.Status.INVALID_CASTLING_RIGHTS: "echecs.fen_castling",
    chess.Status.INVALID_EP_SQUARE: "echecs.fen_en_passant",
    chess.Status.IMPOSSIBLE_CHECK: "echecs.fen_check",
}


def read_fen(typed: str) -> chess.Board:
    """Underscores may stand for spaces, which would part one option from the next."""
    fen = " ".join(typed.replace("_", " ").split()) or chess.STARTING_FEN
    unreadable = BadSetup("echecs.unreadable_fen", example=chess.STARTING_FEN)
    if not _FEN.fullmatch(fen):
        raise unreadable
    try:
        board = chess.Board(fen)
    except ValueError as error:
        raise unreadable from error
    for fault, cause in _FAULTS.items():
        if board.status() & fault:
            raise BadSetup("echecs.impossible_position", cause=Text(cause))
    return board


def write_pgn(state: State, outcome: Outcome | None, names: Sequence[str]) -> str:
    game = chess.pgn.Game()
    game.setup(state.start)
    game.headers.update(
        Event="Mallette",
        White=tag_value(names[0]),
        Black=tag_value(names[1]),
        Result=result_of(outcome),
    )
    game.add_line(chess.Move.from_uci(played.uci) for played in state.played)
    return game.accept(chess.pgn.StringExporter(columns=80)) + "\n"
