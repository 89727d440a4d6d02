"""A wheel of coloured pockets, with the ball in one and its number on the hub."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import cos, radians, sin

from PIL import Image

from render.core.canvas import Canvas
from render.core.sketch import Sketch, around, plaque, with_shadow
from render.core.store import kept
from render.core.style import GOLD, IVORY, OAK, SMALL, WALNUT, Colour, Point, darker

GREEN = (16, 140, 84)
_SIZE = 164
_CENTRE = (_SIZE / 2, _SIZE / 2)


@dataclass(frozen=True, eq=False)
class Wheel:
    """The colour of each number, clockwise from the top."""

    pockets: Mapping[int, Colour]

    def paint(self, canvas: Canvas, at: Point, number: int | None) -> None:
        canvas.put(_sprite(self), at)
        if number is None:
            return
        canvas.put(plaque(72, 72, self.pockets[number], GOLD, radius=36), at)
        canvas.write(str(number), at, 38)
        # The ball stays clear of a pocket's figure, where there is one.
        canvas.put(_ball(), self.towards(number, at, 73 if self.numbered else 59))

    @property
    def numbered(self) -> bool:
        return len(self.pockets) < 12

    def towards(self, number: int, centre: Point, radius: float) -> Point:
        angle = radians(360 * list(self.pockets).index(number) / len(self.pockets) - 90)
        return centre[0] + radius * cos(angle), centre[1] + radius * sin(angle)


@kept
def _sprite(wheel: Wheel) -> Image.Image:
    sketch, half = Sketch(_SIZE, _SIZE), 180 / len(wheel.pockets)
    sketch.disc(_CENTRE, 82, WALNUT, darker(WALNUT, 0.5), 2)
    sketch.disc(_CENTRE, 73, GOLD)
    for place, (number, colour) in enumerate(wheel.pockets.items()):
        middle = 2 * half * place - 90
        sketch.wedge(around(_CENTRE, 71), middle - half + 0.5, middle + half - 0.5, colour)
        if wheel.numbered:
            sketch.write(str(number), wheel.towards(number, _CENTRE, 53), SMALL, IVORY)
    hub = 36 if wheel.numbered else 47
    sketch.disc(_CENTRE, hub, OAK, GOLD, 2)
    for dx, dy in ((17, 17), (17, -17)):
        ends = [(_CENTRE[0] + side * dx, _CENTRE[1] + side * dy) for side in (1, -1)]
        sketch.line(ends, GOLD, 4)
        for end in ends:
            sketch.disc(end, 5, GOLD)
    sketch.disc(_CENTRE, 9, GOLD, darker(GOLD, 0.4))
    return with_shadow(sketch.sprite())


@kept
def _ball() -> Image.Image:
    sketch = Sketch(18, 18)
    sketch.disc((9, 9), 9, darker(IVORY, 0.3))
    sketch.disc((8.4, 8.2), 7.6, (255, 255, 255))
    return with_shadow(sketch.sprite(), 1)
