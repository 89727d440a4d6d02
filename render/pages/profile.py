"""A member's card: totals, trophies, the curve of one rating, best scores and head-to-head."""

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
from render.pages.podium import medal

ROWS = 3
_LEFT, _GAP = 30, 12
_TILES_TOP, _TILE, _TITLE, _SHELF, _ROW = 98, 96, 42, 150, 44
_WIDE = WIDTH - 2 * _LEFT
_BESTS = 390  # wider than head-to-head, since scores come with their unit
_QUIET = darker(PENCIL, 0.25)


class Listing(NamedTuple):
    """Labels with their values, or the `empty` words if there are none."""

    title: str
    rows: Sequence[tuple[str, str]]
    empty: str


class Shelf(NamedTuple):
    title: str
    medals: Sequence[tuple[int, int]]  # a place, and how many times it was won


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
    title: str = ""
    shelf: Shelf | None = None


def profile(card: Card) -> bytes:
    """It is only as tall as what it has to show."""
    chart = 268 if card.curve else 60
    title = legible(card.title)
    tiles_top = _TILES_TOP + (_TITLE if title else 0)
    shelf_top = tiles_top + _TILE + 14
    chart_top = shelf_top + (_SHELF + 14 if card.shelf else 0)
    lists_top = chart_top + chart + 14
    rows = max(1, *(len(listing.rows[:ROWS]) for listing in (card.bests, card.rivals)))
    lists = 68 + _ROW * rows
    with drawing([name for name, _ in card.rivals.rows]):
        canvas = Canvas(table(WIDTH, lists_top + lists + _LEFT))
        name = legible(card.name) or card.stand_in
        canvas.write(name, (WIDTH / 2, 58), 44, GOLD, room=_WIDE)
        if title:
            canvas.write(title, (WIDTH / 2, 106), BODY + 2, SAGE, face="serif", room=_WIDE)
        tile = (_WIDE + _GAP) // len(card.totals) - _GAP
        for number, (label, value) in enumerate(card.totals):
            middle = _LEFT + number * (tile + _GAP) + tile / 2
            canvas.put(plaque(tile, _TILE, DEEP_FELT), (middle, tiles_top), "mt")
            canvas.write(value, (middle, tiles_top + 34), 42, room=tile - 20)
            canvas.write(label, (middle, tiles_top + 75), SMALL + 2, SAGE, room=tile - 20)
        if card.shelf:
            _shelf(canvas, card.shelf, shelf_top)
        _chart(canvas, card, chart_top, chart)
        _list(canvas, card.bests, (_LEFT, lists_top), (_BESTS, lists), card.stand_in)
        beside, rest = _LEFT + _BESTS + _GAP, _WIDE - _BESTS - _GAP
        _list(canvas, card.rivals, (beside, lists_top), (rest, lists), card.stand_in)
    return canvas.png()


def _shelf(canvas: Canvas, shelf: Shelf, top: int) -> None:
    middle, step = top + _SHELF / 2, 184
    canvas.put(plaque(_WIDE, _SHELF, DEEP_FELT), (_LEFT, top), "lt")
    canvas.write(shelf.title, (_LEFT + 20, middle), BODY, GOLD, "lm", room=150)
    for number, (place, count) in enumerate(shelf.medals):
        x = _LEFT + 232 + number * step
        canvas.put(medal(place), (x, middle))
        canvas.write(f"×{count}", (x + 50, middle + 20), LARGE, IVORY, "lm", room=step - 104)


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
