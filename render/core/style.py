"""The house colours and sizes.

A phone shows a picture about 350 px wide or high, so at under half its size: nothing that has to
be read is smaller than `SMALL`, and no meaning rests on colour alone.
"""

from functools import lru_cache
from typing import TypeAlias

Colour: TypeAlias = tuple[int, int, int] | tuple[int, int, int, int]
Point: TypeAlias = tuple[float, float]
Box: TypeAlias = tuple[float, float, float, float]  # left, top, right, bottom

WIDTH = 800
HEIGHT = 720  # at most; a painter with less to show takes less
RIM = 14

SMALL = 22
BODY = 26
LARGE = 34

FELT = (24, 104, 72)
DEEP_FELT = (12, 62, 44)
WALNUT = (104, 62, 34)
OAK = (158, 108, 62)
MAPLE = (232, 204, 154)
IVORY = (250, 244, 228)
PAPER = (243, 234, 210)
INK = (36, 32, 34)
PENCIL = (128, 118, 104)
GOLD = (244, 200, 84)
RED = (190, 36, 42)
BLUE = (36, 84, 170)
SAGE = (176, 208, 188)  # quiet words on felt
SHADOW = (0, 0, 0, 90)

SEATS: tuple[Colour, ...] = (
    (44, 116, 214),
    (238, 132, 32),
    (150, 84, 200),
    (236, 210, 60),
    (40, 186, 196),
    (232, 104, 164),
    (140, 200, 76),
    (226, 226, 226),
    (140, 92, 52),
    (24, 48, 120),
    (250, 176, 150),
    (104, 112, 124),
)


def seat_colour(seat: int) -> Colour:
    return SEATS[seat % len(SEATS)]


@lru_cache(maxsize=512)
def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """`colour` with so much of `other` in it."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour[:3], other, strict=False))
    return red, green, blue


def lighter(colour: Colour, share: float) -> Colour:
    return mix(colour, (255, 255, 255), share)


def darker(colour: Colour, share: float) -> Colour:
    return mix(colour, (0, 0, 0), share)


def ink_on(colour: Colour) -> Colour:
    """Dark or light, whichever reads on that colour."""
    return INK if 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2] > 140 else IVORY
