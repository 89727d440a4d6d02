"""Smooth shapes. Pillow does not antialias them, so they are drawn large and reduced.

That is slow: draw a sprite once, in a cached function, and paste it per frame.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, tau

from PIL import Image, ImageDraw, ImageFilter

from render.core.canvas import Canvas
from render.core.lettering import Face, typeset
from render.core.lettering import width as text_width
from render.core.store import kept
from render.core.style import INK, SHADOW, Box, Colour, Point, darker

_MEASURED = 26  # a size whose font is open anyway
_GAP = 0.4  # radians of a turn, by pixels of a line's width


class Sketch:
    """A transparent sheet. Coordinates are those of the finished sprite."""

    def __init__(self, width: int, height: int, scale: int = 4) -> None:
        self._scale = scale
        # Four plain channels, inked in premultiplied colours. On `RGBa` itself, Pillow would
        # draw the edges of words as if it were not premultiplied.
        self._image = Image.new("RGBX", (width * scale, height * scale), (0, 0, 0, 0))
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
        self._draw.ellipse(self._box(box), _ink(fill), _ink(outline), self._length(width))

    def box(
        self,
        box: Box,
        radius: float = 0,
        fill: Colour | None = None,
        outline: Colour | None = None,
        width: float = 1,
    ) -> None:
        corner = self._length(radius)
        self._draw.rounded_rectangle(
            self._box(box), corner, _ink(fill), _ink(outline), self._length(width)
        )

    def wedge(self, box: Box, start: float, end: float, fill: Colour) -> None:
        """Angles are in degrees, clockwise from three o'clock."""
        self._draw.pieslice(self._box(box), start, end, _ink(fill))

    def arc(self, box: Box, start: float, end: float, colour: Colour, width: float = 1) -> None:
        self._draw.arc(self._box(box), start, end, _ink(colour), self._length(width))

    def polygon(
        self,
        points: Sequence[Point],
        fill: Colour | None = None,
        outline: Colour | None = None,
        width: float = 1,
    ) -> None:
        self._draw.polygon(self._points(points), _ink(fill), _ink(outline), self._length(width))

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
        self._draw.line(self._points(points), _ink(colour), self._length(width))
        # Only the joints whose gap would show are rounded. Pillow's own are slow, and do them all.
        headings = [atan2(y - down, x - across) for (across, down), (x, y) in pairwise(points)]
        least = _GAP / width
        turns = zip(points[1:], headings, headings[1:], strict=False)
        joints = [at for at, old, new in turns if least < abs(new - old) < tau - least]
        for at in (points[0], *joints, points[-1]):
            self.disc(at, width / 2, colour)

    def write(self, text: str, at: Point, size: float, colour: Colour, face: Face = "bold") -> None:
        mask, left, top = typeset(text, self._length(size), face, "mm")
        self._draw.bitmap(
            (self._length(at[0]) + left, self._length(at[1]) + top), mask, _ink(colour)
        )

    def stamp(self, text: str, at: Point, size: float, room: float, colour: Colour) -> None:
        """A few letters, centred by their ink: scripts do not all sit alike on the line."""
        fitting = min(size, room * _MEASURED / max(1, text_width(text, _MEASURED)))
        mask = typeset(text, max(1, self._length(fitting)), "bold", "mm")[0]
        ink = mask.crop(mask.getbbox())
        corner = (self._length(at[0]) - ink.width // 2, self._length(at[1]) - ink.height // 2)
        self._draw.bitmap(corner, ink, _ink(colour))

    def sprite(self) -> Image.Image:
        small = self._reduced()
        return Image.frombytes("RGBa", small.size, small.tobytes())

    def _reduced(self) -> Image.Image:
        return self._image.reduce(self._scale)

    def _length(self, length: float) -> int:
        return round(length * self._scale)

    def _points(self, points: Sequence[Point]) -> list[Point]:
        scale = self._scale
        return [(x * scale, y * scale) for x, y in points]

    def _box(self, box: Box) -> Box:
        left, top, right, bottom = (side * self._scale for side in box)
        return left, top, max(left, right - 1), max(top, bottom - 1)


def _ink(colour: Colour | None) -> Colour | None:
    if colour is None or len(colour) == 3:
        return colour
    return (*darker(colour, 1 - colour[3] / 255)[:3], colour[3])


def around(at: Point, radius: float) -> Box:
    return at[0] - radius, at[1] - radius, at[0] + radius, at[1] + radius


def with_shadow(sprite: Image.Image, depth: int = 3) -> Image.Image:
    """The sprite over its shadow, with a margin of twice `depth` all round: it stays centred."""
    canvas = Canvas(shadow(sprite, depth))
    canvas.put(sprite, (2 * depth, 2 * depth), "lt")
    return canvas.image


def shadow(sprite: Image.Image, depth: int) -> Image.Image:
    margin = 2 * depth
    darkness = Image.new("L", (sprite.width + 2 * margin, sprite.height + 2 * margin))
    darkness.paste(SHADOW[3], (margin + depth // 3, margin + depth), sprite.getchannel(3))
    return inked(darkness.filter(ImageFilter.GaussianBlur(depth / 2)), (0, 0, 0))


def inked(mask: Image.Image, colour: Colour) -> Image.Image:
    """A sprite of one colour, in the shape of a mask."""
    return cut_out(Image.new("RGBa", mask.size, colour), mask)


def cut_out(image: Image.Image, mask: Image.Image) -> Image.Image:
    sprite = Image.new("RGBa", mask.size)
    sprite.paste(image, mask=mask)
    return sprite


@kept
def plaque(
    width: int,
    height: int,
    fill: Colour | None,
    outline: Colour | None = None,
    radius: int = 10,
    line: int = 3,
) -> Image.Image:
    """A rounded rectangle. It is drawn with short sides, which are then stretched."""
    corner = max(radius, line) + 2
    short = [min(side, 2 * corner + 1) for side in (width, height)]
    sketch = Sketch(short[0], short[1], scale=3)
    sketch.box((0, 0, short[0], short[1]), radius, fill, outline, line)
    return _stretched(sketch.sprite(), width, height, corner)


@kept
def disc(
    size: int, fill: Colour | None, outline: Colour | None = None, line: float = 1
) -> Image.Image:
    sketch = Sketch(size, size)
    sketch.disc((size / 2, size / 2), size / 2, fill, outline, line)
    return sketch.sprite()


def raised(sheet: Image.Image) -> Image.Image:
    """As `with_shadow`, and much sooner, for a large sprite whose corners are barely rounded."""
    small = shadow(plaque(41, 41, INK, radius=5), 3)
    canvas = Canvas(_stretched(small, sheet.width + 12, sheet.height + 12, small.width // 2))
    canvas.put(sheet, (6, 6), "lt")
    return canvas.image


def _stretched(image: Image.Image, width: int, height: int, corner: int) -> Image.Image:
    """The middle row and column are repeated."""
    tall = _widened(image.transpose(Image.Transpose.TRANSPOSE), height, corner)
    return _widened(tall.transpose(Image.Transpose.TRANSPOSE), width, corner)


def _widened(image: Image.Image, width: int, corner: int) -> Image.Image:
    if image.width == width:
        return image
    middle = (corner, 0, corner + 1, image.height)
    wide = image.resize((width, image.height), Image.Resampling.NEAREST, middle)
    wide.paste(image.crop((0, 0, corner, image.height)))
    wide.paste(image.crop((corner + 1, 0, *image.size)), (width - corner, 0))
    return wide
