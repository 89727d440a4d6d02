"""Dotted trails, to show the way that a piece has just come."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, cos, degrees, dist, radians, sin

from PIL import Image

from render.core.canvas import Canvas
from render.core.sketch import Sketch, disc
from render.core.store import kept
from render.core.style import Colour, Point, darker


def trail(
    canvas: Canvas,
    points: Sequence[Point],
    colour: Colour,
    size: int = 12,
    labels: Sequence[Point] = (),
    radius: int = 22,
) -> None:
    """Dots along a line, then an arrowhead just short of the piece of that `radius` at its end.

    No dot covers the short words centred on `labels`.
    """
    length = sum(dist(*stretch) for stretch in pairwise(points)) - radius - size
    if length <= 0:
        return
    gap = size * 1.35
    for number in range(1, int(length / gap) + 1):
        (x, y), _ = _along(points, length - number * gap)
        if all(abs(x - label[0]) > 18 or abs(y - label[1]) > 13 for label in labels):
            canvas.put(dot(colour, size), (x, y))
    at, heading = _along(points, length)
    canvas.put(arrowhead(colour, size * 2 + 2, round(heading / 10) * 10), at)


def hop(start: Point, end: Point, centre: Point) -> list[Point]:
    """A curve, so that a jump does not look like a walk. It bulges towards the board's centre."""
    (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
    bulge = 0.7 if down * (centre[0] - x) > across * (centre[1] - y) else -0.7
    shares = [(step / 16, bulge * step / 16 * (1 - step / 16)) for step in range(17)]
    return [(x + across * on + down * off, y + down * on - across * off) for on, off in shares]


def dot(colour: Colour, size: int) -> Image.Image:
    return disc(size, colour, darker(colour, 0.6), 1.5)


@kept
def arrowhead(colour: Colour, size: int, heading: int) -> Image.Image:
    """It points `heading` degrees clockwise from three o'clock."""
    sketch, middle = Sketch(size, size), size / 2
    corners = [
        (middle + reach * cos(radians(angle)), middle + reach * sin(radians(angle)))
        for angle, reach in (
            (heading, middle),
            (heading + 128, middle),
            (heading + 180, middle * 0.3),
            (heading - 128, middle),
        )
    ]
    sketch.polygon(corners, colour, darker(colour, 0.6), 1.5)
    return sketch.sprite()


def _along(points: Sequence[Point], distance: float) -> tuple[Point, float]:
    """The point so far along a line, and the heading there."""
    for start, end in pairwise(points):
        length = dist(start, end)
        if distance < length:
            share, across, down = distance / length, end[0] - start[0], end[1] - start[1]
            at = (start[0] + across * share, start[1] + down * share)
            return at, degrees(atan2(down, across))
        distance -= length
    return points[-1], 0
