"""Carrés: each side in its author's pen, and each square shaded and signed by its owner."""

from itertools import takewhile

from PIL import Image

from games.board.carres.controls import picked
from games.board.carres.state import State
from games.core import Draft, Scene, Seat, Speaker
from games.kit.boards.cells import Cell, cells
from render.core.canvas import Canvas
from render.core.sketch import Sketch, disc
from render.core.store import kept
from render.core.style import BODY, HEIGHT, INK, IVORY, SMALL, Point, lighter
from render.kit.boards import paper
from render.kit.boards.paper import GRAPHITE, MARGIN, PENS, Ruling
from render.kit.surfaces import table

_WIDTH = 664
_ARROWS = "↑←→↓"


def paint(scene: Scene[State], say: Speaker, draft: Draft) -> Canvas:
    state, lattice = scene.view, scene.view.lattice
    canvas = Canvas(_background(state.size, state.players))
    ruling = _ruling(state.size, state.players)
    badges = [paper.scrap(_signature(seat, 28)) for seat in range(state.players)]
    paper.plates(canvas, scene, say, [str(score) for score in state.scores], badges)
    chosen = [] if scene.outcome else picked(state, draft)
    for square, (cell, owner) in enumerate(zip(lattice.squares, state.owners, strict=True)):
        middle = ruling.at((cell.column + 0.5, cell.row + 0.5))
        if owner is not None:
            canvas.put(paper.hatching(ruling.step - 12, lighter(PENS[owner], 0.62)), middle)
            canvas.put(_signature(owner, ruling.step * 5 // 9), middle)
        elif square in chosen:
            paper.highlight(canvas, middle, middle, ruling.step - 12)
            canvas.write(str(cell), middle, BODY, INK)
        elif not scene.outcome:
            canvas.write(str(cell), middle, SMALL + 4 * (state.size < 6), GRAPHITE, face="plain")
    latest = takewhile(lambda stroke: stroke[1] == state.strokes[-1][1], reversed(state.strokes))
    for side, _ in latest:
        paper.highlight(canvas, *_ends(state, ruling, side), 22)
    for side, seat in state.strokes:
        paper.rule(canvas, *_ends(state, ruling, side), PENS[seat], 7 - state.size // 6, side)
    for dot in cells(state.size + 1, state.size + 1):
        canvas.put(disc(12, INK), ruling.at(dot))
    if len(chosen) == 1:
        _offer_sides(canvas, state, ruling, chosen[0])
    return canvas


def _ruling(size: int, players: int) -> Ruling:
    top = paper.sheet_top(players)
    height = HEIGHT - MARGIN - top
    step = (height - 84) // size // 6 * 6
    return Ruling((_WIDTH + 26 - step * size) // 2, top + (height + 26 - step * size) // 2, step)


def _ends(state: State, ruling: Ruling, side: int) -> tuple[Point, Point]:
    start, end = state.lattice.ends[side]
    return ruling.at(start), ruling.at(end)


@kept
def _background(size: int, players: int) -> Image.Image:
    canvas, ruling = Canvas(table(_WIDTH, HEIGHT)), _ruling(size, players)
    box = (MARGIN, paper.sheet_top(players), _WIDTH - MARGIN, HEIGHT - MARGIN)
    paper.lay_sheet(canvas, box, ruling.at((0, 0)), ruling.step // 3)
    paper.label_axes(canvas, ruling, Cell(size, size), 32)
    return canvas.image


def _offer_sides(canvas: Canvas, state: State, ruling: Ruling, square: int) -> None:
    """Arrows on the free sides, as on the buttons; or the chain that closing the square starts."""
    lattice = state.lattice
    chain = lattice.chain(state.drawn, square)
    arrows = dict(zip(lattice.sides[square], _ARROWS, strict=True))
    for side in chain or lattice.missing(state.drawn, square):
        (x, y), (other_x, other_y) = _ends(state, ruling, side)
        middle = ((x + other_x) / 2, (y + other_y) / 2)
        canvas.put(disc(34, PENS[state.turn]), middle)
        canvas.write("✓" if chain else arrows[side], middle, BODY, IVORY)


@kept
def _signature(seat: Seat, size: int) -> Image.Image:
    """A cross, a ring, a triangle or a star: the pens alone would not tell the players apart."""
    if seat < 2:
        return (paper.cross, paper.ring)[seat](size, PENS[seat])
    triangle = [(50, 13), (89, 84), (11, 84)]
    star = [(50, 9), (76, 89), (8, 39), (92, 39), (24, 89)]
    corners = [(x * size / 100, y * size / 100) for x, y in (triangle, star)[seat - 2]]
    sketch = Sketch(size, size)
    paper.draw(sketch, [*corners, corners[0]], PENS[seat], max(2.5, size / (9, 13)[seat - 2]))
    return sketch.sprite()
