"""Positions in FEN and games in PGN."""

import re
from collections.abc import Sequence

import chess
import chess.pgn

from games.board.echecs.state import State
from games.core import BadSetup, Outcome, Text
from games.kit.boards.portable import ending_of, tags_of
from games.kit.boards.scoresheet import check_is_no_game

# An EPD's operations, such as `bm Qh5; id "1";`, are about the position and no part of it.
_FEN = re.compile(
    r"([\w/]+( [wb]( [-KQkqA-Ha-h]+( (-|[a-h][1-8])( \d{1,4}){0,2})?)?)?)( (bm|am|dm|id|c\d) .*)?",
    re.ASCII,
)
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
    """A FEN or an EPD. Underscores may stand for spaces, as in lichess's links."""
    # A phone's keyboard makes dashes of hyphens.
    fen = " ".join(re.sub("[‐‑–—−]", "-", typed).replace("_", " ").split()) or chess.STARTING_FEN
    check_is_no_game(fen)
    _check_ranks(fen.split()[0])
    unreadable = BadSetup("echecs.unreadable_fen", example=chess.STARTING_FEN)
    if not (found := _FEN.fullmatch(fen)):
        raise unreadable
    try:
        board = chess.Board(found[1])
    except ValueError as error:
        raise unreadable from error
    for fault, cause in _FAULTS.items():
        if board.status() & fault:
            raise BadSetup("echecs.impossible_position", cause=Text(cause))
    return board


def _check_ranks(placement: str) -> None:
    if not re.fullmatch(r"[1-8a-zA-Z]*(?:/[1-8a-zA-Z]*)+", placement):
        return
    if strangers := re.findall("[^1-8/pnbrqkPNBRQK]", placement):
        raise BadSetup("echecs.fen_letter", letter=strangers[0])
    if len(ranks := placement.split("/")) != 8:
        raise BadSetup("echecs.fen_ranks", count=len(ranks))
    for number, rank in zip(range(8, 0, -1), ranks, strict=True):
        if (squares := sum(int(sign) if sign.isdigit() else 1 for sign in rank)) != 8:
            raise BadSetup("echecs.fen_squares", rank=number, count=squares)


def write_pgn(state: State, outcome: Outcome | None, names: Sequence[str], day: str) -> str:
    game = chess.pgn.Game()
    game.setup(state.start)
    game.headers.update(tags_of(outcome, names, day))
    if outcome and outcome.reason.key == "echecs.limit_reached":
        game.headers["Termination"] = "Adjudication"
    last = game.add_line(chess.Move.from_uci(played.uci) for played in state.played)
    last.comments = [ending_of(outcome)] if outcome else []
    return game.accept(chess.pgn.StringExporter(columns=80)) + "\n"
