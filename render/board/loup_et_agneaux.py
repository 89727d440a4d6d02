"""Le loup et les agneaux: the damier, with a wolf's head and five fleeces for pieces."""

from functools import partial
from math import cos, sin, tau

from PIL import Image

from games.core import Draft, Scene, Speaker, Text
from games.kit.boards.damier.board import BLACK, WHITE
from games.kit.boards.damier.state import View
from render.core.canvas import Canvas
from render.core.sketch import Sketch, with_shadow
from render.core.store import kept
from render.core.style import GOLD, INK, IVORY, OAK, SMALL, Colour, Point, darker, lighter, mix
from render.kit.boards.damier import paint_damier
from render.kit.boards.men import EBONY

_GRID = 60  # the animals are drawn on a grid of this size


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    roles = [say(Text("loup-et-agneaux.role", side=side)) for side in (WHITE, BLACK)]
    unplaced = scene.view.state.board.black.bit_count() > 1
    return paint_damier(scene, say, draft, roles, partial(_animal, unplaced=unplaced))


@kept
def _animal(side: int, size: int, label: str, *, unplaced: bool) -> Image.Image:
    size += size // 9
    sketch = Sketch(size, size)
    unit = size / _GRID
    if side == BLACK:
        # Pale on the squares that it may start from, until it has chosen one.
        _loup(sketch, unit, mix(EBONY, OAK, 0.45) if unplaced and label else EBONY)
    else:
        _agneau(sketch, unit)
    if label:
        sketch.write(label, (30 * unit, 42 * unit), SMALL, IVORY if side == BLACK else INK)
    return with_shadow(sketch.sprite(), 2)


def _loup(sketch: Sketch, unit: float, fur: Colour) -> None:
    def mirrored(*half: Point) -> list[Point]:
        outline = [*half, *((-x, y) for x, y in reversed(half))]
        return [((30 + x) * unit, y * unit) for x, y in outline]

    head = mirrored((8, 11), (22, 1), (24, 22), (29, 34), (24, 36), (25, 43), (13, 53), (5, 59))
    sketch.polygon(head, fur, lighter(fur, 0.45), 1.2 * unit)
    for way in (-1, 1):
        for shape, colour in (
            (((13, 12), (20, 7), (21, 18)), lighter(fur, 0.35)),
            (((4, 27), (17, 19), (14, 27)), GOLD),
        ):
            sketch.polygon([((30 + way * x) * unit, y * unit) for x, y in shape], colour)
    sketch.disc((30 * unit, 54.5 * unit), 3 * unit, lighter(fur, 0.5))


def _agneau(sketch: Sketch, unit: float) -> None:
    def disc(x: float, y: float, radius: float, colour: Colour) -> None:
        sketch.disc((x * unit, y * unit), radius * unit, colour)

    curls = [(30 + 19 * cos(n * tau / 10), 32 + 18 * sin(n * tau / 10)) for n in range(10)]
    for radius, colour in ((9, darker(IVORY, 0.35)), (7.8, IVORY)):
        for x, y in curls:
            disc(x, y, radius, colour)
    disc(30, 32, 20, IVORY)
    face = (196, 150, 124)
    for box in ((9, 13, 24, 20), (36, 13, 51, 20), (20.5, 8, 39.5, 31)):
        left, top, right, bottom = (side * unit for side in box)
        sketch.oval((left, top, right, bottom), face, darker(face, 0.4), unit)
    for x in (24.5, 30, 35.5):
        disc(x, 9, 4.5, IVORY)
    for x, y in ((26, 19), (34, 19), (30, 26)):
        disc(x, y, 1.7, INK)
