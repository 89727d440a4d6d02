"""Loto: the last numbers out of the bag, above everyone's cartons.

When there are too many cartons to read, one player's are drawn in full (the viewer's, the
winner's or the caller's), and everyone's in miniature with the numbers that they wait for.
"""

from math import ceil

from PIL import Image

from games.board.loto.cartons import COLUMNS, ROWS, Carton, column_of
from games.board.loto.state import State, View
from games.core import Draft, Scene, Seat, Speaker, Text
from render.core.canvas import Canvas
from render.core.sketch import Sketch, plaque, with_shadow
from render.core.store import kept
from render.core.style import (
    BODY,
    DEEP_FELT,
    GOLD,
    HEIGHT,
    INK,
    IVORY,
    MAPLE,
    OAK,
    RED,
    SAGE,
    SMALL,
    WIDTH,
    Colour,
    Point,
    darker,
    lighter,
    mix,
    seat_colour,
)
from render.kit.plates import plate
from render.kit.surfaces import table

_MARGIN, _TOP, _GAP = 24, 100, 8
_PLATE = 36
_CELL, _EDGE = 40, 4
_CARTON = COLUMNS * _CELL + 2 * _EDGE
_LEFTS = (_MARGIN, WIDTH - _MARGIN - _CARTON)
_LOWEST_CELL, _HIGHEST_CELL = 27, 42
_TOKENS = 8
_PURSE = 74


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    state = scene.view.state
    bands, each = ceil(len(state.won) / 2), len(state.cartons[0])
    room = (HEIGHT - _TOP - _MARGIN + _GAP) // bands - _PLATE - _GAP
    cell = min(_HIGHEST_CELL, (room // each - 2 * _EDGE - 3) // ROWS)
    canvas = _everyone(scene, say, cell) if cell >= _LOWEST_CELL else _crowd(scene, say)
    _header(canvas, state, say)
    return canvas


def _everyone(scene: Scene[View], say: Speaker, cell: int) -> Canvas:
    state = scene.view.state
    pitch = ROWS * cell + 2 * _EDGE + 3
    band = _PLATE + len(state.cartons[0]) * pitch + _GAP
    canvas = Canvas(table(WIDTH, _TOP + ceil(len(state.won) / 2) * band + _MARGIN - _GAP))
    for seat, cartons in enumerate(state.cartons):
        left, top = _LEFTS[seat % 2], _TOP + seat // 2 * band
        to_go = state.to_go(seat)
        detail = say(Text("loto.to_go_caption", count=to_go)) if to_go else ""
        plate(canvas, (left, top, left + _CARTON - _PURSE, top + _PLATE), scene, say, seat, detail)
        middle = top + _PLATE / 2
        canvas.put(_coin(), (left + _CARTON - _PURSE + 20, middle))
        canvas.write(str(state.won[seat]), (left + _CARTON - 19, middle), BODY, GOLD, room=38)
        for number, carton in enumerate(cartons):
            _carton(canvas, state, seat, carton, (left, top + _PLATE + 3 + number * pitch), cell)
    return canvas


def _crowd(scene: Scene[View], say: Speaker) -> Canvas:
    state = scene.view.state
    featured = next(iter(state.winners), state.caller) if scene.seat is None else scene.seat
    cartons, players = state.cartons[featured], len(state.won)
    cell = 28 if players > 9 and len(cartons) > 1 else 34
    pitch, band = ROWS * cell + 2 * _EDGE + 6, 96
    # An odd number of cartons leaves a corner for the name; a pair has it above.
    odd = len(cartons) % 2
    first = _TOP if odd else _TOP + _PLATE + 4
    below = first + ceil(len(cartons) / 2) * pitch + 4
    canvas = Canvas(table(WIDTH, below + ceil(players / 3) * band + _MARGIN - _GAP))
    plate(canvas, (_MARGIN, _TOP, _MARGIN + _CARTON, _TOP + _PLATE), scene, say, featured)
    beside = (_MARGIN + 8, _TOP + _PLATE + 24) if odd else (_LEFTS[1] + 8, _TOP + _PLATE // 2)
    _hope(canvas, state, say, featured, beside, _CARTON - 16)
    for number, carton in enumerate(cartons, odd):
        at = (_LEFTS[number % 2], first + number // 2 * pitch)
        _carton(canvas, state, featured, carton, at, cell)
    width = (WIDTH - 2 * _MARGIN + _GAP) // 3
    for seat in range(players):
        left, top = _MARGIN + seat % 3 * width, below + seat // 3 * band
        canvas.put(plaque(width - _GAP, band - 5, darker(DEEP_FELT, 0.25)), (left, top), "lt")
        box = (left, top, left + width - _GAP, top + _PLATE)
        plate(canvas, box, scene, say, seat, str(state.won[seat]))
        for number, carton in enumerate(state.cartons[seat]):
            _miniature(canvas, state, carton, (left + 7 + number * 79, top + _PLATE + 2))
        _hope(canvas, state, say, seat, (left + 8, top + band - 19), width - _GAP - 16)
    return canvas


def _hope(canvas: Canvas, state: State, say: Speaker, seat: Seat, at: Point, room: int) -> None:
    """The numbers that would make a quine, or else how many cells are left."""
    awaited = state.awaited(seat)
    if awaited and not state.winners:
        numbers = ", ".join(map(str, awaited[:3])) + "…" * (len(awaited) > 3)
        words, colour = Text("loto.awaits_caption", numbers=numbers), GOLD
    else:
        words, colour = Text("loto.unmarked_caption", count=state.unmarked(seat)), SAGE
    canvas.write(say(words), at, SMALL, colour, "lm", face="plain", room=room)


def _header(canvas: Canvas, state: State, say: Speaker) -> None:
    drawn = say(Text("loto.drawn_caption", count=len(state.drawn)))
    canvas.write(drawn, (WIDTH - _MARGIN - 4, 41), BODY - 2, IVORY, "rm")
    pot = say(Text("loto.pot_caption", pot=state.pot))
    canvas.write(pot, (WIDTH - _MARGIN - 4, 73), BODY - 2, GOLD, "rm")
    if not state.drawn:
        for place, letter in enumerate("LOTO"):
            canvas.put(_token(letter, 66, MAPLE), (62 + place * 74, 56))
    for place, number in enumerate(state.drawn[: -_TOKENS - 1 : -1]):
        if place:
            wood = IVORY if place < state.fresh else mix(MAPLE, DEEP_FELT, 0.15)
            canvas.put(_token(str(number), 54, wood), (76 + place * 62, 56))
        else:
            canvas.put(_token(str(number), 74, GOLD), (64, 56))


def _carton(canvas: Canvas, state: State, seat: Seat, carton: Carton, at: Point, cell: int) -> None:
    """Marked numbers fade under their counters, so that the eye finds those still to come."""
    colour = seat_colour(seat)
    canvas.put(_blank(colour, cell), at, "lt")
    for line, row in enumerate(carton):
        top, missing = at[1] + _EDGE + line * cell, state.missing(row)
        counter = darker(colour, 0.62)
        if not missing:
            band, counter = (
                (GOLD, counter) if state.drawn[-1] in row else (counter, darker(colour, 0.4))
            )
            ribbon = plaque(COLUMNS * _CELL, cell, band, GOLD, cell // 2 - 1, 2)
            canvas.put(ribbon, (at[0] + _EDGE, top), "lt")
        for number in row:
            middle = (at[0] + _EDGE + (column_of(number) + 0.5) * _CELL, top + cell / 2)
            if number in missing:
                _open(canvas, number, middle, cell, awaited=len(missing) == 1)
                continue
            last = number == state.drawn[-1]
            height = min(cell, _CELL) - 5
            canvas.put(
                plaque(_CELL - 4, height, RED if last else counter, radius=height // 2 - 1), middle
            )
            ink = IVORY if last else lighter(colour, 0.55)
            canvas.write(str(number), middle, SMALL, ink, face="bold" if last else "plain")


def _open(canvas: Canvas, number: int, at: Point, cell: int, *, awaited: bool) -> None:
    """A number still to come, framed in red if it would make a quine."""
    x, y = at
    for inset, colour in ((-1, RED), (2, IVORY)) if awaited else ((1, IVORY),):
        across, down = _CELL / 2 - inset, cell / 2 - inset
        canvas.fill((x - across, y - down, x + across, y + down), colour)
    canvas.write(str(number), at, SMALL + 2 * (not awaited), RED if awaited else INK)


def _miniature(canvas: Canvas, state: State, carton: Carton, at: Point) -> None:
    x, y = at
    canvas.fill((x - 1, y - 1, x + 73, y + 25), mix(DEEP_FELT, SAGE, 0.25))
    for line, row in enumerate(carton):
        top, missing = y + line * 8, state.missing(row)
        if not missing:
            canvas.fill((x, top, x + 72, top + 8), GOLD)
        for number in row:
            left = x + column_of(number) * 8
            canvas.fill((left, top, left + 7, top + 7), IVORY if number in missing else OAK)


@kept
def _blank(colour: Colour, cell: int) -> Image.Image:
    """A carton with every cell left in its owner's colour."""
    width, height = _CARTON, ROWS * cell + 2 * _EDGE
    canvas = Canvas(plaque(width, height, darker(colour, 0.42), radius=6))
    for line in range(ROWS):
        for column in range(COLUMNS):
            left, top = _EDGE + column * _CELL, _EDGE + line * cell
            canvas.fill((left + 1, top + 1, left + _CELL - 1, top + cell - 1), darker(colour, 0.22))
    return canvas.image


@kept
def _coin() -> Image.Image:
    sketch = Sketch(24, 24)
    sketch.disc((12, 12), 12, GOLD, darker(GOLD, 0.5), 1.5)
    sketch.disc((12, 12), 7.5, None, darker(GOLD, 0.3), 1.5)
    return sketch.sprite()


@kept
def _token(face: str, size: int, wood: Colour) -> Image.Image:
    """A wooden counter out of the bag."""
    canvas = Canvas(_blank_token(size, wood))
    canvas.write(face, (canvas.image.width / 2,) * 2, round(size * 0.46), darker(RED, 0.2))
    return canvas.image


@kept
def _blank_token(size: int, wood: Colour) -> Image.Image:
    sketch, middle = Sketch(size, size), (size / 2, size / 2)
    sketch.disc(middle, size / 2, wood, darker(OAK, 0.3), 2)
    sketch.disc(middle, size * 0.41, None, RED, size / 34)
    return with_shadow(sketch.sprite(), 2)
