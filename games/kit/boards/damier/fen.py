"""Positions as text: `W:W31-50:B1-20` is White to move, White's squares, then Black's."""

import re

from games.core import BadSetup, Quoted, Text, fold
from games.kit.boards.damier.board import BIT, BLACK, FAR_ROW, SQUARES, WHITE, Board, squares
from games.kit.boards.scoresheet import bare_fen, check_is_no_game

MOST_PIECES = 20


def read_fen(typed: str) -> Board:
    """Raises `BadSetup`, with the cause, for what is unreadable or could not arise in a game."""
    check_is_no_game(typed := bare_fen(typed))
    text = re.sub(r'^\[fen"|"]$', "", fold(typed).replace(" ", "")).removesuffix(".")
    found = re.fullmatch(r"([wb]):([wb])([^:]*):(?!\2)[wb]([^:]*)(?::h\d+)?(?::f\d+)?", text)
    if not found:
        raise BadSetup("damier.fen_unreadable")
    lists = (found[3], found[4]) if found[2] == "w" else (found[4], found[3])
    pieces, dames = [0, 0], 0
    for side, items in enumerate(lists):
        for item in filter(None, items.split(",")):
            for square in _span(item):
                if BIT[square] & (pieces[WHITE] | pieces[BLACK]):
                    raise BadSetup("damier.fen_square_twice", square=square)
                pieces[side] |= BIT[square]
                dames |= BIT[square] if item.startswith("k") else 0
    for side, mask in enumerate(pieces):
        if not 0 < mask.bit_count() <= MOST_PIECES:
            colour = Text("damier.side", side=side)
            raise BadSetup("damier.fen_piece_count", colour=colour, count=mask.bit_count())
        if uncrowned := squares(mask & ~dames & FAR_ROW[side]):
            raise BadSetup("damier.fen_uncrowned", square=uncrowned[0])
    return Board(pieces[WHITE], pieces[BLACK], dames, "wb".index(found[1]))


def write_fen(board: Board) -> str:
    white, black = (
        ",".join(f"{'K' if BIT[square] & board.dames else ''}{square}" for square in squares(mask))
        for mask in (board.white, board.black)
    )
    return f"{'WB'[board.side]}:W{white}:B{black}"


def _span(item: str) -> range:
    found = re.fullmatch(r"k?([0-9]{1,3})(?:-k?([0-9]{1,3}))?", item)
    if not found or int(found[1]) > int(found[2] or found[1]):
        raise BadSetup("damier.fen_bad_item", typed=Quoted(item[:20].upper()))
    first, last = int(found[1]), int(found[2] or found[1])
    for square in (first, last):
        if square not in SQUARES:
            raise BadSetup("damier.no_such_square", square=square)
    return range(first, last + 1)
