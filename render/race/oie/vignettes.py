"""The little pictures on the squares. Each is drawn on a sheet of 100 by 100."""

from collections.abc import Callable

from PIL import Image

from render.core.canvas import Canvas
from render.core.sketch import Sketch
from render.core.store import kept
from render.core.style import GOLD, INK, IVORY, OAK, RED, WALNUT, darker, lighter

WATER = (104, 172, 220)
LEAF = (84, 150, 70)

_STONE = (168, 162, 152)
_WHITE = (255, 255, 255)
_BILL = (240, 132, 28)


@kept
def vignette(place: str, size: int) -> Image.Image:
    sketch = Sketch(100, 100, scale=3)
    _DRAWINGS[place](sketch)
    return sketch.sprite().convert("RGBA").resize((size, size), Image.Resampling.LANCZOS)


def garden() -> Image.Image:
    """The goal: the great goose by her pond."""
    sketch = Sketch(180, 110)
    sketch.oval((4, 58, 160, 106), WATER, darker(WATER, 0.3), 2)
    for x, y in ((20, 82), (116, 90), (124, 76)):
        sketch.line([(x, y), (x + 18, y)], lighter(WATER, 0.6), 2)
    for x, y, colour in ((10, 40, RED), (30, 18, GOLD), (146, 36, IVORY), (168, 52, GOLD)):
        sketch.line([(x, y), (x, y + 16)], darker(LEAF, 0.35), 2)
        for dx, dy in ((-4, 0), (4, 0), (0, -4), (0, 4)):
            sketch.disc((x + dx, y + dy), 3.5, colour)
        sketch.disc((x, y), 2.5, WALNUT)
    canvas = Canvas(sketch.sprite())
    canvas.put(vignette("oie", 100), (80, 51))
    return canvas.image


def _goose(sketch: Sketch) -> None:
    for x in (40, 54):
        sketch.line([(x, 78), (x, 93), (x + 10, 94)], _BILL, 4.5)
    sketch.polygon([(76, 9), (97, 19), (76, 24)], _BILL, darker(_BILL, 0.5), 1.5)
    neck = [(66, 60), (69, 48), (66, 36), (64, 26), (66, 17)]
    for grow, colour in ((2.5, INK), (0, _WHITE)):
        sketch.polygon(
            [(5 - grow * 1.6, 42 - grow * 1.6), (40, 52 - grow), (20 - grow, 70)], colour
        )
        sketch.oval((16 - grow, 46 - grow, 79 + grow, 83 + grow), colour)
        sketch.line(neck, colour, 13 + 2 * grow)
        sketch.disc((69, 16), 10 + grow, colour)
    sketch.arc((25, 40, 63, 72), 10, 150, darker(_STONE, 0.2), 3)
    sketch.arc((30, 42, 56, 64), 20, 140, _STONE, 2.5)
    sketch.disc((72, 14), 2.4, INK)


def _bridge(sketch: Sketch) -> None:
    sketch.box((2, 66, 98, 92), 10, WATER)
    deck = [(x, 22 + (x - 50) ** 2 / 115) for x in range(2, 99, 8)]
    sketch.polygon([*deck, (98, 80), (2, 80)], _STONE, INK, 2.5)
    sketch.wedge((26, 48, 74, 114), 180, 360, darker(WATER, 0.35))
    sketch.arc((24, 46, 76, 116), 180, 360, INK, 3)
    sketch.box((27, 74, 73, 84), 0, WATER)
    sketch.line([(x, y + 11) for x, y in deck], darker(_STONE, 0.4), 2)
    for x, y in deck[1::2]:
        sketch.line([(x, y + 1), (x, y + 10)], darker(_STONE, 0.4), 2)
    sketch.line([(36, 85), (62, 85)], _WHITE, 2)


def _inn(sketch: Sketch) -> None:
    sketch.box((58, 12, 68, 36), 0, _STONE, INK, 2)
    sketch.box((12, 44, 76, 92), 0, IVORY, INK, 2.5)
    sketch.polygon([(3, 48), (22, 18), (66, 18), (85, 48)], RED, INK, 2.5)
    sketch.box((36, 62, 52, 92), 3, WALNUT, INK, 2)
    for x in (18, 57):
        sketch.box((x, 56, x + 13, 72), 1, GOLD, INK, 2)
    sketch.line([(76, 56), (97, 56)], INK, 3)
    sketch.box((81, 59, 98, 76), 3, LEAF, INK, 2)


def _well(sketch: Sketch) -> None:
    for x in (24, 76):
        sketch.line([(x, 26), (x, 64)], WALNUT, 6)
    sketch.polygon([(8, 32), (50, 6), (92, 32)], RED, INK, 2.5)
    sketch.line([(50, 32), (50, 44)], INK, 2.5)
    sketch.polygon([(41, 42), (59, 42), (56, 56), (44, 56)], OAK, INK, 2)
    sketch.box((16, 62, 84, 95), 5, _STONE, INK, 2.5)
    sketch.line([(18, 79), (82, 79)], INK, 2)
    for x, y in ((38, 64), (62, 64), (28, 79), (50, 79), (72, 79)):
        sketch.line([(x, y), (x, y + 14)], INK, 2)


def _maze(sketch: Sketch) -> None:
    sketch.box((8, 12, 92, 94), 3, IVORY)
    for hedge in (
        [(42, 92), (10, 92), (10, 14), (90, 14), (90, 92), (60, 92), (60, 76)],
        [(42, 30), (26, 30), (26, 76), (74, 76), (74, 30), (58, 30)],
        [(58, 30), (58, 46), (42, 46), (42, 61), (58, 61)],
    ):
        sketch.line(hedge, darker(LEAF, 0.35), 7)


def _prison(sketch: Sketch) -> None:
    sketch.box((10, 14, 90, 94), 4, _STONE, INK, 2.5)
    for y in (34, 54, 74):
        sketch.line([(12, y), (88, y)], darker(_STONE, 0.35), 2)
    sketch.box((24, 24, 76, 70), 22, INK)
    sketch.box((24, 48, 76, 84), 0, INK)
    for x, top in ((36, 30), (50, 26), (64, 30)):
        sketch.line([(x, top), (x, 82)], IVORY, 4.5)
    sketch.line([(26, 58), (74, 58)], IVORY, 4)


def _skull(sketch: Sketch) -> None:
    for top, bottom in (((14, 56), (86, 88)), ((86, 56), (14, 88))):
        sketch.line([top, bottom], IVORY, 8)
        for x, y in (top, bottom):
            sketch.disc((x, y - 4), 5.5, IVORY)
            sketch.disc((x, y + 4), 5.5, IVORY)
    for grow, colour in ((3, INK), (0, IVORY)):
        sketch.oval((22 - grow, 10 - grow, 78 + grow, 62 + grow), colour)
        sketch.box((35 - grow, 50, 65 + grow, 75 + grow), 5, colour)
    for x in (38, 62):
        sketch.disc((x, 39), 8.5, INK)
    sketch.polygon([(50, 47), (55, 57), (45, 57)], INK)
    for x in (43, 50, 57):
        sketch.line([(x, 65), (x, 74)], INK, 2)


_DRAWINGS: dict[str, Callable[[Sketch], None]] = {
    "oie": _goose,
    "pont": _bridge,
    "hotel": _inn,
    "puits": _well,
    "labyrinthe": _maze,
    "prison": _prison,
    "mort": _skull,
}
