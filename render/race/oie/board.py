"""The spiral: straights and quarter circles that close in by one track's width a turn."""

from bisect import bisect
from functools import cache
from itertools import accumulate, pairwise
from math import cos, dist, radians, sin

from PIL import Image

from games.core import Speaker, Text
from games.race.oie.spiral import GOAL, OPENINGS, PLACES
from render.core.canvas import Canvas
from render.core.sketch import Sketch, with_shadow
from render.core.store import kept
from render.core.style import (
    GOLD,
    INK,
    IVORY,
    MAPLE,
    PAPER,
    RED,
    SMALL,
    WALNUT,
    WIDTH,
    Colour,
    Point,
    darker,
    lighter,
    mix,
)
from render.kit.pieces import die
from render.kit.surfaces import table
from render.race.oie.vignettes import LEAF, WATER, garden, vignette

BOTTOM = 616
GARDEN = (400, 315)
DICE = (((50, 96), -12), ((94, 50), 9))

_TRACK = 76
_RADIUS = 246  # of the middle of the track, at its first corner
_CENTRES = ((493, 324), (512, 288), (271, 269), (252, 305))
_START = ((24, 570), (222, 570))
_QUARTERS = 12
_TINTS = {
    "oie": lighter(WATER, 0.35),
    "pont": lighter(LEAF, 0.55),
    "hotel": mix(PAPER, GOLD, 0.6),
    **dict.fromkeys(("puits", "labyrinthe", "prison"), mix(PAPER, RED, 0.28)),
    "mort": lighter(INK, 0.1),
}


def spot(square: int) -> Point:
    """Where a pion stands: under the square's number."""
    if square == GOAL:
        return GARDEN[0] - 96, GARDEN[1] + 24
    x, y = _middle(square)
    return x, y + 14


def label(square: int) -> Point:
    x, y = _middle(square)
    return x, y - (22 if not square or _is_pictured(square) else 17)


def walk(origin: int, target: int) -> list[Point]:
    way = 1 if target > origin else -1
    return [spot(square) for square in range(origin, target + way, way)]


@kept
def board(height: int, language: str) -> Image.Image:
    canvas = Canvas(table(WIDTH, height))
    canvas.put(_spiral(), (WIDTH / 2, BOTTOM / 2))
    canvas.write(Speaker(language)(Text("oie.start")), label(0), SMALL, RED, face="serif")
    return canvas.image


@kept
def _spiral() -> Image.Image:
    sketch = Sketch(WIDTH, BOTTOM, scale=3)
    edges = _edges()
    inside = [_point(edges[-1] - step * 12, _TRACK / 2) for step in range(100)]
    sketch.polygon(inside, LEAF)
    for square, (start, end) in enumerate(pairwise(edges)):
        steps = [start + (end - start) * step / 8 for step in range(9)]
        outer = [_point(step, -_TRACK / 2) for step in steps]
        inner = [_point(step, _TRACK / 2) for step in steps]
        sketch.polygon([*outer, *reversed(inner)], _tint(square))
        sketch.line([outer[0], inner[0]], WALNUT, 2)
    for side in (-_TRACK / 2, _TRACK / 2):
        wall = [_point(edges[-1] * step / 900, side) for step in range(901)]
        sketch.line(wall, darker(WALNUT, 0.2), 5)
        sketch.line(wall, GOLD, 1.3)
    canvas = Canvas(sketch.sprite())
    for square in range(1, GOAL):
        _illustrate(canvas, square)
    canvas.put(garden(), (GARDEN[0] + 44, GARDEN[1]))
    canvas.write(str(GOAL), (GARDEN[0] - 96, GARDEN[1] - 24), 40, IVORY, face="serif")
    return with_shadow(canvas.image)


def _illustrate(canvas: Canvas, square: int) -> None:
    x, y = _middle(square)
    place = PLACES.get(square)
    if place:
        canvas.put(vignette(place, 52), (x, y + 10))
    for dice, target in OPENINGS.items():
        if square == target:
            canvas.put(die(dice[0], 24, 8), (x - 13, y + 10))
            canvas.put(die(dice[1], 24, -8), (x + 13, y + 15))
    colour = IVORY if place == "mort" else INK if place else WALNUT
    canvas.write(str(square), label(square), SMALL, colour)


def _is_pictured(square: int) -> bool:
    return square in PLACES or square in OPENINGS.values()


def _tint(square: int) -> Colour:
    plain = mix(PAPER, MAPLE, 0.6) if square % 2 else IVORY
    return _TINTS.get(PLACES.get(square, ""), plain)


@cache
def _middle(square: int) -> Point:
    return _point((_edges()[square] + _edges()[square + 1]) / 2)


@cache
def _edges() -> list[float]:
    """How far along the track each square begins, from the start to the garden's gate."""
    start, length = dist(*_START), _line()[1][-1]
    shares = [1.22 if _is_pictured(square) else 1.0 for square in range(1, GOAL)]
    unit = (length - start) / sum(shares)
    return [0, *accumulate((share * unit for share in shares), initial=start)]


@cache
def _line() -> tuple[list[tuple[Point, float]], list[float]]:
    """The middle of the track: its points, each with the way outwards, and their distances."""
    marks: list[tuple[Point, float]] = [(at, radians(90)) for at in _START]
    for quarter in range(_QUARTERS):
        (x, y), radius = _CENTRES[quarter % 4], _RADIUS - quarter * _TRACK / 4
        for degree in range(0, 91, 3):
            angle = radians(90 - 90 * quarter - degree)
            marks.append(((x + radius * cos(angle), y + radius * sin(angle)), angle))
    steps = (dist(one[0], other[0]) for one, other in pairwise(marks))
    return marks, list(accumulate(steps, initial=0.0))


def _point(distance: float, inwards: float = 0) -> Point:
    marks, distances = _line()
    place = min(bisect(distances, distance), len(marks) - 1)
    (start, angle), (end, next_angle) = marks[place - 1], marks[place]
    share = (distance - distances[place - 1]) / (distances[place] - distances[place - 1])
    angle += (next_angle - angle) * share
    return (
        start[0] + (end[0] - start[0]) * share - inwards * cos(angle),
        start[1] + (end[1] - start[1]) * share - inwards * sin(angle),
    )
