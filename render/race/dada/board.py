"""The cross, on a grid of 15 by 15. Red's quarter is laid out, and turned for the others."""

from PIL import Image

from games.race.dada.track import CENTRE, FOOT, RING
from render.core.canvas import Canvas
from render.core.sketch import Sketch, with_shadow
from render.core.store import kept
from render.core.style import (
    GOLD,
    INK,
    IVORY,
    PAPER,
    RIM,
    SMALL,
    WALNUT,
    Box,
    Colour,
    Point,
    darker,
    ink_on,
    lighter,
    mix,
)
from render.kit.boards.trails import arrowhead
from render.kit.surfaces import table

SIDE = 720
CELL = 46
MIDDLE = (SIDE / 2, SIDE / 2)
PAINTS: tuple[Colour, ...] = ((206, 44, 48), (40, 104, 204), (36, 146, 76), (244, 196, 36))

# Columns and rows from the centre, from red's entry square to the foot of blue's stairs.
_QUARTER = (*((x, -1) for x in range(-7, 0)), *((-1, y) for y in range(-2, -8, -1)), (0, -7))
_HEAD = (
    *((24, 88), (27, 66), (33, 44), (44, 27), (54, 19), (56, 6), (64, 17), (70, 10), (71, 23)),
    *((80, 37), (93, 55), (92, 63), (84, 67), (76, 61), (66, 57), (60, 51), (61, 63), (72, 88)),
)
_MANE = ((12, 84), (14, 60), (22, 38), (36, 21), (52, 14), (44, 27), (33, 44), (27, 66), (24, 84))
# Each colour has a shape too, for those who cannot tell them apart.
_SHAPES: dict[int, tuple[Point, ...]] = {
    2: ((25, 3), (75, 3), (100, 50), (75, 97), (25, 97), (0, 50)),
    3: ((3, 2), (97, 2), (97, 58), (82, 84), (50, 100), (18, 84), (3, 58)),
}


def spot(colour: int, progress: int) -> Point:
    """The middle of a horse's square, step or centre."""
    if progress > FOOT:
        return _at(colour, progress - CENTRE, 0)
    quarter, place = divmod(colour * len(_QUARTER) + progress - 1, len(_QUARTER))
    return _at(quarter, *_QUARTER[place])


def ecurie(colour: int) -> Box:
    (x, y), half = _at(colour, -4.5, -4.5), 3 * CELL - 7
    return x - half, y - half, x + half, y + half


def stall(colour: int, number: int, horses: int) -> Point:
    left, _, right, bottom = ecurie(colour)
    return (left + right) / 2 + (number - (horses - 1) / 2) * 60, bottom - 44


@kept
def board(seated: tuple[int, ...], horses: int) -> Image.Image:
    sketch = Sketch(SIDE, SIDE, scale=3)
    sketch.box((RIM, RIM, SIDE - RIM, SIDE - RIM), 0, PAPER)
    for colour, paint in enumerate(PAINTS):
        _quarter(sketch, colour, paint, horses if colour in seated else 0)
    sketch.disc(MIDDLE, CELL * 0.62, GOLD, darker(GOLD, 0.5), 2.5)
    sketch.write("★", (MIDDLE[0], MIDDLE[1] - 1), 42, WALNUT)
    canvas = Canvas(table(SIDE, SIDE))
    canvas.put(sketch.sprite(), MIDDLE)
    for colour, paint in enumerate(PAINTS):
        left, top, right, _ = ecurie(colour)
        if colour in seated:
            canvas.put(_head(lighter(paint, 0.8), paint, 112), (left + 68, top + 116))
        else:
            faded = mix(paint, PAPER, 0.35)
            canvas.put(_head(PAPER, faded, 170), ((left + right) / 2, top + (right - left) / 2))
        x, y = spot(colour, FOOT)
        dx, dy = ((1, 0), (0, 1), (-1, 0), (0, -1))[colour]
        canvas.put(arrowhead(IVORY, 20, 90 * colour), (x + dx * 24, y + dy * 24))
    return canvas.image


@kept
def horse(colour: int, size: int) -> Image.Image:
    """A horse's head on a counter."""
    sketch, paint = Sketch(100, 100, scale=2), PAINTS[colour]
    # The pale rim sets it off against stairs of its own colour.
    for inset, fill in ((0, INK), (3, IVORY), (9, paint)):
        if colour in _SHAPES:
            shrink = 1 - inset / 48
            corners = [(50 + (x - 50) * shrink, 50 + (y - 50) * shrink) for x, y in _SHAPES[colour]]
            sketch.polygon(corners, fill)
        else:
            box = (inset + 1, inset + 1, 99 - inset, 99 - inset)
            sketch.box(box, (20 if colour else 48) - inset, fill)
    canvas = Canvas(sketch.sprite())
    canvas.put(_head(ink_on(paint), paint, 68), (49, 47))
    return with_shadow(
        canvas.image.convert("RGBA").resize((size, size), Image.Resampling.LANCZOS), 2
    )


def _quarter(sketch: Sketch, colour: int, paint: Colour, horses: int) -> None:
    shade = paint if horses else mix(paint, PAPER, 0.35)
    sketch.box(ecurie(colour), 18, shade, darker(shade, 0.35), 3)
    for number in range(horses):
        x, y = stall(colour, number, horses)
        sketch.box(
            (x - 28, y - 30, x + 28, y + 30), 10, lighter(paint, 0.72), darker(paint, 0.3), 2
        )
    for step in range(1, 7):
        x, y = spot(colour, FOOT + step)
        tread, half = lighter(paint, 0.7 - 0.09 * step), CELL / 2
        sketch.box((x - half, y - half, x + half, y + half), 4, tread, darker(paint, 0.3), 1.5)
        sketch.write(str(step), (x, y), SMALL + 4, INK)
    # A colour owns the squares that run along its écurie, from its stairs to the next arm.
    for progress in (FOOT, *range(1, len(_QUARTER))):
        at, marked = spot(colour, progress), progress in (1, FOOT)
        fill = lighter(paint, 0.45 if marked else 0.84)
        sketch.disc(at, CELL / 2 - 1.5, fill, darker(paint, 0.15), 3 if marked else 1.5)
        number = (colour * len(_QUARTER) + progress - 1) % RING + 1
        sketch.write(str(number), at, SMALL, INK, "bold" if marked else "plain")


def _head(coat: Colour, ground: Colour, size: int) -> Image.Image:
    sketch, unit = Sketch(size, size), size / 100
    for outline, colour in ((_MANE, mix(coat, ground, 0.4)), (_HEAD, coat)):
        sketch.polygon([(x * unit, y * unit) for x, y in outline], colour)
    sketch.disc((68 * unit, 34 * unit), 3.2 * unit, ground)
    sketch.disc((86 * unit, 57 * unit), 2 * unit, ground)
    return sketch.sprite()


def _at(quarter: int, x: float, y: float) -> Point:
    for _ in range(quarter % 4):
        x, y = -y, x
    return MIDDLE[0] + x * CELL, MIDDLE[1] + y * CELL
