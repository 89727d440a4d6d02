"""How a position of échecs looks to a robot, in hundredths of a pawn."""

import json
from functools import cache, lru_cache
from pathlib import Path

import chess
from chess import BB_ALL, BB_FILE_A, BB_FILE_H, BB_KING_ATTACKS, flip_vertical

from games.board.echecs.state import points

FITTED = Path(__file__).with_name("squares.json")  # made by `tools/chess_squares.py`
VALUES = (0, 100, 315, 330, 500, 930, 0)  # by piece type
_ENDING = 28  # the points, pawns aside, under which kings come out
_PASSED = (0, 5, 10, 20, 35, 60, 100)  # by rank
_WEAK_PAWN = 12  # doubled, or isolated
_BISHOP_PAIR = 35
_FREE_FILE = 14  # to a rook, for each side that has no pawn on it
_SHIELD = 14  # each pawn next to its king, before the ending


def is_ending(board: chess.Board) -> bool:
    pieces = sum(points(board, colour) for colour in chess.COLORS) - board.pawns.bit_count()
    return pieces < _ENDING


@cache
def worths(colour: chess.Color, *, ending: bool, fitted: bool) -> list[list[int]]:
    """By piece type and square. Before the ending, they may be those `fitted` by regression."""
    squares = [square if colour else chess.square_mirror(square) for square in chess.SQUARES]
    if ending or not fitted:
        return [[placed(kind, square, ending=ending) for square in squares] for kind in range(7)]
    places = [(square // 8, min(square % 8, 7 - square % 8)) for square in squares]
    kinds = json.loads(FITTED.read_text())
    return [[], *([ranks[rank][inward] for rank, inward in places] for ranks in kinds)]


def placed(kind: chess.PieceType, square: chess.Square, *, ending: bool) -> int:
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
    return VALUES[kind] + bonus


def structure(pawns: int, bishops: int, rooks: int, kings: int, white: int, ending: bool) -> int:
    """White's lead in what no piece has by itself."""
    lead, white_free, black_free = _pawns(pawns & white, pawns & ~white)
    pairs = ((bishops & white).bit_count() > 1) - ((bishops & ~white).bit_count() > 1)
    lead += _BISHOP_PAIR * pairs
    if ours := rooks & white & white_free:
        lead += _FREE_FILE * (ours.bit_count() + (ours & black_free).bit_count())
    if theirs := rooks & ~white & black_free:
        lead -= _FREE_FILE * (theirs.bit_count() + (theirs & white_free).bit_count())
    return lead if ending else lead + _shields(kings, pawns, white & (kings | pawns))


@lru_cache(maxsize=4096)
def _shields(kings: int, pawns: int, white: int) -> int:
    def shield(side: int) -> int:
        king = chess.msb(kings & side)
        on_a_wing = chess.square_file(king) not in (3, 4)
        return on_a_wing * (BB_KING_ATTACKS[king] & pawns & side).bit_count()

    return _SHIELD * (shield(white) - shield(~white))


@lru_cache(maxsize=4096)
def _pawns(white: int, black: int) -> tuple[int, int, int]:
    """White's lead, and the files on which each side has no pawn."""
    lead = _chain(white, black) - _chain(flip_vertical(black), flip_vertical(white))
    return lead, BB_ALL ^ _files(white), BB_ALL ^ _files(black)


def _chain(own: int, enemy: int) -> int:
    """For pawns that go up the board."""
    weak = own & (_below(own) | ~_beside(_files(own)))
    passed = own & ~_below(enemy | _beside(enemy))
    ranks = (_PASSED[chess.square_rank(square)] for square in chess.scan_forward(passed))
    return sum(ranks) - _WEAK_PAWN * weak.bit_count()


def _below(squares: int) -> int:
    squares = squares >> 8 | squares >> 16
    squares |= squares >> 16
    return squares | squares >> 32


def _files(squares: int) -> int:
    return ((squares | _below(squares)) & chess.BB_RANK_1) * BB_FILE_A


def _beside(squares: int) -> int:
    return (squares & ~BB_FILE_A) >> 1 | (squares & ~BB_FILE_H) << 1
