"""Smooth shapes. Pillow does not antialias them, so they are drawn large and reduced.

That is slow: draw a sprite once, in a cached function, and paste it per frame.
"""

from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFilter

from render.core.lettering import Face, font
from render.core.store import kept
from render.core.style import SHADOW, Box, Colour, Point


class Sketch:
    """A transparent sheet. Coordinates are those of the finished sprite."""

    def __init__(self, width: int, height: int, scale: int = 4) -> None:
        self._scale = scale
        self._image = Image.new("RGBA", (width * scale, height * scale))
        self._draw = ImageDraw.Draw(self._image)

    def disc(
        self,
        at: Point,
        radius: float,
        fill: Colour | None = None,
        outline: Colour | None = None,
        width: float = 1,
    ) -> None:
        self.oval(around(at, radius), fill, outline, width)

    def oval(
        self, box: Box, fill: Colour | None = None, outline: Colour | None = None, width: float = 1
    ) -> None:
        self._draw.ellipse(self._box(box), fill, outline, self._length(width))

    def box(
        self,
        box: Box,
        radius: float = 0,
        fill: Colour | None = None,
        outline: Colour | None = None,
        width: float = 1,
    ) -> None:
        corner = self._length(radius)
        self._draw.rounded_rectangle(self._box(box), corner, fill, outline, self._length(width))

    def wedge(self, box: Box, start: float, end: float, fill: Colour) -> None:
        """Angles are in degrees, clockwise from three o'clock."""
        self._draw.pieslice(self._box(box), start, end, fill)

    def arc(self, box: Box, start: float, end: float, colour: Colour, width: float = 1) -> None:
        self._draw.arc(self._box(box), start, end, colour, self._length(width))

    def polygon(
        self,
        points: Sequence[Point],
        fill: Colour | None = None,
        outline: Colour | None = None,
        width: float = 1,
    ) -> None:
        self._draw.polygon(self._points(points), fill, outline, self._length(width))

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
        self._draw.line(self._points(points), colour, self._length(width), "curve")
        for end in (points[0], points[-1]):
            self.disc(end, width / 2, colour)

    def write(self, text: str, at: Point, size: float, colour: Colour, face: Face = "bold") -> None:
        self._draw.text(self._points([at])[0], text, colour, font(self._length(size), face), "mm")

    def sprite(self) -> Image.Image:
        return self._image.reduce(self._scale)

    def _length(self, length: float) -> int:
        return round(length * self._scale)

    def _points(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]

    def _box(self, box: Box) -> Box:
        left, top, right, bottom = (side * self._scale for side in box)
        return left, top, max(left, right - 1), max(top, bottom - 1)


def around(at: Point, radius: float) -> Box:
    return at[0] - radius, at[1] - radius, at[0] + radius, at[1] + radius


def with_shadow(sprite: Image.Image, depth: int = 3) -> Image.Image:
    """The sprite over its shadow, with a margin of twice `depth` all round: it stays centred."""
    margin = 2 * depth
    size = (sprite.width + 2 * margin, sprite.height + 2 * margin)
    shade = Image.new("RGBA", size)
    shade.paste(SHADOW, (margin + depth // 3, margin + depth), sprite)
    shade = shade.filter(ImageFilter.GaussianBlur(depth / 2))
    shade.alpha_composite(sprite, (margin, margin))
    return shade


@kept
def plaque(
    width: int,
    height: int,
    fill: Colour | None,
    outline: Colour | None = None,
    radius: int = 10,
    line: int = 3,
) -> Image.Image:
    """A rounded rectangle."""
    sketch = Sketch(width, height, scale=3)
    sketch.box((0, 0, width, height), radius, fill, outline, line)
    return sketch.sprite()
