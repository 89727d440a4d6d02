"""The pictures that a tarot pack adds: a view for each trump, and the cavalier's horse.

They are drawn on a sheet of 60 by 100, at any size. Seven views at three hours make the 21.
"""

from collections.abc import Sequence

from PIL import Image

from render.core.sketch import Sketch
from render.core.store import kept
from render.core.style import (
    BLUE,
    DEEP_FELT,
    FELT,
    GOLD,
    INK,
    IVORY,
    MAPLE,
    OAK,
    PENCIL,
    RED,
    WALNUT,
    Colour,
    Point,
    darker,
    lighter,
)

Shape = tuple[Colour, Sequence[float]]  # a disc's centre and radius, or else a polygon's corners

_SEA: Shape = (BLUE, (0, 74, 60, 74, 60, 100, 0, 100))
_MEADOW: Shape = (FELT, (0, 78, 18, 73, 40, 74, 60, 80, 60, 100, 0, 100))
_VIEWS: tuple[tuple[Shape, ...], ...] = (
    (  # a cottage
        _MEADOW,
        (IVORY, (14, 62, 46, 62, 46, 86, 14, 86)),
        (RED, (8, 63, 30, 42, 52, 63)),
        (WALNUT, (26, 70, 35, 70, 35, 86, 26, 86)),
    ),
    (  # an apple tree
        _MEADOW,
        (WALNUT, (27, 60, 33, 60, 35, 88, 25, 88)),
        *((DEEP_FELT, disc) for disc in ((30, 46, 14), (19, 58, 11), (41, 58, 11))),
        *((RED, disc) for disc in ((27, 43, 2.5), (18, 59, 2.5), (40, 56, 2.5))),
    ),
    (  # a boat
        _SEA,
        (WALNUT, (8, 74, 52, 74, 44, 85, 16, 85)),
        (IVORY, (28, 32, 28, 71, 8, 71)),
        (RED, (31, 42, 50, 71, 31, 71)),
    ),
    (  # a windmill
        _MEADOW,
        (OAK, (24, 52, 36, 52, 41, 88, 19, 88)),
        (IVORY, (30, 54, 8, 40, 15, 32, 45, 76, 52, 68)),
        (IVORY, (30, 54, 45, 32, 52, 40, 8, 68, 15, 76)),
        (RED, (30, 54, 3)),
    ),
    (  # mountains
        (PENCIL, (0, 70, 22, 36, 38, 62, 46, 52, 60, 70, 60, 90, 0, 90)),
        (IVORY, (22, 36, 31, 51, 25, 48, 21, 53, 18, 48, 13, 50)),
        _MEADOW,
    ),
    (  # a balloon
        _MEADOW,
        (RED, (30, 44, 16)),
        (RED, (17, 53, 43, 53, 33, 67, 27, 67)),
        (GOLD, (30, 28, 35, 44, 30, 67, 25, 44)),
        (WALNUT, (25, 69, 35, 69, 34, 77, 26, 77)),
    ),
    (  # a castle
        _MEADOW,
        (MAPLE, (9, 54, 22, 54, 22, 64, 38, 64, 38, 54, 51, 54, 51, 88, 9, 88)),
        (RED, (6, 55, 15.5, 36, 25, 55)),
        (RED, (35, 55, 44.5, 36, 54, 55)),
        (WALNUT, (25, 76, 30, 71, 35, 76, 35, 88, 25, 88)),
    ),
)
_HOURS: tuple[tuple[Colour, Colour], ...] = (  # the sky, and its sun or moon
    (lighter(BLUE, 0.55), GOLD),
    (GOLD, RED),
    (darker(BLUE, 0.3), IVORY),
)
_HEAD = (
    *(14, 86, 17, 70, 30, 52, 22, 53, 12, 60, 5, 57),
    *(3, 50, 18, 28, 20, 14, 28, 23, 42, 30, 51, 50, 51, 86),
)
_MANE = (
    *(27, 22, 36, 17, 38, 23, 48, 22, 47, 29, 56, 33),
    *(53, 39, 59, 48, 55, 52, 59, 64, 50, 74, 42, 40),
)


def view(number: int, height: int) -> Image.Image:
    hour, place = divmod(number - 1, len(_VIEWS))
    sky, sun = _HOURS[hour]
    backdrop: Shape = (sky, (0, 0, 60, 0, 60, 100, 0, 100))
    return _drawn([backdrop, (sun, (44 - 4 * place, 15, 8)), *_VIEWS[place]], height)


def horse(colour: Colour, height: int) -> Image.Image:
    """In the colours of its suit."""
    shapes: list[Shape] = [
        (colour, _MANE),
        (OAK, _HEAD),
        (colour, (9, 41, 12, 37, 21, 54, 17, 57)),
        (GOLD, (16, 72, 51, 62, 51, 70, 15, 80)),
        (colour, (9, 86, 56, 86, 56, 95, 9, 95)),
        (IVORY, (24, 35, 3)),
        (INK, (23.5, 35, 1.7)),
    ]
    return _drawn(shapes, height)


@kept
def trump_sign(size: int) -> Image.Image:
    """A crown, which stands where another card has its suit."""
    sketch = Sketch(size, size)
    crown = (0, 2, 2.8, 5, 5, 0.5, 7.2, 5, 10, 2, 8.6, 9, 1.4, 9)
    sketch.polygon(_corners(crown, size / 10), BLUE)
    return sketch.sprite()


def _drawn(shapes: Sequence[Shape], height: int) -> Image.Image:
    scale = height / 100
    sketch = Sketch(round(60 * scale), height, scale=3)
    for colour, numbers in shapes:
        if len(numbers) == 3:
            sketch.disc(_corners(numbers[:2], scale)[0], numbers[2] * scale, colour)
        else:
            sketch.polygon(_corners(numbers, scale), colour)
    return sketch.sprite()


def _corners(numbers: Sequence[float], scale: float) -> list[Point]:
    return [(x * scale, y * scale) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
