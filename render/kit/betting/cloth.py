"""A printed tapis, made of fields."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from render.core.canvas import Canvas
from render.core.lettering import Face
from render.core.store import kept
from render.core.style import BODY, GOLD, IVORY, SMALL, WIDTH, Box, Colour, Point
from render.kit.surfaces import table

LEFT, RIGHT = 28, WIDTH - 28
CLOTH_TOP = 198
BANK = "banque"  # the spot of a field that shows when the bank takes all
_NOTE = 29  # the height of a line under a title


class Place(NamedTuple):
    """Where a spot's chips go: all over a tray, or with no `size`, in a heap on one point.

    A heap's amount goes on one of `sides` (1 is the right) or, given none, below it.
    """

    at: Point
    size: tuple[float, float] | None = None
    sides: tuple[int, ...] = (1, -1)


@dataclass(frozen=True)
class Field:
    """A titled box. Chips go below; beside if it is low; on top if narrow."""

    spot: str
    box: Box
    title: str
    notes: tuple[str, ...] = ()
    fill: Colour | None = None
    size: int = BODY

    @property
    def low(self) -> bool:
        return self.box[3] - self.box[1] < 60

    @property
    def narrow(self) -> bool:
        return self.box[2] - self.box[0] < 70

    @property
    def title_at(self) -> Point:
        left, top, right, bottom = self.box
        x = left + 58 if self.low else (left + right) / 2
        return x, (top + bottom) / 2 if self.low or self.narrow else top + self.size * 0.8

    @property
    def place(self) -> Place:
        left, top, right, bottom = self.box
        if self.narrow:
            return Place(self.title_at, sides=())
        if self.low:
            left += 100
        else:
            top += self.size * 1.3 + len(self.notes) * _NOTE
        return Place(((left + right) / 2, (top + bottom) / 2), (right - left - 8, bottom - top))

    def imprint(self, canvas: Canvas) -> None:
        if self.fill:
            canvas.fill(self.box, self.fill)
        _outline(canvas, self.box, IVORY, 1)
        self._write(canvas, IVORY)

    def light(self, canvas: Canvas, total: int) -> None:
        """Mark it as won by a throw of that total. The very number that came up stands out."""
        if self.spot == str(total) and self.fill:
            canvas.fill(self.box, IVORY)
            self._write(canvas, self.fill)
        _outline(canvas, self.box, GOLD, 3)

    def _write(self, canvas: Canvas, ink: Colour) -> None:
        (x, y), room = self.title_at, self.box[2] - self.box[0] - 8
        face: Face = "serif" if self.size > BODY else "bold"
        canvas.write(self.title, (x, y), self.size, ink, face=face, room=room)
        for number, note in enumerate(self.notes, 1):
            at = (x, y + self.size * 0.2 + number * _NOTE)
            canvas.write(note, at, SMALL + 2, GOLD, face="plain", room=room)


@dataclass(frozen=True, eq=False)
class Cloth:
    """Made once by a cached function, and told apart by identity."""

    fields: Sequence[Field]
    places: Mapping[str, Place]

    @property
    def bottom(self) -> int:
        return round(max(field.box[3] for field in self.fields))


def cloth(fields: Sequence[Field], between: Mapping[str, Place] | None = None) -> Cloth:
    """`between` places the spots that have no field of their own."""
    return Cloth(fields, {field.spot: field.place for field in fields} | dict(between or {}))


@kept
def background(printed: Cloth, height: int) -> Image.Image:
    canvas = Canvas(table(WIDTH, height))
    for field in printed.fields:
        field.imprint(canvas)
    return canvas.image


def _outline(canvas: Canvas, box: Box, colour: Colour, half: int) -> None:
    """A line astride the box's edge, twice `half` wide."""
    left, top, right, bottom = box
    for x in (left, right):
        canvas.fill((x - half, top - half, x + half, bottom + half), colour)
    for y in (top, bottom):
        canvas.fill((left - half, y - half, right + half, y + half), colour)
