"""Halma: a wooden star. The mover's pions are numbered, and the one in hand letters its holes."""

from collections.abc import Sequence
from itertools import pairwise
from math import atan2, degrees, dist

from PIL import Image

from games.board.halma.controls import picked
from games.board.halma.star import HOLE, NAMES, PLACES, goal
from games.board.halma.state import View
from games.core import Draft, Scene, Speaker, Text
from render.core.canvas import Canvas
from render.core.sketch import Sketch, with_shadow
from render.core.store import kept
from render.core.style import (
    BODY,
    GOLD,
    HEIGHT,
    IVORY,
    MAPLE,
    OAK,
    SAGE,
    SMALL,
    WALNUT,
    Colour,
    Point,
    darker,
    mix,
)
from render.kit.boards.duel import BADGE, CHOICE
from render.kit.boards.marks import ring, spot
from render.kit.boards.men import SIDES, labelled
from render.kit.boards.trails import arrowhead
from render.kit.pieces import pion
from render.kit.plates import plate
from render.kit.surfaces import table, wood

_WIDTH = 720
_ACROSS, _DOWN = 23.5, 39.5
_PION = 42
_WOOD = mix(MAPLE, OAK, 0.6)
_TRIANGLES = (("A1", "M1", "M13"), ("Q1", "E1", "E13"))


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    state = scene.view.state
    canvas = Canvas(_background(len(state.pions[0])))
    for seat, y in enumerate((46, HEIGHT - 46)):
        plate(canvas, (26, y - 20, 290, y + 20), scene, say, seat, badge=pion(SIDES[seat], BADGE))
        distance = say(Text("halma.score", score=state.distance(seat)))
        canvas.write(distance, (_WIDTH - 32, y), BODY, IVORY, "rm")
    held = None if scene.outcome else picked(state, draft)
    if held:
        canvas.put(ring(_PION + 14, CHOICE, 9), _centre(held[0]))
    elif state.route:
        canvas.put(spot(GOLD, 32), _centre(state.route[0]))
        for hole in state.route[1:-1]:
            canvas.put(spot(GOLD, 24), _centre(hole))
        canvas.put(spot(GOLD, _PION + 16), _centre(state.route[-1]))
    for seat, holes in enumerate(state.pions):
        for number, hole in enumerate(holes, 1):
            # With a pion in hand, only the letters are left to read.
            numbered = hole == held[0] if held else seat in scene.waiting
            colour = SIDES[seat]
            sprite = labelled(colour, _PION, str(number)) if numbered else pion(colour, _PION)
            canvas.put(sprite, _centre(hole))
    if state.route and not held:
        _way(canvas, [_centre(hole) for hole in state.route])
    if held:
        for letter, hole in held[1].items():
            canvas.put(spot(CHOICE, _PION - 4, letter, IVORY), _centre(hole))
    return canvas


def _way(canvas: Canvas, route: Sequence[Point]) -> None:
    """An arrowhead on each side of a pion jumped, where it hides no number."""
    for (x, y), (to_x, to_y) in pairwise(route):
        heading = round(degrees(atan2(to_y - y, to_x - x)) / 60) * 60
        jumped = dist((x, y), (to_x, to_y)) > 3 * _ACROSS
        for share in (0.25, 0.75) if jumped else (0.45,):
            at = (x + (to_x - x) * share, y + (to_y - y) * share)
            canvas.put(arrowhead(GOLD, 26, heading), at)


def _centre(hole: int) -> Point:
    x, y = PLACES[hole]
    return _WIDTH / 2 + x * _ACROSS, HEIGHT / 2 + (y - 8) * _DOWN


@kept
def _background(pions: int) -> Image.Image:
    canvas, middle = Canvas(table(_WIDTH, HEIGHT)), (_WIDTH / 2, HEIGHT / 2)
    star = [[HOLE[name] for name in triangle] for triangle in _TRIANGLES]
    canvas.put(with_shadow(_shape(star, 28, darker(WALNUT, 0.2)), 2), middle)
    canvas.image.paste(
        wood(_WIDTH, HEIGHT, _WOOD, seed=2), (0, 0), _shape(star, 25, IVORY).getchannel(3)
    )
    for seat, colour in enumerate((mix(MAPLE, IVORY, 0.35), mix(WALNUT, OAK, 0.2))):
        camp = sorted(goal(seat, pions), reverse=seat == 0)
        base = [hole for hole in camp if PLACES[hole][1] == PLACES[camp[-1]][1]]
        canvas.put(_shape([[camp[0], base[0], base[-1]]], 20, colour), middle)
    for hole, name in enumerate(NAMES):
        x, y = _centre(hole)
        canvas.put(_hole(), (x, y))
        if name[1:] == "1":
            canvas.write(name[0], (x - 48, y), SMALL, SAGE)
    return canvas.image


def _shape(polygons: Sequence[Sequence[int]], margin: int, colour: Colour) -> Image.Image:
    """Polygons through some holes, grown by a margin that rounds their corners."""
    sketch = Sketch(_WIDTH, HEIGHT, scale=2)
    for holes in polygons:
        corners = [_centre(hole) for hole in holes]
        sketch.polygon(corners, colour)
        for number, corner in enumerate(corners):
            sketch.line([corners[number - 1], corner], colour, 2 * margin)
    return sketch.sprite()


@kept
def _hole() -> Image.Image:
    sketch = Sketch(20, 20)
    sketch.disc((10, 11), 8, (255, 236, 200, 130))
    sketch.disc((10, 9.5), 7.5, darker(WALNUT, 0.3))
    return sketch.sprite()
