"""Cinq croix: marks on the crossings of the sheet, and lines struck through."""

from PIL import Image

from games.board.cinq_croix.state import State
from games.core import Draft, Scene, Speaker
from games.kit.boards.cells import Cell, picked_cells
from render.core.canvas import Canvas
from render.core.sketch import disc
from render.core.store import kept
from render.core.style import BLUE, HEIGHT, INK, IVORY, SMALL, darker, lighter
from render.kit.boards import paper
from render.kit.boards.paper import MARGIN, PENS, Ruling
from render.kit.surfaces import table

_TOP = paper.sheet_top(2)
_SIDE = HEIGHT - MARGIN - _TOP
_IN_PLAY = lighter(BLUE, 0.66)
_MARKS = (paper.cross, paper.ring)


def paint(scene: Scene[State], say: Speaker, draft: Draft) -> Canvas:
    state, size = scene.view, scene.view.grid.size
    canvas, ruling = Canvas(_background(size)), _ruling(size)
    details = ["" if state.first_line_wins else str(score) for score in state.scores]
    badges = [paper.scrap(mark(28, pen)) for mark, pen in zip(_MARKS, PENS, strict=False)]
    paper.plates(canvas, scene, say, details, badges)
    picked = [] if scene.outcome else picked_cells(state.free, draft)
    if picked:
        ends = (ruling.at((picked[0].column, row)) for row in (0, size - 1))
        paper.highlight(canvas, next(ends), next(ends), ruling.step - 4)
    if state.last:
        paper.highlight(canvas, ruling.at(state.last), ruling.at(state.last), ruling.step)
    for seat, marks in enumerate(state.marks):
        for point in state.points(marks):
            mark = _MARKS[seat](ruling.step * 3 // 4, PENS[seat], paper.hand_at(point))
            canvas.put(mark, ruling.at(point))
    for seat, marks in enumerate(state.marks):
        for start, end in state.grid.lines(marks):
            pen = darker(PENS[seat], 0.3)
            paper.rule(canvas, ruling.at(start), ruling.at(end), pen, 3 + ruling.step // 20)
    for point in picked:
        canvas.put(disc(32, IVORY), ruling.at(point))
        canvas.write(str(point.row + 1), ruling.at(point), SMALL, INK)
    return canvas


def _ruling(size: int) -> Ruling:
    step = (_SIDE - 50) // size
    first = (_SIDE + 32 - step * (size - 1)) // 2
    return Ruling(MARGIN + first, _TOP + first, step)


@kept
def _background(size: int) -> Image.Image:
    canvas, ruling = Canvas(table(_SIDE + 2 * MARGIN, HEIGHT)), _ruling(size)
    box = (MARGIN, _TOP, MARGIN + _SIDE, _TOP + _SIDE)
    paper.lay_sheet(canvas, box, ruling.at((0, 0)), ruling.step)
    # The points in play are ruled a little darker than the rest of the sheet.
    (left, top), (right, bottom) = ruling.at((0, 0)), ruling.at((size - 1, size - 1))
    for offset in range(0, size * ruling.step, ruling.step):
        canvas.fill((left + offset - 1, top, left + offset + 1, bottom), _IN_PLAY)
        canvas.fill((left, top + offset - 1, right, top + offset + 1), _IN_PLAY)
    paper.label_axes(canvas, ruling, Cell(size - 1, size - 1), ruling.step / 2 + 18)
    return canvas.image
