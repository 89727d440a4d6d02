"""The white and black pions of the board games, with room on top for a number."""

from PIL import Image

from render.core.canvas import Canvas
from render.core.sketch import Sketch
from render.core.store import kept
from render.core.style import GOLD, IVORY, SMALL, Colour, darker, ink_on
from render.kit.pieces import pion

EBONY = (46, 40, 42)
SIDES: tuple[Colour, ...] = (IVORY, EBONY)


@kept
def labelled(colour: Colour, size: int, label: str, *, crowned: bool = False) -> Image.Image:
    canvas = Canvas(pion(colour, size))
    x, y = canvas.image.width / 2, canvas.image.height / 2 - size * 0.035
    canvas.put(_top(colour, size, crowned), (x, y))
    lowered = size * 0.15 if crowned else 0
    canvas.write(label, (x, y + lowered), max(SMALL, size * 4 // 9 - crowned * 2), ink_on(colour))
    return canvas.image


@kept
def _top(colour: Colour, size: int, crowned: bool) -> Image.Image:
    sketch, middle = Sketch(size, size), size / 2
    sketch.disc((middle, middle), size * 0.36, colour)
    if crowned:
        sketch.disc((middle, middle), size * 0.475, colour, darker(GOLD, 0.12), size / 15)
        outline = [(-5, 0), (-7, -7), (-3, -4), (0, -9), (3, -4), (7, -7), (5, 0)]
        crown = [(middle + x * size / 24, middle + (y - 1.4) * size / 22) for x, y in outline]
        sketch.polygon(crown, GOLD, darker(GOLD, 0.65), size / 36)
    return sketch.sprite()
