"""The drawings of the aluette pack, each on a sheet of 100 by 100: suits, courts, named cards."""

from collections.abc import Callable

from PIL import Image

from render.core.sketch import Sketch
from render.core.store import kept
from render.core.style import (
    BLUE,
    GOLD,
    INK,
    IVORY,
    OAK,
    RED,
    WALNUT,
    Colour,
    Point,
    darker,
    lighter,
)

GREEN = (44, 122, 56)
BRASS = darker(GOLD, 0.45)
_SKIN = (246, 204, 168)
_PINK = (236, 150, 146)
_STEEL = (168, 190, 220)
_LINE = 2.2


@kept
def drawing(subject: str, size: int) -> Image.Image:
    """A suit by its initial, a court by its rank, or a named card by its name."""
    if size < 50:  # most are, and come sooner from half the size
        return drawing(subject, 50).resize((size, size), Image.Resampling.HAMMING)
    if size == 50:
        return _master(subject).reduce(2)
    return _master(subject).resize((size, size), Image.Resampling.HAMMING)


@kept
def _master(subject: str) -> Image.Image:
    sketch = Sketch(100, 100, scale=3)
    _SUBJECTS[subject](sketch)
    return sketch.sprite()


def _shape(sketch: Sketch, fill: Colour, *points: Point) -> None:
    sketch.polygon(points, fill)
    sketch.line([*points, points[0], points[1]], INK, _LINE)


def _denier(sketch: Sketch) -> None:
    sketch.disc((50, 50), 47, GOLD, BRASS, 7)
    sketch.disc((50, 50), 31, None, BRASS, 4)
    sketch.polygon(
        [(50, 28), (57, 43), (72, 50), (57, 57), (50, 72), (43, 57), (28, 50), (43, 43)], RED
    )


def _coupe(sketch: Sketch) -> None:
    sketch.polygon([(44, 55), (56, 55), (56, 80), (76, 96), (24, 96), (44, 80)], RED)
    sketch.wedge((12, -34, 88, 62), 0, 180, RED)
    sketch.box((8, 4, 92, 19), 5, GOLD, BRASS, 3)
    sketch.oval((37, 61, 63, 75), GOLD, BRASS, 3)


def _baton(sketch: Sketch) -> None:
    for knot in ([(52, 46), (36, 30)], [(48, 56), (70, 62)], [(68, 32), (90, 40)]):
        sketch.line(knot, darker(GREEN, 0.25), 10)
    sketch.polygon([(10, 82), (62, 12), (88, 34), (20, 92)], GREEN)
    sketch.disc((75, 22), 17, GREEN)
    sketch.disc((15, 87), 8, GREEN)
    sketch.line([(46, 48), (72, 17)], lighter(GREEN, 0.45), 5)


def _epee(sketch: Sketch) -> None:
    sketch.polygon([(26, 60), (72, 10), (97, 3), (90, 28), (40, 74)], BLUE)
    sketch.line([(38, 62), (84, 16)], _STEEL, 4)
    sketch.line([(32, 68), (13, 87)], WALNUT, 11)
    sketch.line([(16, 50), (50, 84)], BRASS, 10)
    sketch.disc((11, 89), 9, BRASS)


def _bust(sketch: Sketch, coat: Colour) -> None:
    _shape(sketch, coat, (10, 98), (16, 82), (36, 74), (64, 74), (84, 82), (90, 98))
    _shape(sketch, IVORY, (38, 74), (62, 74), (50, 92))


def _head(sketch: Sketch, *, gaze: float = 0) -> None:
    sketch.oval((28, 28, 72, 80), _SKIN, INK, _LINE)
    for x in (41, 59):
        sketch.disc((x, 50), 5, IVORY)
        sketch.disc((x, 50 + gaze), 3, INK)
    sketch.line([(50, 53), (47.5, 61), (51, 61.5)], darker(_SKIN, 0.4), 1.8)


def _monsieur(sketch: Sketch) -> None:
    _bust(sketch, BLUE)
    _head(sketch, gaze=-2)
    for side in (-1, 1):
        curl = [(50, 63), (50 + side * 9, 62), (50 + side * 20, 59), (50 + side * 13, 70), (50, 67)]
        sketch.polygon(curl, WALNUT)
        sketch.polygon([(50, 84), (50 + side * 12, 79), (50 + side * 12, 91)], RED)
    _shape(sketch, INK, (29, 3), (71, 3), (68, 36), (32, 36))
    sketch.box((32, 25, 68, 32), 0, RED)
    sketch.box((17, 32, 83, 40), 4, INK)


def _madame(sketch: Sketch) -> None:
    _bust(sketch, RED)
    _shape(sketch, IVORY, (32, 34), (36, 6), (50, 2), (64, 6), (68, 34))
    for x in (42, 50, 58):
        sketch.line([(x, 10), (x, 22)], _STEEL, 2.5)
    for x in (27, 73):
        sketch.oval((x - 10, 36, x + 10, 70), OAK, INK, _LINE)
    _head(sketch)
    sketch.wedge((27, 24, 73, 62), 180, 360, OAK)
    sketch.arc((26, 22, 74, 62), 190, 350, BLUE, 5)
    for x in (36, 64):
        sketch.disc((x, 61), 4.5, _PINK)
    sketch.line([(47, 70), (54, 70), (59, 67)], RED, 4)


def _borgne(sketch: Sketch) -> None:
    _bust(sketch, GREEN)
    _head(sketch)
    sketch.arc((40, 58, 62, 73), 20, 160, INK, 2.4)
    sketch.line([(29, 56), (68, 38)], INK, 3)
    sketch.disc((40, 52), 9.5, INK)
    _shape(
        sketch, RED, (26, 41), (30, 22), (48, 12), (72, 14), (88, 34), (73, 30), (74, 41), (50, 35)
    )
    sketch.disc((88, 38), 7, GOLD, INK, _LINE)


def _vache(sketch: Sketch) -> None:
    for side in (-1, 1):
        horn = [(12, 24), (24, 17), (29, 3), (35, 18), (29, 29), (18, 34)]
        _shape(sketch, GOLD, *((50 + side * x, y) for x, y in horn))
        sketch.oval((50 + side * 34 - 15, 32, 50 + side * 34 + 15, 49), WALNUT, INK, _LINE)
    sketch.box((25, 20, 75, 84), 20, IVORY, INK, _LINE)
    sketch.oval((26, 24, 48, 58), WALNUT)
    for x in (38, 62):
        sketch.disc((x, 47), 6, IVORY)
        sketch.disc((x, 47), 4, INK)
    sketch.box((20, 62, 80, 97), 17, _PINK, INK, _LINE)
    for x in (38, 62):
        sketch.oval((x - 4, 71, x + 4, 82), darker(_PINK, 0.6))
    sketch.arc((38, 78, 62, 91), 30, 150, INK, _LINE)


def _thumb(sketch: Sketch) -> None:
    sketch.box((34, 4, 54, 60), 10, _SKIN, INK, _LINE)
    sketch.box((18, 42, 70, 92), 14, _SKIN, INK, _LINE)
    sketch.box((36.2, 30, 51.8, 52), 0, _SKIN)
    for top in (40, 53, 66, 79):
        sketch.box((54, top, 94 - (top - 40) / 6, top + 15), 7, _SKIN, INK, _LINE)
    sketch.box((3, 42, 22, 95), 3, RED, INK, _LINE)


def _little_finger(sketch: Sketch) -> None:
    sketch.box((20, 44, 80, 88), 16, _SKIN, INK, _LINE)
    sketch.box((66, 4, 81, 62), 7, _SKIN, INK, _LINE)
    sketch.box((64, 50, 77.6, 70), 0, _SKIN)
    for left in (20, 35, 50):
        sketch.box((left, 34, left + 17, 64), 8, _SKIN, INK, _LINE)
    sketch.box((14, 58, 54, 73), 7, _SKIN, INK, _LINE)
    sketch.box((24, 83, 76, 98), 3, BLUE, INK, _LINE)


def _oak(sketch: Sketch) -> None:
    sketch.polygon([(42, 50), (58, 50), (59, 86), (70, 97), (30, 97), (41, 86)], WALNUT)
    crown = [(24, 50, 20), (76, 50, 20), (32, 28, 20), (68, 28, 20), (50, 22, 20), (50, 48, 22)]
    for colour, spread in ((darker(GREEN, 0.5), 2), (GREEN, 0)):
        for x, y, radius in crown:
            sketch.disc((x, y), radius + spread, colour)
    for x, y in ((26, 48), (50, 22), (72, 44), (49, 52)):
        sketch.oval((x - 5, y - 6, x + 5, y + 9), GOLD)
        sketch.box((x - 6.5, y - 7, x + 6.5, y - 1), 3, OAK)


def _quill(sketch: Sketch) -> None:
    _shape(sketch, IVORY, (6, 36), (66, 36), (66, 97), (6, 97))
    for y, length in ((50, 32), (62, 26), (74, 20), (86, 14)):
        sketch.line([(14, y), (14 + length, y)], INK, 3)
    _shape(sketch, BLUE, (46, 68), (50, 40), (68, 14), (96, 3), (90, 32), (72, 58))
    sketch.line([(48, 66), (86, 15)], _STEEL, 2.5)
    sketch.line([(34, 86), (48, 66)], INK, 4)


def _roi(sketch: Sketch) -> None:
    _bust(sketch, RED)
    _head(sketch)
    _shape(
        sketch,
        (206, 206, 210),
        (29, 58),
        (40, 65),
        (60, 65),
        (71, 58),
        (66, 80),
        (50, 93),
        (34, 80),
    )
    sketch.line([(45, 71), (55, 71)], RED, 2.5)
    _shape(sketch, GOLD, (28, 39), (21, 10), (38, 23), (50, 4), (62, 23), (79, 10), (72, 39))
    sketch.disc((50, 29), 4.5, RED)


def _cavaliere(sketch: Sketch) -> None:
    _shape(sketch, INK, (48, 12), (68, 12), (86, 32), (95, 62), (93, 97), (60, 97))
    _shape(
        sketch,
        OAK,
        *((30, 97), (36, 76), (50, 54), (36, 57), (22, 68), (9, 64), (5, 53), (26, 24)),
        *((38, 17), (41, 3), (53, 16), (68, 26), (79, 52), (82, 97)),
    )
    sketch.disc((35, 33), 3.6, INK)
    sketch.disc((13, 55), 2.2, INK)
    sketch.line([(17, 41), (28, 61), (50, 22)], RED, 3.5)
    sketch.line([(28, 61), (52, 76), (80, 72)], RED, 3)


def _valet(sketch: Sketch) -> None:
    _bust(sketch, GOLD)
    sketch.box((23, 34, 77, 68), 10, WALNUT, INK, _LINE)
    _head(sketch)
    sketch.arc((41, 60, 59, 73), 20, 160, INK, _LINE)
    _shape(sketch, RED, (56, 28), (66, 9), (90, 3), (80, 22))
    sketch.oval((19, 20, 79, 42), BLUE, INK, _LINE)


_SUBJECTS: dict[str, Callable[[Sketch], None]] = {
    "d": _denier,
    "c": _coupe,
    "b": _baton,
    "e": _epee,
    "R": _roi,
    "C": _cavaliere,
    "V": _valet,
    "monsieur": _monsieur,
    "madame": _madame,
    "borgne": _borgne,
    "vache": _vache,
    "grand-neuf": _thumb,
    "petit-neuf": _little_finger,
    "grand-deux": _oak,
    "petit-deux": _quill,
}
