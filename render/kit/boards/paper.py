"""The paper games: a squared sheet on the felt, and what pens leave on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import cos, dist, pi, sin
from random import Random
from typing import Any

from PIL import Image

from games.core import Scene, Speaker
from games.kit.boards.cells import Cell
from render.core.canvas import Canvas
from render.core.sketch import Sketch, plaque, raised
from render.core.store import kept
from render.core.style import (
    BLUE,
    GOLD,
    INK,
    IVORY,
    PENCIL,
    RED,
    SMALL,
    Box,
    Colour,
    Point,
    darker,
    lighter,
)
from render.kit.plates import plate

PENS: tuple[Colour, ...] = (BLUE, RED, (20, 122, 66), INK)
GRAPHITE = darker(PENCIL, 0.25)
MARGIN = 28

_RULING = lighter(BLUE, 0.76)
_PLATE = 46
_GAP = 10


@dataclass(frozen=True)
class Ruling:
    """Where a game's places lie on the picture: the first one's centre, and the step."""

    left: int
    top: int
    step: int

    def at(self, cell: tuple[float, float]) -> Point:
        return self.left + cell[0] * self.step, self.top + cell[1] * self.step


def sheet_top(players: int) -> int:
    """Where the sheet starts, under the plates."""
    return MARGIN + (players + 1) // 2 * (_PLATE + _GAP)


def plates(
    canvas: Canvas,
    scene: Scene[Any],
    say: Speaker,
    details: Sequence[str],
    badges: Sequence[Image.Image],
) -> None:
    """The players, two abreast above the sheet."""
    width = (canvas.image.width - 2 * MARGIN + _GAP) // min(2, len(details)) - _GAP
    for seat, (detail, badge) in enumerate(zip(details, badges, strict=True)):
        left, top = MARGIN + seat % 2 * (width + _GAP), MARGIN + seat // 2 * (_PLATE + _GAP)
        plate(canvas, (left, top, left + width, top + _PLATE), scene, say, seat, detail, badge)


def lay_sheet(canvas: Canvas, box: Box, crossing: Point, step: int) -> None:
    """A sheet ruled every `step`, two of whose lines meet at `crossing`."""
    left, top, right, bottom = map(round, box)
    sheet = raised(plaque(right - left, bottom - top, IVORY, radius=3))
    canvas.put(sheet, ((left + right) / 2, (top + bottom) / 2))
    for x in range(left + round(crossing[0] - left) % step, right - 1, step):
        canvas.fill((x, top, x + 1, bottom), _RULING)
    for y in range(top + round(crossing[1] - top) % step, bottom - 1, step):
        canvas.fill((left, y, right, y + 1), _RULING)


def label_axes(
    canvas: Canvas, ruling: Ruling, last: Cell, away: float, *, capitals: bool = False
) -> None:
    """Letters above the places and numbers to their left, so far `away` from the first."""
    size = SMALL + 4 * (ruling.step >= 40)
    for column in range(last.column + 1):
        x, y = ruling.at((column, 0))
        letter = Cell(column, 0).letter
        canvas.write(letter.upper() if capitals else letter, (x, y - away), size, GRAPHITE)
    for row in range(last.row + 1):
        x, y = ruling.at((0, row))
        canvas.write(str(row + 1), (x - away, y), size - 2 * (last.row >= 9), GRAPHITE)


def highlight(canvas: Canvas, start: Point, end: Point, width: int) -> None:
    """A level or upright stroke of highlighter. The ruling and the ink show through."""
    size = (round(abs(end[0] - start[0])) + width, round(abs(end[1] - start[1])) + width)
    middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
    canvas.put(plaque(*size, (*GOLD[:3], 150), radius=min(10, width // 2)), middle)


def draw(sketch: Sketch, points: Sequence[Point], pen: Colour, width: float, hand: int = 0) -> None:
    """A line through these points, as a hand draws it: `hand` picks its tremor."""
    tremor, path = Random(hand), [points[0]]
    for start, end in pairwise(points):
        length = dist(start, end) or 1
        across = ((end[1] - start[1]) / length, (start[0] - end[0]) / length)
        bow, wave = (tremor.uniform(-1, 1) * min(1.6, length / 30) for _ in range(2))
        steps = max(1, round(length / 8))
        for share in (step / steps for step in range(1, steps + 1)):
            off = bow * sin(pi * share) + wave / 2 * sin(2 * pi * share)
            x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
            path.append((x + across[0] * off, y + across[1] * off))
    sketch.line(path, pen, width)


def loop(centre: Point, radius: float, hand: int = 0) -> list[Point]:
    """The points of a circle whose ends overlap a little."""
    start, points = Random(hand).uniform(3.6, 5.2), []
    for step in range(39):
        angle = start - step * pi / 18
        reach = radius * (1.04 - step / 420 + 0.03 * sin(2 * angle + hand))
        points.append((centre[0] + reach * cos(angle), centre[1] + reach * sin(angle)))
    return points


@kept
def line(across: int, down: int, pen: Colour, width: int, hand: int = 0) -> Image.Image:
    """A pen stroke, to be put by its middle."""
    sketch = Sketch(abs(across) + width + 8, abs(down) + width + 8, scale=3)
    x, y = (abs(across) + width + 8) / 2, (abs(down) + width + 8) / 2
    ends = [(x - across / 2, y - down / 2), (x + across / 2, y + down / 2)]
    draw(sketch, ends, pen, width, hand)
    return sketch.sprite()


def rule(canvas: Canvas, start: Point, end: Point, pen: Colour, width: int, hand: int = 0) -> None:
    stroke = line(round(end[0] - start[0]), round(end[1] - start[1]), pen, width, hand % 4)
    canvas.put(stroke, ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))


@kept
def cross(size: int, pen: Colour, hand: int = 0) -> Image.Image:
    sketch, slip = Sketch(size, size), Random(hand)
    for corners in (((0.16, 0.15), (0.84, 0.85)), ((0.84, 0.15), (0.16, 0.85))):
        ends = [
            (size * (x + slip.uniform(-0.04, 0.04)), size * (y + slip.uniform(-0.04, 0.04)))
            for x, y in corners
        ]
        draw(sketch, ends, pen, max(2.5, size / 8), hand)
    return sketch.sprite()


@kept
def ring(size: int, pen: Colour, hand: int = 0) -> Image.Image:
    sketch = Sketch(size, size)
    sketch.line(loop((size / 2, size / 2), size * 0.38, hand), pen, max(2.5, size / 9))
    return sketch.sprite()


@kept
def hatching(size: int, pen: Colour) -> Image.Image:
    sketch = Sketch(size, size)
    for offset in range(7, 2 * size, 7):
        sketch.line([(offset, 0), (0, offset)], pen, 1.5)
    return sketch.sprite()


def hand_at(cell: tuple[int, int]) -> int:
    """One of a few tremors, always the same for a place, so that neighbours differ."""
    return (cell[0] * 2 + cell[1] * 3) % 5


def scrap(mark: Image.Image) -> Image.Image:
    """A player's mark on a scrap of paper: the badge of their plate."""
    badge = Canvas(plaque(_PLATE - 10, _PLATE - 10, IVORY, radius=7))
    badge.put(mark, (badge.image.width / 2, badge.image.height / 2))
    return badge.image


@kept
def nib(pen: Colour) -> Image.Image:
    """The badge of a player who has no mark but a pen."""
    sketch = Sketch(30, 30)
    sketch.line([(12, 18), (25, 5)], pen, 8)
    sketch.polygon([(2, 28), (6.5, 17), (13, 23.5)], GRAPHITE)
    sketch.line([(13, 11), (19, 17)], IVORY, 1.5)
    return scrap(sketch.sprite())
