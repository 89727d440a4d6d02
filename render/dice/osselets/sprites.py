"""The osselets, and the hand that catches them."""

from math import cos, pi, sin

from PIL import Image

from render.core.sketch import Sketch, with_shadow
from render.core.store import kept
from render.core.style import IVORY, RED, Colour, Point, darker, lighter
from render.core.zoomed import Zoomed

_METAL = (214, 218, 222)
_SKIN = (222, 170, 126)


@kept
def osselet(width: int, tilt: int = 0, face: str = "dos", *, pere: bool = False) -> Image.Image:
    """Its back is a hump, its flat a hollow and its side a slim S. Blank, it can take a number."""
    turned = _upright(width, face, pere).rotate(tilt, Image.Resampling.BILINEAR, expand=True)
    return with_shadow(turned.reduce(2), 2)


@kept
def _upright(width: int, face: str, pere: bool) -> Image.Image:
    colour = RED if pere else _METAL
    edge, shade = darker(colour, 0.6), darker(colour, 0.22)
    sketch = Zoomed(100, 72, width / 50)  # twice as large, for a clean turn
    height = 0.62 if face == "cote" else 1
    sketch.polygon(_outline(1, height, 2), shade)
    sketch.polygon(_outline(0.95, height, -1), colour)
    sketch.line(_outline(1, height, 1), edge, 2.5)
    if face == "dos":
        sketch.arc((27, 19, 73, 53), 200, 320, lighter(colour, 0.7), 3)
        sketch.arc((27, 19, 73, 53), 10, 140, shade, 3)
    elif face == "plat":
        sketch.oval((28, 23, 72, 49), darker(colour, 0.45))
        sketch.oval((32, 29, 71, 49), shade)
    elif face == "cote":
        sketch.line([(20 + 3 * n, 36 + 6 * sin(n * pi / 10)) for n in range(21)], edge, 3)
    return sketch.sprite()


def _outline(size: float, height: float, drop: float) -> list[Point]:
    """Four knuckles around a waist."""
    points = []
    for step in range(73):
        angle = step * pi / 36
        reach = size * (0.92 - 0.2 * cos(4 * angle) + 0.03 * sin(2 * angle))
        points.append((50 + 51 * reach * cos(angle), 35 + drop + 35 * height * reach * sin(angle)))
    return points


@kept
def hand(sleeve: Colour, *, palm: bool) -> Image.Image:
    """Held out flat from the left, seen from above."""
    sketch = Sketch(420, 216, scale=2)
    fingers = [
        ([(230, 82), (368, 74)], 34),
        ([(230, 116), (394, 113)], 35),
        ([(230, 150), (378, 153)], 34),
        ([(225, 180), (334, 190)], 30),
    ]
    thumb = ([(128, 96), (186, 42), (244, 24)], 38)
    for margin, colour in ((2.5, darker(_SKIN, 0.45)), (0, _SKIN)):
        for points, width in (thumb, ([(30, 134), (120, 134)], 96)):
            sketch.line(points, colour, width + 2 * margin)
        sketch.box((92 - margin, 64 - margin, 262, 197 + margin), 46, colour)
        for points, width in fingers:
            sketch.line(points, colour, width + 2 * margin - 2)
    crease = darker(_SKIN, 0.16)
    for points, width in (*fingers, thumb):
        x, y = points[-1]
        if not palm:
            nail = (x - 12, y - width / 4, x + 10, y + width / 4)
            sketch.box(nail, 7, lighter(_SKIN, 0.45), crease, 1)
        sketch.arc((x - 62, y - 11, x - 46, y + 11), 300, 60, crease, 2)
    if palm:
        sketch.arc((60, 10, 200, 140), 20, 100, crease, 2.5)
        sketch.arc((200, 80, 300, 230), 170, 245, crease, 2.5)
    sketch.box((0, 76, 62, 192), 4, sleeve, darker(sleeve, 0.45), 2.5)
    sketch.box((54, 78, 74, 190), 5, IVORY, darker(IVORY, 0.45), 2)
    return with_shadow(sketch.sprite(), 5)
