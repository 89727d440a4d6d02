"""Bataille navale: the sheet to aim at is large. Beside it lie the other, and the ships to sink.

The large sheet is the reader's own, or for a spectator that of whoever is firing.
"""

from itertools import groupby

from PIL import Image

from games.board.bataille_navale.fleet import Navy, Ship
from games.board.bataille_navale.state import Chart, View
from games.core import Draft, Scene, Seat, Speaker, Text, Who
from games.kit.boards.cells import Cell, picked_cells
from render.board.ships import blast, hull
from render.core.canvas import Canvas
from render.core.sketch import disc, plaque, raised
from render.core.store import kept
from render.core.style import BLUE, BODY, GOLD, HEIGHT, INK, IVORY, SMALL, Box, Colour, darker, mix
from render.kit.boards import paper
from render.kit.boards.paper import GRAPHITE, MARGIN, PENS, Ruling
from render.kit.surfaces import table

_WIDTH, _HEIGHT, _PLACING_WIDTH = 768, 672, 620
_TOP = paper.sheet_top(2)
_LARGE: Box = (MARGIN, _TOP, 488, _HEIGHT - MARGIN)
_TALLY: Box = (498, _TOP, _WIDTH - MARGIN, 322)
_SMALL: Box = (498, 332, _WIDTH - MARGIN, _HEIGHT - MARGIN)
_PLACING: Box = (MARGIN, _TOP, _PLACING_WIDTH - MARGIN, HEIGHT - MARGIN)
_TITLE, _AXES, _EDGE = 46, 30, 7
_WATER = (204, 226, 242)
_TALLY_STEP = 34


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    battle = scene.view.battle
    if battle.placing and not battle.over:
        canvas = _placing(scene.view, say)
    else:
        canvas = _firing(scene, say, draft)
    sunk = [f"{len(chart.sunk)}/{len(battle.navy.lengths)}" for chart in battle.charts]
    details = ["✓" * ready for ready in battle.ready] if battle.placing else sunk
    paper.plates(canvas, scene, say, details, [paper.nib(pen) for pen in PENS[:2]])
    return canvas


def _placing(view: View, say: Speaker) -> Canvas:
    battle = view.battle
    canvas, ruling = Canvas(_one_sheet(battle.navy)), _ruling(battle.navy, _PLACING)
    if view.seat is not None:
        _title(canvas, _PLACING, say(Text("bataille-navale.own_title")), PENS[view.seat])
        for ship in view.own.fleet:
            _ship(canvas, ruling, ship, PENS[view.seat])
        return canvas
    _title(canvas, _PLACING, say(Text("bataille-navale.placing_title")), INK)
    x, y = ruling.at((battle.navy.columns / 2 - 0.5, battle.navy.rows / 2 - 0.5))
    for seat, ready in enumerate(battle.ready):
        middle = y + (seat - 0.5) * 130
        canvas.put(plaque(340, 100, IVORY, PENS[seat]), (x, middle))
        canvas.write(say.name(seat), (x, middle - 19), BODY + 4, PENS[seat], room=310)
        note = say(Text("bataille-navale.ready" if ready else "bataille-navale.not_ready"))
        canvas.write(note, (x, middle + 22), BODY, INK, face="plain")
    return canvas


def _firing(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    view, battle = scene.view, scene.view.battle
    canvas = Canvas(_three_sheets(battle.navy))
    gunner = battle.turn if view.seat is None else view.seat
    if view.seat is None:
        titles = [Text("bataille-navale.shots_title", who=Who(s)) for s in (gunner, 1 - gunner)]
    else:
        titles = [Text("bataille-navale.own_shots_title"), Text("bataille-navale.own_title")]
    _title(canvas, _LARGE, say(titles[0]), PENS[gunner])
    _title(canvas, _SMALL, say(titles[1]), PENS[1 - gunner if view.seat is None else gunner])
    _title(canvas, _TALLY, say(Text("bataille-navale.tally_title")), INK)
    chart = battle.charts[gunner]
    aimed = picked_cells(chart.targets, draft) if scene.waiting == (gunner,) else []
    _chart(canvas, view, gunner, _ruling(battle.navy, _LARGE), aimed)
    _chart(canvas, view, 1 - gunner, _ruling(battle.navy, _SMALL), [])
    _tally(canvas, chart, PENS[1 - gunner])
    return canvas


def _title(canvas: Canvas, box: Box, title: str, pen: Colour) -> None:
    left, top, right, _ = box
    size = BODY + 2 if right - left > 300 else SMALL + 2
    canvas.write(
        title, ((left + right) / 2, top + 25), size, pen, face="serif", room=right - left - 12
    )


def _ruling(navy: Navy, box: Box) -> Ruling:
    """The largest grid that a sheet holds. Nobody aims at the small one, so it has no axes."""
    axes = 0 if box == _SMALL else _AXES
    left, top = box[0] + _EDGE + axes, box[1] + _TITLE + axes
    width, height = box[2] - _EDGE - left, box[3] - _EDGE - top
    step = int(min(width / navy.columns, height / navy.rows)) // 2 * 2
    x, y = left + (width - step * navy.columns) / 2, top + (height - step * navy.rows) / 2
    return Ruling(int(x) + step // 2, int(y) + step // 2, step)


@kept
def _three_sheets(navy: Navy) -> Image.Image:
    canvas = Canvas(table(_WIDTH, _HEIGHT))
    _sheet(canvas, _TALLY)
    for box in (_LARGE, _SMALL):
        _grid(canvas, navy, box)
    return canvas.image


@kept
def _one_sheet(navy: Navy) -> Image.Image:
    canvas = Canvas(table(_PLACING_WIDTH, HEIGHT))
    _grid(canvas, navy, _PLACING)
    return canvas.image


def _sheet(canvas: Canvas, box: Box) -> None:
    left, top, right, bottom = map(round, box)
    sheet = raised(plaque(right - left, bottom - top, IVORY, radius=3))
    canvas.put(sheet, ((left + right) / 2, (top + bottom) / 2))


def _grid(canvas: Canvas, navy: Navy, box: Box) -> None:
    ruling = _ruling(navy, box)
    _sheet(canvas, box)
    if box != _SMALL:
        paper.label_axes(canvas, ruling, navy.last, ruling.step / 2 + 19, capitals=True)
    for cell in navy.sea:
        _square(canvas, ruling, cell, mix(_WATER, BLUE, 0.35), -1)
    for cell in navy.sea:
        _square(canvas, ruling, cell, _WATER)


def _square(canvas: Canvas, ruling: Ruling, cell: Cell, colour: Colour, inset: int = 1) -> None:
    (x, y), reach = ruling.at(cell), ruling.step // 2 - inset
    canvas.fill((x - reach, y - reach, x + reach, y + reach), colour)


def _chart(canvas: Canvas, view: View, gunner: Seat, ruling: Ruling, aimed: list[Cell]) -> None:
    """One player's shots. Only the water that may still hide a ship stays blue."""
    chart, enemy, step = view.battle.charts[gunner], view.harbours[1 - gunner], ruling.step
    for cell in chart.cleared.union(chart.shots):
        _square(canvas, ruling, cell, IVORY)
    latest = chart.shots[len(chart.shots) - view.battle.volleys[gunner] :]
    for cell in aimed or latest:
        _square(canvas, ruling, cell, GOLD)
    for cell in aimed:
        canvas.write(str(cell.row + 1), ruling.at(cell), BODY, INK, room=step - 2)
    for cell in chart.cleared.difference(chart.shots):
        canvas.put(disc(4 + step // 12, GRAPHITE), ruling.at(cell))
    for ship in enemy.fleet if enemy else chart.sunk:
        _ship(canvas, ruling, ship, PENS[1 - gunner], sunk=ship in chart.sunk)
    for cell in chart.shots:
        if cell in chart.wounds:
            mark = blast(step)
        elif cell in chart.hits:
            mark = paper.cross(step // 2, IVORY, paper.hand_at(cell))
        else:
            mark = paper.ring(step * 3 // 5, darker(PENS[gunner], 0.1), paper.hand_at(cell))
        canvas.put(mark, ruling.at(cell))


def _ship(canvas: Canvas, ruling: Ruling, ship: Ship, pen: Colour, *, sunk: bool = False) -> None:
    bow, stern = ship[0], ship[-1]
    sprite = hull(len(ship), ruling.step, pen, sunk=sunk)
    if bow.row != stern.row:
        sprite = sprite.transpose(Image.Transpose.ROTATE_90)
    canvas.put(sprite, ruling.at(((bow.column + stern.column) / 2, (bow.row + stern.row) / 2)))


def _tally(canvas: Canvas, chart: Chart, pen: Colour) -> None:
    """The enemy's ships, a row for each length, struck out as they sink."""
    left, top, right, bottom = _TALLY
    groups = [list(ships) for _, ships in groupby(chart.navy.lengths)]
    rows = groups if len(groups) > 1 else [groups[0][start::3] for start in range(3)]
    afloat, pitch = list(chart.afloat), (bottom - top - _TITLE - _EDGE) / len(rows)
    for number, row in enumerate(rows):
        x = (left + right - sum(row) * _TALLY_STEP - (len(row) - 1) * 10) / 2
        y = top + _TITLE + (number + 0.5) * pitch
        for length in row:
            end = x + length * _TALLY_STEP
            if length in afloat:
                afloat.remove(length)
                canvas.put(hull(length, _TALLY_STEP, pen), (x, y), "lm")
            else:
                canvas.put(hull(length, _TALLY_STEP, mix(IVORY, GRAPHITE, 0.4)), (x, y), "lm")
                paper.rule(canvas, (x, y + 9), (end, y - 9), INK, 3)
            x = end + 10
