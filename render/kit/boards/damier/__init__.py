"""The damier between its two players. Every square shows its number, on the piece if it has one."""

from collections.abc import Sequence
from itertools import pairwise

from PIL import Image

from games.core import Draft, Scene, Speaker, Text
from games.kit.boards.damier.board import BIT, BLACK, SQUARES, WHITE, Board, between, squares
from games.kit.boards.damier.controls import picked
from games.kit.boards.damier.state import Played, State, View
from render.core.canvas import Canvas
from render.core.sketch import Sketch
from render.core.store import kept
from render.core.style import GOLD, INK, IVORY, MAPLE, RED, SMALL, Colour, Point, lighter
from render.kit.boards.damier.inset import inset
from render.kit.boards.damier.look import CELL, DARK, TAKEN, Piece, seen_from
from render.kit.boards.duel import (
    BADGE,
    CHOICE,
    LAST_MOVE,
    LEFT,
    TOP,
    bare_board,
    near_seat,
    player,
)
from render.kit.boards.marks import ring, struck
from render.kit.boards.men import SIDES, labelled
from render.kit.pieces import pion
from render.kit.surfaces import wood

_PIECE = 54
_TRACED = 5  # moves of an exchange: more arrows would be a tangle


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    """Two armies, each with its number of pieces."""
    counts = (scene.view.state.board.pieces(side).bit_count() for side in (WHITE, BLACK))
    details = [say(Text(f"{scene.game}.score", score=count)) for count in counts]
    return paint_damier(scene, say, draft, details)


def paint_damier(
    scene: Scene[View], say: Speaker, draft: Draft, details: list[str], piece: Piece | None = None
) -> Canvas:
    """`details` go on White's and Black's name plates. `piece` replaces the plain pions."""
    state, piece = scene.view.state, piece or _pion
    near = state.side_of(near_seat(scene, state.mover))
    canvas = Canvas(_background(near))
    for side in (WHITE, BLACK):
        seat, badge = state.seat_of(side), piece(side, BADGE, "")
        player(canvas, scene, say, seat, details[side], badge, near=side == near)
    chosen = [] if scene.outcome else picked(state, draft)
    shown = () if chosen else state.exchange
    _exchange(canvas, shown, state.board, near)
    for square in {square for move in chosen for square in (move.route[0], move.route[-1])}:
        _tint(canvas, square, near, CHOICE, IVORY)
        canvas.put(ring(CELL - 8, IVORY, 2.5), _centre(square, near))
    for square in [] if scene.outcome else _urgent(state):
        canvas.put(ring(CELL + 4, lighter(RED, 0.15), 6), _centre(square, near))
    for side in (WHITE, BLACK):
        for square in squares(state.board.pieces(side)):
            if BIT[square] & state.board.dames:
                sprite = labelled(SIDES[side], _PIECE + 2, str(square), crowned=True)
            else:
                sprite = piece(side, _PIECE, str(square))
            canvas.put(sprite, _centre(square, near))
    for played in shown[-_TRACED:]:
        _arrows(canvas, played, near, GOLD if played is shown[-1] else IVORY)
    # The next manche opens at once, so each player sees here how the last one ended.
    if state.last_manche and len(state.played) < 2 and not scene.outcome:
        inset(canvas, state, say, piece, near)
    return canvas


def _pion(side: int, size: int, label: str) -> Image.Image:
    return labelled(SIDES[side], size, label) if label else pion(SIDES[side], size)


def _urgent(state: State) -> set[int]:
    """The pieces that have a capture to make, or that are open to a soufflé."""
    return {move.route[0] for move in state.legal.values() if move.taken}


def _centre(square: int, near: int) -> Point:
    column, row = seen_from(near, square)
    return LEFT + (column + 0.5) * CELL, TOP + (row + 0.5) * CELL


@kept
def _background(near: int) -> Image.Image:
    canvas = bare_board(MAPLE)
    for square in SQUARES:
        tile = wood(CELL, CELL, DARK, seed=square % 4).transpose(Image.Transpose.ROTATE_90)
        canvas.put(tile, _centre(square, near))
        canvas.write(
            str(square), _centre(square, near), SMALL + 2, lighter(MAPLE, 0.3), face="plain"
        )
    return canvas.image


def _tint(canvas: Canvas, square: int, near: int, colour: Colour, ink: Colour | None) -> None:
    x, y = _centre(square, near)
    canvas.fill((x - CELL / 2, y - CELL / 2, x + CELL / 2, y + CELL / 2), colour)
    if ink:
        canvas.write(str(square), (x, y), SMALL + 2, ink)


def _exchange(canvas: Canvas, moves: Sequence[Played], board: Board, near: int) -> None:
    """The last move's squares, and a cross wherever a piece has gone and none has come since."""
    for square in moves[-1].move.route if moves else ():
        _tint(canvas, square, near, LAST_MOVE, IVORY)
    for played in moves:
        for square in squares(played.move.taken & ~(board.white | board.black)):
            # The number stays, since the next move may well go there.
            _tint(canvas, square, near, TAKEN, None)
            x, y = _centre(square, near)
            canvas.put(struck(SIDES[1 - played.before.side], 34), (x, y - 11))
            canvas.write(str(square), (x, y + 17), SMALL, IVORY)


def _arrows(canvas: Canvas, played: Played, near: int, colour: Colour) -> None:
    """An arrow at each corner that the piece crossed, where it hides no number."""
    for origin, target in pairwise(played.move.route):
        crossed = (origin, *(between(origin, target) or ()), target)
        for (x, y), (to_x, to_y) in pairwise(_centre(square, near) for square in crossed):
            canvas.put(_arrow(to_x > x, to_y > y, colour), ((x + to_x) / 2, (y + to_y) / 2))


@kept
def _arrow(rightwards: bool, downwards: bool, colour: Colour) -> Image.Image:
    sketch = Sketch(32, 32)
    across, down = 1 if rightwards else -1, 1 if downwards else -1
    outline = [(12, 12), (-6, 9), (-1, 4), (-13, -8), (-8, -13), (4, -1), (9, -6)]
    sketch.polygon([(16 + x * across, 16 + y * down) for x, y in outline], colour, INK, 1.5)
    return sketch.sprite()
