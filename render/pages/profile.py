"""A member's card: their totals, the curve of one rating, best scores and head-to-head."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from render.core.canvas import Canvas
from render.core.company import drawing
from render.core.lettering import legible, width
from render.core.sketch import Sketch, plaque, with_shadow
from render.core.style import (
    BLUE,
    BODY,
    DEEP_FELT,
    GOLD,
    INK,
    IVORY,
    LARGE,
    PENCIL,
    RED,
    SAGE,
    SMALL,
    WIDTH,
    Point,
    darker,
    lighter,
)
from render.kit.surfaces import table

ROWS = 3
_LEFT, _GAP = 30, 12
_CHART_TOP, _ROW = 208, 44
_WIDE = WIDTH - 2 * _LEFT
_BESTS = 390  # wider than head-to-head, since scores come with their unit
_QUIET = darker(PENCIL, 0.25)


class Listing(NamedTuple):
    """Labels with their values, or the `empty` words if there are none."""

    title: str
    rows: Sequence[tuple[str, str]]
    empty: str


@dataclass(frozen=True)
class Card:
    """`stand_in` replaces a name that the font cannot draw."""

    name: str
    stand_in: str
    totals: Sequence[tuple[str, str]]
    curve_title: str
    curve: Sequence[int]
    bests: Listing
    rivals: Listing


def profile(card: Card) -> bytes:
    """It is only as tall as what it has to show."""
    chart = 268 if card.curve else 60
    lists_top = _CHART_TOP + chart + 14
    rows = max(1, *(len(listing.rows[:ROWS]) for listing in (card.bests, card.rivals)))
    lists = 68 + _ROW * rows
    with drawing([name for name, _ in card.rivals.rows]):
        canvas = Canvas(table(WIDTH, lists_top + lists + _LEFT))
        name = legible(card.name) or card.stand_in
        canvas.write(name, (WIDTH / 2, 58), 44, GOLD, room=_WIDE)
        tile = (_WIDE + _GAP) // len(card.totals) - _GAP
        for number, (label, value) in enumerate(card.totals):
            middle = _LEFT + number * (tile + _GAP) + tile / 2
            canvas.put(plaque(tile, 96, DEEP_FELT), (middle, 98), "mt")
            canvas.write(value, (middle, 132), 42, room=tile - 20)
            canvas.write(label, (middle, 173), SMALL + 2, SAGE, room=tile - 20)
        _chart(canvas, card, _CHART_TOP, chart)
        _list(canvas, card.bests, (_LEFT, lists_top), (_BESTS, lists), card.stand_in)
        beside, rest = _LEFT + _BESTS + _GAP, _WIDE - _BESTS - _GAP
        _list(canvas, card.rivals, (beside, lists_top), (rest, lists), card.stand_in)
    return canvas.png()


def _chart(canvas: Canvas, card: Card, top: int, height: int) -> None:
    curve, centre = card.curve, (WIDTH / 2, top + height / 2)
    if not curve:
        canvas.put(plaque(_WIDE, height, DEEP_FELT), centre)
        canvas.write(card.curve_title, centre, BODY, SAGE, face="plain", room=_WIDE - 40)
        return
    canvas.put(with_shadow(plaque(_WIDE, height, IVORY)), centre)
    canvas.write(card.curve_title, (_LEFT + 20, top + 34), BODY + 2, INK, "lm", room=_WIDE - 180)
    canvas.write(str(curve[-1]), (_LEFT + _WIDE - 20, top + 34), LARGE + 6, RED, "rm")
    left, first, across, down, pad = _LEFT + 98, top + 78, _WIDE - 128, height - 104, 12
    marks = _marks(min(curve), max(curve))

    def level(rating: int) -> float:
        return down * (marks[-1] - rating) / (marks[-1] - marks[0])

    for mark in marks:
        y = first + level(mark)
        canvas.fill((left, y - 1, left + across, y + 1), lighter(BLUE, 0.76))
        canvas.write(str(mark), (left - 18, y), SMALL, _QUIET, "rm")
    points = [(pad + across * n / (len(curve) - 1), pad + level(r)) for n, r in enumerate(curve)]
    sketch = Sketch(across + 2 * pad, down + 2 * pad, scale=2)
    sketch.line(points, BLUE, 5)
    for point in points if len(points) <= 20 else ():
        sketch.disc(point, 6, BLUE)
    sketch.disc(points[-1], 10, RED, IVORY, 2)
    canvas.put(sketch.sprite(), (left - pad, first - pad), "lt")


def _marks(low: int, high: int) -> range:
    """Round ratings, five at most, that enclose the curve."""
    step = 25
    while len(marks := range(low // step * step, max(high, low + 1) + step, step)) > 5:
        step *= 2
    return marks


def _list(
    canvas: Canvas, listing: Listing, at: Point, size: tuple[int, int], stand_in: str
) -> None:
    (left, top), (wide, height) = at, size
    canvas.put(plaque(wide, height, DEEP_FELT), at, "lt")
    canvas.write(listing.title, (left + wide / 2, top + 30), BODY, GOLD, room=wide - 24)
    if not listing.rows:
        middle = (left + wide / 2, top + 20 + height / 2)
        canvas.write(listing.empty, middle, BODY, SAGE, face="plain", room=wide - 24)
    for number, (label, value) in enumerate(listing.rows[:ROWS]):
        y = top + 76 + _ROW * number
        room = min(width(value, BODY), wide * 0.6)
        canvas.write(value, (left + wide - 16, y), BODY, IVORY, "rm", room=room + 1)
        name = legible(label) or stand_in
        canvas.write(name, (left + 16, y), BODY, IVORY, "lm", face="plain", room=wide - room - 44)
