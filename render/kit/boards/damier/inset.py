"""How the last manche ended: a miniature, laid where the new one has nothing to show yet."""

from itertools import product

from PIL import Image

from games.core import Speaker, Text
from games.kit.boards.damier.board import BLACK, SQUARES, WHITE, squares
from games.kit.boards.damier.state import State
from render.core.canvas import Canvas
from render.core.sketch import plaque, with_shadow
from render.core.style import DEEP_FELT, GOLD, IVORY, MAPLE, SMALL, Point
from render.kit.boards.damier.look import CELL, DARK, TAKEN, Piece, seen_from
from render.kit.boards.duel import LAST_MOVE, LEFT, TOP
from render.kit.boards.marks import struck
from render.kit.boards.men import SIDES

_BLOCKS = ((6, 6), (5, 6), (5, 5), (4, 5), (4, 4))  # columns and rows, largest first
_CAPTION = 36
_MARGIN = 8


def free_block(state: State, near: int) -> tuple[int, int, int, int]:
    """Column, row, width and height of the largest, most central block that hides no move."""
    moves = (*state.legal.values(), *(played.move for played in state.played))
    used = (*squares(state.board.white | state.board.black), *(n for m in moves for n in m.route))
    busy = {seen_from(near, square) for square in used}
    blocks = [
        (left, top, width, height)
        for width, height in _BLOCKS
        for left, top in product(range(11 - width), range(11 - height))
        if not any(0 <= x - left < width and 0 <= y - top < height for x, y in busy)
    ]
    return min(blocks, key=_size_then_centre)


def _size_then_centre(block: tuple[int, int, int, int]) -> tuple[int, int]:
    left, top, width, height = block
    return -width * height, abs(2 * left + width - 10) + abs(2 * top + height - 10)


def inset(canvas: Canvas, state: State, say: Speaker, piece: Piece, near: int) -> None:
    ended = state.last_manche
    assert ended is not None
    left, top, width, height = (CELL * count for count in free_block(state, near))
    cell = (min(width - _MARGIN, height - _CAPTION) - 2 * _MARGIN) // 10
    card = Canvas(plaque(width - 6, height - 6, DEEP_FELT, GOLD, 8, 2))
    middle, spare = card.image.width / 2, (card.image.height - 10 * cell - _CAPTION - _MARGIN) / 2
    caption = say(Text("damier.last_manche", manche=ended.manche))
    card.write(caption, (middle, spare + _CAPTION / 2), SMALL, IVORY, room=width - 2 * _MARGIN)
    # The players have swapped sides: whoever is at the bottom now is so here too.
    card.put(_miniature(ended, piece, 1 - near, cell), (middle, spare + _CAPTION), "mt")
    canvas.put(with_shadow(card.image, 2), (LEFT + left + width / 2, TOP + top + height / 2))


def _miniature(state: State, piece: Piece, near: int, cell: int) -> Image.Image:
    def centre(square: int) -> Point:
        column, row = seen_from(near, square)
        return (column + 0.5) * cell, (row + 0.5) * cell

    card = Canvas(Image.new("RGB", (10 * cell, 10 * cell), MAPLE))
    last = state.played[-1]
    taken = squares(last.move.taken)
    for square in SQUARES:
        x, y = centre(square)
        colour = TAKEN if square in taken else LAST_MOVE if square in last.move.route else DARK
        card.fill((x - cell / 2, y - cell / 2, x + cell / 2, y + cell / 2), colour)
    for square in taken:
        card.put(struck(SIDES[1 - last.before.side], cell), centre(square))
    for side in (WHITE, BLACK):
        for square in squares(state.board.pieces(side)):
            card.put(piece(side, cell - 2, ""), centre(square))
    return card.image
