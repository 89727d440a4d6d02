"""Dice, pions and chips."""

from math import ceil, cos, radians, sin

from PIL import Image

from render.core.canvas import Canvas
from render.core.sketch import Sketch, around, plaque, with_shadow
from render.core.store import kept
from render.core.style import INK, IVORY, PAPER, RED, Colour, Point, darker, ink_on, lighter

_PIPS = {
    1: [(0, 0)],
    2: [(1, -1), (-1, 1)],
    3: [(1, -1), (0, 0), (-1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}


@kept
def die(face: int, size: int, tilt: int = 0) -> Image.Image:
    """An ivory die, turned by `tilt` degrees."""
    across, down = cos(radians(tilt)), sin(radians(tilt))
    side = ceil(size * (abs(across) + abs(down)) / 2) * 2 if tilt else size
    sketch = Sketch(side, side)

    def at(x: float, y: float) -> Point:
        """From shares of the upright die."""
        x, y = (x - 0.5) * size, (y - 0.5) * size
        return side / 2 + x * across + y * down - 0.125, side / 2 + y * across - x * down - 0.125

    for right, bottom, colour in ((1, 1, darker(IVORY, 0.24)), (0.975, 0.95, IVORY)):
        sketch.polygon([at(*point) for point in _rounded_square(right, bottom, 0.18)], colour)
    for x, y in _PIPS[face]:
        pip = at(0.487 + 0.25 * x, 0.475 + 0.25 * y)
        sketch.disc(pip, size * (0.14 if face == 1 else 0.093), RED if face == 1 else INK)
    return with_shadow(sketch.sprite(), max(1, size // 22))


def _rounded_square(right: float, bottom: float, radius: float) -> list[Point]:
    near, far, low = radius, right - radius, bottom - radius
    return [
        (x + radius * cos(radians(angle)), y + radius * sin(radians(angle)))
        for quarter, (x, y) in enumerate(((far, low), (near, low), (near, near), (far, near)))
        for angle in range(90 * quarter, 90 * quarter + 91, 15)
    ]


@kept
def pion(colour: Colour, size: int) -> Image.Image:
    """A turned wooden piece, seen from above."""
    sketch = Sketch(size, size)
    radius = size * 0.465
    top = (size / 2, radius)
    dark = ink_on(colour) == IVORY
    groove = lighter(colour, 0.22) if dark else darker(colour, 0.2)
    sketch.disc((size / 2, size - radius), radius, darker(colour, 0.55 if dark else 0.38))
    sketch.disc(top, radius, colour, groove, size / 40)
    sketch.arc(
        around(top, radius * 0.9), 195, 285, lighter(colour, 0.38 if dark else 0.8), size / 30
    )
    for share in (0.68, 0.4):
        sketch.disc(top, radius * share, None, groove, size / 32)
    return with_shadow(sketch.sprite(), max(1, size // 26))


@kept
def chip(colour: Colour, size: int, label: str = "") -> Image.Image:
    """A casino chip, with a few characters on its face."""
    sketch = Sketch(size, size)
    centre, radius = (size / 2, size / 2), size / 2
    sketch.disc(centre, radius, darker(colour, 0.45))
    sketch.disc(centre, radius - 1, colour)
    for start in range(0, 360, 60):
        sketch.wedge(around(centre, radius - 1), start - 11, start + 11, ink_on(colour))
    sketch.disc(centre, radius * 0.78, colour)
    if label:
        sketch.stamp(label, centre, size * 0.54, size * 0.72, ink_on(colour))
    return with_shadow(sketch.sprite(), max(1, size // 22))


@kept
def blank_die(size: int) -> Image.Image:
    """One of any face, or one that has yet to be thrown."""
    canvas = Canvas(plaque(size, size, darker(PAPER, 0.14), radius=size // 5))
    canvas.write("?", (size / 2, size / 2), size * 2 // 3, darker(PAPER, 0.55))
    return canvas.image
