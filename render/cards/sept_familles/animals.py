"""The seven heads, each with a silhouette of its own. The origin is between the eyes."""

from collections.abc import Callable
from typing import NamedTuple

from render.core.style import Colour, Point, darker, mix
from render.kit.cartoon import OUTLINE, Pen

WHITE = (255, 253, 248)
PINK = (246, 160, 168)
_CREAM = (250, 228, 190)
_HIDE = (164, 176, 196)
_AMBER = (248, 176, 44)


class Animal(NamedTuple):
    head: Callable[[Pen], None]
    wall: Colour
    clothes: Colour
    eye: Point = (9.5, 0)  # where spectacles go
    brow: float = -17  # where a hat goes
    trunk: Callable[[Pen], None] | None = None  # drawn again over a beard


def _eyes(pen: Pen, at: Point = (9.5, 0), size: float = 2.9) -> None:
    pen.both.oval(at, (size, size * 1.15), OUTLINE, 0)
    for x in (at[0], -at[0]):
        pen.dot((x + size * 0.3, at[1] - size * 0.4), size * 0.36, WHITE)


def _muzzle(pen: Pen, y: float, nose: Colour, size: float = 3) -> None:
    pen.both.curve([(0, y), (0, y + 5), (3, y + 7.5), (6.5, y + 4.5)])
    pen.oval((0, y), (size * 1.25, size * 0.85), nose, 0.9)


def _rabbit(pen: Pen) -> None:
    pen.both.oval((17, -25), (7.5, 18), WHITE, tilt=26)
    pen.both.oval((17.5, -26), (3.4, 12.5), PINK, 0, tilt=26)
    pen.blob(
        [(-14, -21), (14, -21), (24, -2), (28, 16), (10, 23), (-10, 23), (-28, 16), (-24, -2)],
        WHITE,
    )
    pen.both.dot((16, 8), 4, mix(WHITE, PINK, 0.6))
    pen.both.shape([(0, 12), (3, 13), (3, 18), (0, 18)], WHITE, 0.9)
    _muzzle(pen, 6.5, PINK, 2.5)
    for slope in (-2, 4):
        pen.both.curve([(19, 10 + slope / 3), (32, 9 + slope)], width=0.8)
    _eyes(pen)


def _fox(pen: Pen) -> None:
    fur = (236, 120, 40)
    pen.both.blob([(5, -17), (14, -30), (28, -37), (28, -37), (30, -20), (22, -3)], fur)
    pen.both.blob([(14, -17), (25, -29), (25, -29), (25, -18), (21, -9)], OUTLINE, 0)
    jaw = [(33, 8), (33, 8), (18, 19), (0, 25), (-18, 19), (-33, 8), (-33, 8)]
    pen.blob([(-24, -6), (-16, -21), (16, -21), (24, -6), *jaw], fur)
    pen.blob([(-13, 1), (-3, 8), (0, 13), (3, 8), (13, 1), *jaw], WHITE, 0)
    pen.curve(jaw)
    _muzzle(pen, 11, OUTLINE, 2.8)
    _eyes(pen, (9.5, -1))


def _owl(pen: Pen) -> None:
    feathers = (126, 100, 140)
    pen.both.blob([(8, -19), (20, -22), (31, -30), (31, -30), (29, -12), (20, -4)], feathers)
    pen.blob([(-25, -21), (25, -21), (30, 6), (18, 23), (-18, 23), (-30, 6)], feathers)
    pen.both.dot((11, 0), 13, _CREAM)
    pen.both.dot((11, 0), 7.6, _AMBER, 1)
    _eyes(pen, (11, 0), 4.2)
    pen.blob([(-5, 6), (0, 2), (5, 6), (0, 17), (0, 17)], _AMBER, 1)
    pen.both.curve([(7, 16), (10, 20), (13, 16)], _CREAM, 1)


def _frog(pen: Pen) -> None:
    skin = (112, 190, 72)
    pen.both.dot((15, -7), 11, skin, 1.2)
    pen.oval((0, 6), (31, 18), skin)
    pen.both.dot((15, -7), 10.3, skin)
    pen.both.dot((15, -7), 7.2, WHITE, 1)
    _eyes(pen, (14.5, -6.5), 3.6)
    pen.both.dot((23, 7), 4, mix(skin, PINK, 0.75))
    pen.both.dot((3, 4), 1)
    pen.curve([(-18, 9), (-9, 18), (9, 18), (18, 9)], width=1.5)


def _pig(pen: Pen) -> None:
    skin = (252, 192, 192)
    pen.oval((0, 1), (26, 22), skin)
    pen.both.blob([(11, -19), (24, -27), (35, -18), (35, -6), (35, -6), (21, -9)], PINK)
    pen.both.dot((18, 8), 4, PINK)
    pen.curve([(-6, 17), (0, 21), (6, 17)])
    pen.oval((0, 8.5), (10, 7), (240, 136, 150))
    pen.both.oval((3.6, 8.5), (1.6, 2.6), OUTLINE, 0)
    _eyes(pen, (10.5, -2))


def _bear(pen: Pen) -> None:
    fur = (150, 96, 56)
    pen.both.dot((21, -17), 9.5, fur, 1.2)
    pen.both.dot((21.5, -17.5), 5, _CREAM)
    pen.oval((0, 1), (26, 22), fur)
    pen.oval((0, 11), (12, 9.5), _CREAM, 0)
    _muzzle(pen, 7.5, OUTLINE, 3.4)
    _eyes(pen, (10.5, -2))


def _elephant(pen: Pen) -> None:
    pen.both.blob([(12, -14), (32, -27), (46, -10), (38, 20), (24, 22), (15, 8)], _HIDE)
    pen.both.blob([(18, -8), (32, -19), (40, -8), (34, 13), (26, 14)], mix(_HIDE, PINK, 0.7), 0)
    pen.oval((0, 0), (22, 21), _HIDE)
    pen.both.dot((14, 7), 3.4, mix(_HIDE, PINK, 0.7))
    _trunk(pen)
    _eyes(pen, (9.5, -2))


def _trunk(pen: Pen) -> None:
    trunk = [(0, 8), (-1, 20), (4, 28), (13, 26), (15, 20)]
    pen.curve(trunk, OUTLINE, 10.4)
    pen.curve(trunk, _HIDE, 8)
    pen.dot((0, 6.5), 5.5, _HIDE)
    for y in (11, 15):
        pen.curve([(-2.5, y), (0, y + 1), (2, y)], darker(_HIDE, 0.35), 0.9)


ANIMALS = {
    "lapin": Animal(_rabbit, (128, 188, 236), (52, 104, 188)),
    "renard": Animal(_fox, (196, 228, 168), (56, 132, 88)),
    "hibou": Animal(_owl, (252, 226, 128), (216, 132, 36), eye=(11, 0)),
    "grenouille": Animal(_frog, (252, 204, 216), (208, 72, 120), eye=(15, -7), brow=-19),
    "cochon": Animal(_pig, (112, 208, 200), (24, 124, 132), eye=(10.5, -2)),
    "ours": Animal(_bear, (252, 188, 128), (196, 60, 48), eye=(10.5, -2)),
    "elephant": Animal(_elephant, (216, 196, 244), (116, 76, 172), eye=(9.5, -2), trunk=_trunk),
}
