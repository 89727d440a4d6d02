"""Quatre en ligne: a wooden rack under the numbers of its columns."""

from PIL import Image

from games.board.quatre_en_ligne import rack
from games.board.quatre_en_ligne.rack import CELLS, COLUMNS, State, landings
from games.core import Draft, Scene, Speaker
from games.kit.boards.duel import Sight
from render.core.canvas import Canvas
from render.core.sketch import Sketch
from render.core.store import kept
from render.core.style import (
    DEEP_FELT,
    FELT,
    GOLD,
    HEIGHT,
    IVORY,
    LARGE,
    OAK,
    RED,
    SAGE,
    WALNUT,
    Point,
    darker,
    lighter,
    mix,
)
from render.kit.boards.marks import ring, spot
from render.kit.plates import plate
from render.kit.surfaces import table, wood

_CELL, _DISC, _FRAME = 92, 78, 8
_WIDTH = 720
_LEFT, _TOP = (_WIDTH - rack.WIDTH * _CELL) // 2, 132
_COLOURS = (lighter(RED, 0.08), GOLD)


def paint(scene: Scene[Sight[State]], say: Speaker, draft: Draft) -> Canvas:
    state, canvas = scene.view.state, Canvas(_background())
    for seat, left in enumerate((_LEFT - _FRAME, _WIDTH // 2 + 5)):
        box = (left, 26, left + _WIDTH // 2 - 5 - _LEFT + _FRAME, 70)
        plate(canvas, box, scene, say, seat, badge=_disc(seat, 34))
    for x, (name, column) in enumerate(COLUMNS.items()):
        colour = IVORY if column & landings(state.taken) else mix(FELT, SAGE, 0.3)
        canvas.write(name, (_centre(x, 0)[0], _TOP - 34), LARGE, colour)
    for cell, place in CELLS.items():
        for seat, discs in enumerate(state.discs):
            if cell & discs:
                faded = bool(state.lined_up) and not cell & state.lined_up
                canvas.put(_disc(seat, _DISC, faded=faded), _centre(*place))
        if cell & (state.lined_up or state.last):
            canvas.put(ring(_DISC + 12, IVORY, 7), _centre(*place))
    return canvas


def _centre(x: int, y: int) -> Point:
    return _LEFT + (x + 0.5) * _CELL, _TOP + (rack.HEIGHT - y - 0.5) * _CELL


@kept
def _background() -> Image.Image:
    canvas = Canvas(table(_WIDTH, HEIGHT))
    across, down = rack.WIDTH * _CELL + 2 * _FRAME, rack.HEIGHT * _CELL + 2 * _FRAME
    left, top = _LEFT - _FRAME, _TOP - _FRAME
    canvas.fill((left - 2, top - 2, left + across + 2, top + down + 2), darker(WALNUT, 0.45))
    canvas.put(wood(across, down, mix(WALNUT, OAK, 0.4), seed=1), (left, top), "lt")
    for place in CELLS.values():
        canvas.put(spot(DEEP_FELT, _DISC + 2, edge=darker(WALNUT, 0.55)), _centre(*place))
    return canvas.image


@kept
def _disc(seat: int, size: int, *, faded: bool = False) -> Image.Image:
    """A diamond on the first player's, and a ring on the second's."""
    colour = darker(_COLOURS[seat], 0.3 * faded)
    sketch, middle, reach = Sketch(size, size), size / 2, size * 0.22
    sketch.disc((middle, middle), middle, colour, darker(colour, 0.45), size / 26)
    sketch.disc((middle, middle), size * 0.38, None, darker(colour, 0.14), size / 30)
    if seat:
        sketch.disc((middle, middle), reach * 0.9, None, darker(colour, 0.5), size / 14)
    else:
        corners = ((0, -reach), (reach, 0), (0, reach), (-reach, 0))
        sketch.polygon([(middle + x, middle + y) for x, y in corners], lighter(colour, 0.6))
    return sketch.sprite()
