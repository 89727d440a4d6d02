"""A dice game's spot: a coloured panel, with its totals on tiles and a tray for the chips."""

from dataclasses import dataclass

from PIL import Image

from render.core.canvas import Canvas
from render.core.sketch import Sketch, plaque, with_shadow
from render.core.store import kept
from render.core.style import (
    BLUE,
    BODY,
    GOLD,
    INK,
    IVORY,
    LARGE,
    RED,
    SMALL,
    Box,
    Colour,
    Point,
    darker,
    lighter,
    mix,
)
from render.kit.betting.cloth import BANK, Field, Place
from render.kit.pieces import die

NAVY, WINE, MOSS, SLATE = (24, 52, 100), (112, 28, 44), (14, 78, 54), (42, 44, 50)

_RADIUS, _INSET = 14, 8
_TITLE, _TILES, _NOTE = 52, 48, 30  # the height that each takes
_LEAST_TRAY = 44


@dataclass(frozen=True)
class Panel(Field):
    """`dice` are drawn in place of tiles, where one throw alone makes the total."""

    fill: Colour = MOSS
    totals: tuple[int, ...] = ()
    dice: tuple[int, ...] = ()

    @property
    def tray(self) -> Box:
        left, _, right, bottom = self.box
        top = self._notes_top + len(self.notes) * _NOTE + 4
        return left + _INSET, top, right - _INSET, bottom - _INSET

    @property
    def place(self) -> Place:
        left, top, right, bottom = self.tray
        return Place(((left + right) / 2, (top + bottom) / 2), (right - left, bottom - top))

    def imprint(self, canvas: Canvas) -> None:
        left, top, right, _ = self.box
        middle, room = (left + right) / 2, right - left - 2 * _INSET
        _rounded(canvas, self.box, self.fill, mix(self.fill, IVORY, 0.55), 2)
        canvas.write(self.title, (middle, top + 28), LARGE, face="serif", room=room)
        for total in self.totals:
            self._tile(canvas, total, lighter(self.fill, 0.16), IVORY)
        for place, face in enumerate(self.dice):
            canvas.put(die(face, 44), self._slot(place, len(self.dice))[0])
        for number, note in enumerate(self.notes):
            at = (middle, self._notes_top + (number + 0.5) * _NOTE)
            colour = GOLD if number == len(self.notes) - 1 else IVORY
            canvas.write(note, at, SMALL + 2, colour, face="plain", room=room)
        if self.tray[3] - self.tray[1] >= _LEAST_TRAY:
            _rounded(canvas, self.tray, darker(self.fill, 0.25))
            if self.spot == BANK:
                canvas.put(_hoard(), self.place.at)

    def light(self, canvas: Canvas, total: int) -> None:
        _rounded(canvas, self.box, None, GOLD, 5)
        if total in self.totals:
            self._tile(canvas, total, GOLD, INK)

    @property
    def _notes_top(self) -> float:
        return self.box[1] + _TITLE + _TILES * bool(self.totals or self.dice) + 2

    def _slot(self, place: int, count: int) -> tuple[Point, float]:
        """The middle of one of so many tiles, and the step between them."""
        left, top, right, _ = self.box
        step = min(54, (right - left - 12) / count)
        x = (left + right) / 2 + (place - (count - 1) / 2) * step
        return (x, top + _TITLE + _TILES / 2), step

    def _tile(self, canvas: Canvas, total: int, fill: Colour, ink: Colour) -> None:
        at, step = self._slot(self.totals.index(total), len(self.totals))
        canvas.put(plaque(int(step) - 3, _TILES - 4, fill, radius=8), at)
        canvas.write(str(total), at, BODY if step > 48 else SMALL + 2 if step > 42 else SMALL, ink)


def _rounded(
    canvas: Canvas, box: Box, fill: Colour | None, edge: Colour | None = None, line: int = 0
) -> None:
    """From four corners and straight strips: a smooth sprite this large is slow to draw."""
    left, top, right, bottom = map(round, box)
    r = _RADIUS
    ring = plaque(2 * r + 2, 2 * r + 2, fill, edge, r, line)
    for x, from_x in ((left, 0), (right - r, r + 2)):
        for y, from_y in ((top, 0), (bottom - r, r + 2)):
            canvas.put(ring.crop((from_x, from_y, from_x + r, from_y + r)), (x, y), "lt")
    if fill:
        canvas.fill((left + r, top, right - r, bottom), fill)
        canvas.fill((left, top + r, right, bottom - r), fill)
    if edge:
        for y in (top, bottom - line):
            canvas.fill((left + r, y, right - r, y + line), edge)
        for x in (left, right - line):
            canvas.fill((x, top + r, x + line, bottom - r), edge)


@kept
def _hoard() -> Image.Image:
    """The bank's own chips, in three piles seen from the side."""
    sketch = Sketch(140, 84)
    for left, foot, count, colour in ((43, 62, 6, IVORY), (0, 80, 4, RED), (84, 82, 3, BLUE)):
        for level in range(count):
            y = foot - 8 * level
            sketch.oval((left, y - 16, left + 54, y + 2), darker(colour, 0.35))
            sketch.oval((left, y - 21, left + 54, y - 3), colour)
        spots = darker(colour, 0.35) if colour == IVORY else IVORY
        sketch.oval((left + 10, y - 17, left + 44, y - 7), None, spots, 1.5)
    return with_shadow(sketch.sprite(), 2)
