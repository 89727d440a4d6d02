"""A pen for cartoons: outlined shapes around an origin, most of them drawn on both sides."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import cos, radians, sin

from render.core.sketch import Sketch
from render.core.style import Colour, Point

OUTLINE = (58, 40, 40)


@dataclass(frozen=True)
class Pen:
    sketch: Sketch
    origin: Point
    zoom: float
    sides: tuple[int, ...] = (1,)

    @property
    def both(self) -> "Pen":
        """The pen that also draws each shape's mirror image."""
        return replace(self, sides=(1, -1))

    def at(self, x: float, y: float, zoom: float = 1) -> "Pen":
        return replace(self, origin=self._place((x, y), 1), zoom=self.zoom * zoom)

    def shape(self, points: Sequence[Point], fill: Colour, edge: float = 1.2) -> None:
        for side in self.sides:
            placed = [self._place(point, side) for point in points]
            self.sketch.polygon(placed, fill)
            if edge:
                self.sketch.line([*placed, *placed[:2]], OUTLINE, edge * self.zoom)

    def blob(self, corners: Sequence[Point], fill: Colour, edge: float = 1.2) -> None:
        """A rounded shape. A corner given twice stays sharp."""
        self.shape(_rounded(corners, closed=True), fill, edge)

    def oval(
        self, at: Point, radii: Point, fill: Colour, edge: float = 1.2, tilt: float = 0
    ) -> None:
        self.shape(_ellipse(at, radii, tilt), fill, edge)

    def dot(self, at: Point, radius: float, fill: Colour = OUTLINE, edge: float = 0) -> None:
        self.oval(at, (radius, radius), fill, edge)

    def ring(self, at: Point, radius: float, colour: Colour, width: float) -> None:
        for side in self.sides:
            centre, outer = self._place(at, side), (radius + width / 2) * self.zoom
            self.sketch.disc(centre, outer, None, colour, width * self.zoom)

    def curve(self, corners: Sequence[Point], colour: Colour = OUTLINE, width: float = 1.2) -> None:
        for side in self.sides:
            placed = [self._place(point, side) for point in _rounded(corners, closed=False)]
            self.sketch.line(placed, colour, width * self.zoom)

    def _place(self, point: Point, side: int) -> Point:
        return self.origin[0] + side * point[0] * self.zoom, self.origin[1] + point[1] * self.zoom


def _ellipse(at: Point, radii: Point, tilt: float) -> list[Point]:
    c, s = cos(radians(tilt)), sin(radians(tilt))
    angles = map(radians, range(0, 360, 10 if max(radii) > 5 else 24))
    upright = ((radii[0] * cos(angle), radii[1] * sin(angle)) for angle in angles)
    return [(at[0] + x * c - y * s, at[1] + x * s + y * c) for x, y in upright]


def _rounded(corners: Sequence[Point], *, closed: bool) -> list[Point]:
    """Chaikin's corner cutting."""
    points = list(corners)
    for _ in range(3):
        pairs = zip(points, points[1:] + points[:1] * closed, strict=False)
        cut = [
            (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)
            for a, b in pairs
            for share in (0.25, 0.75)
        ]
        points = cut if closed else [points[0], *cut, points[-1]]
    return points
