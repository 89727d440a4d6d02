"""Oie: the pions on the spiral, the last throws traced, and who is where."""

from collections.abc import Iterator

from games.core import Draft, Scene, Speaker
from games.race.oie.spiral import GOAL
from games.race.oie.state import State, Throw
from render.core.canvas import Canvas
from render.core.style import WIDTH, Point, seat_colour
from render.kit.boards.trails import hop, trail
from render.kit.pieces import die
from render.kit.plates import plate, seat_chip
from render.race.oie.board import BOTTOM, DICE, GARDEN, board, label, spot, walk

_MARGIN, _GAP, _PLATE = 22, 6, 38


def paint(scene: Scene[State], say: Speaker, draft: Draft) -> Canvas:
    state = scene.view
    players = len(state.pions)
    rows = 1 if players <= 3 else 2
    canvas = Canvas(board(BOTTOM + rows * (_PLATE + _GAP) + 16, say.language))
    numbers = [label(square) for square in range(GOAL)]
    for throw in state.recent:
        size = 13 if throw is state.recent[-1] else 9
        trail(canvas, list(_route(throw)), seat_colour(throw.seat), size, numbers)
    for throw in state.recent[-1:]:
        if throw.displaced is not None:
            swap = hop(spot(throw.legs[-1].square), spot(throw.origin), GARDEN)
            trail(canvas, swap, seat_colour(throw.displaced), 9, numbers)
        for face, (at, tilt) in zip(throw.dice, DICE, strict=True):
            canvas.put(die(face, 44, tilt), at)
    _pions(canvas, state)
    columns = -(-players // rows)
    width = (WIDTH - 2 * _MARGIN + _GAP) // columns
    for seat, pion in enumerate(state.pions):
        left, top = _MARGIN + seat % columns * width, BOTTOM + seat // columns * (_PLATE + _GAP)
        box = (left, top, left + width - _GAP, top + _PLATE)
        # Four abreast leave room for a name alone, and the spiral tells the square too.
        plate(canvas, box, scene, say, seat, str(pion.square) if columns < 4 else "")
    return canvas


def _route(throw: Throw) -> Iterator[Point]:
    square = throw.origin
    for leg in throw.legs:
        if leg.jumped:
            yield from hop(spot(square), spot(leg.square), GARDEN)
        else:
            yield from walk(square, leg.square)
        square = leg.square


def _pions(canvas: Canvas, state: State) -> None:
    at_start = [seat for seat, pion in enumerate(state.pions) if not pion.square]
    for seat, pion in enumerate(state.pions):
        x, y = spot(pion.square)
        if not pion.square:
            x += (at_start.index(seat) - (len(at_start) - 1) / 2) * min(46, 170 / len(at_start))
        canvas.put(seat_chip(seat, 44), (x, y))
