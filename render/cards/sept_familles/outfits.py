"""What tells the six members apart, the same in every family. Hats match the buttons' emoji."""

from collections.abc import Callable
from typing import NamedTuple

from render.cards.sept_familles.animals import PINK, WHITE, Animal
from render.core.style import BLUE, GOLD, RED, Colour, darker, lighter
from render.kit.cartoon import OUTLINE, Pen

_SILVER = (222, 222, 230)
_STRAW = (248, 218, 136)
_BLACK = (48, 46, 58)
_SCARLET = (226, 48, 66)


class Outfit(NamedTuple):
    """Clothes go under the head and headgear over it. Both are drawn around its origin."""

    clothes: Callable[[Pen, Colour], None]
    headgear: Callable[[Pen, Animal], None]
    child: bool = False


def _bust(pen: Pen, colour: Colour) -> None:
    pen.blob([(-33, 80), (-33, 80), (-33, 24), (0, 14), (33, 24), (33, 80), (33, 80)], colour)
    pen.both.curve([(21, 44), (22, 80)], width=1)


def _spectacles(pen: Pen, animal: Animal) -> None:
    x, y = animal.eye
    radius = min(x - 2, 9)
    pen.both.ring((x, y), radius, OUTLINE, 1.9)
    pen.curve([(radius - x, y), (0, y - 3), (x - radius, y)], width=1.6)


def _cardigan(pen: Pen, colour: Colour) -> None:
    _bust(pen, darker(colour, 0.2))
    pen.curve([(0, 30), (0, 80)], width=1)
    pen.dot((3.5, 52), 1.7, GOLD)
    cane = [(27, 80), (27, 46), (27, 36), (17, 36), (17, 45)]
    pen.curve(cane, OUTLINE, 5.4)
    pen.curve(cane, _STRAW, 3.2)


def _beard_and_beret(pen: Pen, animal: Animal) -> None:
    chin = [(-23, 8), (-23, 8), (-12, 17), (12, 17), (23, 8), (23, 8)]
    pen.blob([*chin, (22, 28), (8, 38), (0, 45), (0, 45), (-8, 38), (-22, 28)], _SILVER)
    pen.both.curve([(8, 26), (7, 31), (4, 35)], darker(_SILVER, 0.3), 0.9)
    pen.both.blob([(0, 13), (8, 11), (14, 17), (22, 14), (22, 14), (15, 24), (2, 21)], WHITE, 1)
    if animal.trunk:
        animal.trunk(pen)
    _spectacles(pen, animal)
    hat = pen.at(0, animal.brow)
    hat.curve([(3, -9), (4, -14)], _BLACK, 2.4)
    hat.oval((2, -3), (21, 7.5), _BLACK, tilt=7)


def _shawl(pen: Pen, colour: Colour) -> None:
    _bust(pen, colour)
    pen.both.blob(
        [(0, 18), (24, 20), (35, 38), (35, 38), (16, 44), (0, 56), (0, 56)], lighter(colour, 0.72)
    )
    for at in ((24, 34), (16, 30), (15, 38), (7, 43)):
        pen.both.dot(at, 1.4, colour)
    pen.oval((0, 31), (3.8, 4.6), GOLD, 1)


def _bun(pen: Pen, animal: Animal) -> None:
    hair = pen.at(0, animal.brow)
    hair.curve([(-14, -20), (14, -9)], width=1.5)
    hair.dot((-14, -20), 2.2, RED, 0.8)
    hair.dot((0, -13), 9, _SILVER, 1.2)
    hair.curve([(-4, -12), (-3, -18), (4, -17), (4, -12)], darker(_SILVER, 0.3), 0.9)
    for x, y in ((17, 3), (11, -1), (4, -2)):
        hair.both.dot((x, y), 6, _SILVER, 1.1)
    _spectacles(pen, animal)


def _suit(pen: Pen, colour: Colour) -> None:
    _bust(pen, colour)
    pen.shape([(-12, 19), (12, 19), (0, 54)], WHITE, 1)
    pen.both.shape([(12, 19), (18, 30), (0, 56)], darker(colour, 0.25), 1)
    pen.both.shape([(0, 29), (9, 24.5), (9, 33.5)], _BLACK, 1)
    pen.dot((0, 29), 2.3, _BLACK)


def _top_hat(pen: Pen, animal: Animal) -> None:
    hat = pen.at(0, animal.brow)
    hat.shape([(-12, 0), (-14, -22), (14, -22), (12, 0)], _BLACK)
    hat.shape([(-12, -2), (-12.5, -8), (12.5, -8), (12, -2)], lighter(animal.clothes, 0.25), 0)
    hat.curve([(-9, -19), (-8.5, -11)], lighter(_BLACK, 0.35), 1.6)
    hat.oval((0, 0), (20, 3.2), _BLACK)


def _dress(pen: Pen, colour: Colour) -> None:
    _bust(pen, lighter(colour, 0.15))
    pen.oval((0, 23), (17, 15), lighter(colour, 0.8), 1)
    for at in ((13, 24), (9.8, 28), (5.2, 30.8), (0, 31.8)):
        pen.both.dot(at, 2.6, WHITE, 0.8)


def _straw_hat(pen: Pen, animal: Animal) -> None:
    hat = pen.at(0, animal.brow - 1)
    hat.oval((0, 0), (33, 6.5), _STRAW, tilt=-5)
    hat.blob([(-15, 1), (-15, 1), (-15, -16), (13, -18), (15, -2), (15, -2), (0, 2)], _STRAW)
    hat.curve([(-13.5, -2), (0, -1), (13.5, -4)], _SCARLET, 3.6)
    for at in ((13, -12), (18, -8.5), (16, -3), (10, -3), (8, -8.5)):
        hat.dot(at, 3.6, WHITE, 0.8)
    hat.dot((13, -7), 2.8, GOLD, 0.8)


def _stripes(pen: Pen, colour: Colour) -> None:
    _bust(pen, WHITE)
    for y, half in ((28, 23), (36, 28), (44, 30), (52, 31), (60, 31), (68, 31)):
        pen.curve([(-half, y), (0, y + 3), (half, y)], colour, 3.4)


def _cap(pen: Pen, animal: Animal) -> None:
    hat = pen.at(0, animal.brow + 1)
    hat.dot((0, -17), 2.4, GOLD, 1)
    hat.blob([(-18, 2), (-18, 2), (-17, -17), (17, -17), (18, 2), (18, 2)], BLUE)
    hat.blob([(-4, 1), (-4, 1), (-3, -15), (10, -14), (12, 1), (12, 1)], WHITE, 0)
    hat.blob([(-6, 2), (-6, 2), (14, -4), (36, -3), (37, 5), (16, 4)], lighter(BLUE, 0.2))


def _pinafore(pen: Pen, colour: Colour) -> None:
    _bust(pen, colour)
    for at in ((26, 42), (13, 44), (0, 52), (26, 58), (13, 60)):
        pen.both.dot(at, 2.4, WHITE)
    pen.both.oval((9.5, 26), (10, 6.5), WHITE, 1, tilt=-15)


def _bow(pen: Pen, animal: Animal) -> None:
    bow = pen.at(0, animal.brow - 6)
    bow.both.blob([(0, 0), (0, 0), (15, -15), (24, -9), (23, 9), (13, 10)], _SCARLET)
    for at in ((15, -6), (17, 3), (9, 0)):
        bow.both.dot(at, 1.7, WHITE)
    bow.dot((0, 0), 4.4, PINK, 1.2)


OUTFITS = {
    "grand-pere": Outfit(_cardigan, _beard_and_beret),
    "grand-mere": Outfit(_shawl, _bun),
    "pere": Outfit(_suit, _top_hat),
    "mere": Outfit(_dress, _straw_hat),
    "fils": Outfit(_stripes, _cap, child=True),
    "fille": Outfit(_pinafore, _bow, child=True),
}
