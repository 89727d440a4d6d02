"""Solitaire: marbles on a round board. Whatever a move can name carries its name."""

from PIL import Image

from games.core import Draft, Scene, Speaker, Text
from games.solo.solitaire import solver
from games.solo.solitaire.board import Board, Hole, Jump, each, name_of
from games.solo.solitaire.state import State
from render.core.canvas import Canvas
from render.core.sketch import Sketch, around, cut_out, with_shadow
from render.core.store import kept
from render.core.style import (
    BLUE,
    BODY,
    GOLD,
    INK,
    IVORY,
    MAPLE,
    OAK,
    SMALL,
    WALNUT,
    Colour,
    Point,
    darker,
    ink_on,
    lighter,
    mix,
)
from render.kit.boards.duel import LAST_MOVE
from render.kit.surfaces import table, wood
from render.solo.counters import counter, hints_taken, verdict

_SIDE = 720
_CENTRE = (_SIDE / 2, _SIDE / 2)
_RADIUS = 338
_PITCH = 88
_MARBLE = 68
_HOLE = 27
_MODEL = (_SIDE - 77, 77)
_MARGIN = 28
_FREE = lighter(BLUE, 0.85)
_TURNS = {"→": 0, "↑": 90, "←": 180, "↓": 270}


def paint(scene: Scene[State], say: Speaker, draft: Draft) -> Canvas:
    state = scene.view
    canvas = Canvas(_background(state.board))
    jumps = [] if scene.outcome else state.jumps
    advised = solver.hint(state).jump if jumps and state.help.hinted else None
    choosing = not state.jumping and not scene.outcome
    lit = state.holes_on_offer if choosing else [advised.start] if advised else []
    if state.start is None and len(lit) == state.board.holes.bit_count():
        lit = []  # where every start is good, none stands out
    movable = {jump.start for jump in jumps}
    if state.made:
        canvas.put(_trail(state.made[-1].arrow), _at(state.made[-1].over))
    for place in each(state.board.holes):
        at, ringed = _at(place), state.target >> place & 1
        if state.fiches >> place & 1:
            named = choosing or place in movable
            colour = GOLD if place in lit else _FREE if place in movable else BLUE
            canvas.put(_marble(colour, _MARBLE), at)
            if named:
                canvas.write(name_of(place), at, BODY + 2, ink_on(colour))
        else:
            canvas.write(name_of(place), at, SMALL, GOLD if place in lit else MAPLE, face="plain")
            ringed = ringed or place in lit
        if ringed:
            canvas.put(_ring(), at)
    for jump in jumps:
        canvas.put(_pointer(jump.arrow, GOLD if jump == advised else IVORY), _pointer_at(jump))
    _corners(canvas, scene, say)
    return canvas


def _corners(canvas: Canvas, scene: Scene[State], say: Speaker) -> None:
    state, left = scene.view, scene.view.fiches.bit_count()
    caption = "solitaire.fiches"
    if state.aim == "dessin" and state.target:
        for place in each(state.board.holes):
            filled = state.target >> place & 1
            sprite = _marble(GOLD, 14) if filled else _marble(darker(WALNUT, 0.6), 6)
            canvas.put(sprite, _at(place, _MODEL, 16))
        left, caption = left - state.target.bit_count(), "solitaire.jumps_left"
    counter(canvas, (_MARGIN, 46), str(left), say(Text(caption, count=left)), "l")
    hints_taken(canvas, (_MARGIN, _SIDE - 76), state.help, say, "l")
    verdict(canvas, (_SIDE - 104, _SIDE - 52), scene, say)


def _at(place: Hole, centre: Point = _CENTRE, pitch: int = _PITCH) -> Point:
    return centre[0] + (place % 8 - 3) * pitch, centre[1] + (place // 8 - 3) * pitch


def _pointer_at(jump: Jump) -> Point:
    (x, y), (over_x, over_y) = _at(jump.start), _at(jump.over)
    return x + (over_x - x) * 0.45, y + (over_y - y) * 0.45


@kept
def _background(board: Board) -> Image.Image:
    side, middle = 2 * _RADIUS, (_RADIUS, _RADIUS)
    outline = Sketch(side, side, scale=2)
    outline.disc(middle, _RADIUS, INK)
    plank = Canvas(cut_out(wood(side, side, OAK), outline.sprite().getchannel(3)))
    carving = Sketch(side, side, scale=2)
    carving.disc(middle, _RADIUS, None, darker(OAK, 0.45), 3)
    carving.disc(middle, _RADIUS - 9, None, darker(OAK, 0.25), 5)
    for place in each(board.holes):
        x, y = _at(place, middle)
        carving.disc((x, y + 2), _HOLE, lighter(OAK, 0.3))
        carving.disc((x, y), _HOLE, mix(OAK, WALNUT, 0.85))
    plank.put(carving.sprite(), (0, 0), "lt")
    canvas = Canvas(table(_SIDE, _SIDE))
    canvas.put(with_shadow(plank.image, 5), _CENTRE)
    return canvas.image


@kept
def _marble(colour: Colour, size: int) -> Image.Image:
    sketch, radius = Sketch(size, size), size / 2
    sketch.disc((radius, radius), radius, darker(colour, 0.35))
    sketch.disc((radius * 0.96, radius * 0.93), radius * 0.9, colour)
    sketch.arc(around((radius, radius), radius * 0.84), 205, 260, lighter(colour, 0.7), size / 14)
    return with_shadow(sketch.sprite(), max(1, size // 20))


@kept
def _ring() -> Image.Image:
    sketch = Sketch(82, 82)
    sketch.disc((41, 41), 41, None, darker(GOLD, 0.6), 7)
    sketch.disc((41, 41), 40, None, GOLD, 5)
    return sketch.sprite()


@kept
def _pointer(arrow: str, colour: Colour) -> Image.Image:
    sketch = Sketch(40, 40)
    sketch.polygon([(10, 3), (33, 20), (10, 37)], colour, INK, 2)
    return sketch.sprite().rotate(_TURNS[arrow])


@kept
def _trail(arrow: str) -> Image.Image:
    """A band under the three holes of the last jump, with chevrons between them."""
    reach = _MARBLE // 2 + 6
    sketch = Sketch(2 * (_PITCH + reach), 2 * reach, scale=2)
    sketch.box(
        (0, 0, 2 * (_PITCH + reach), 2 * reach), reach, LAST_MOVE, lighter(LAST_MOVE, 0.6), 2
    )
    for x in (reach + _PITCH / 2, reach + 3 * _PITCH / 2 - 4):
        sketch.line([(x - 5, reach - 11), (x + 5, reach), (x - 5, reach + 11)], IVORY, 5)
    return sketch.sprite().rotate(_TURNS[arrow], expand=True)
