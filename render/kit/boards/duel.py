"""A square wooden board between two players, and the colours that mark moves on it."""

from typing import Any

from PIL import Image

from games.core import Scene, Seat, Speaker
from render.core.canvas import Canvas
from render.core.style import BLUE, FELT, HEIGHT, RIM, WALNUT, Box, Colour, darker, lighter
from render.kit.plates import plate
from render.kit.surfaces import table, wood

SIDE = 600
LEFT = RIM + 10
TOP = (HEIGHT - SIDE) // 2
EDGE = (LEFT - 2, TOP - 2, LEFT + SIDE + 2, TOP + SIDE + 2)
BADGE = 30

LAST_MOVE = lighter(FELT, 0.16)
CHOICE = lighter(BLUE, 0.12)

_WIDTH = SIDE + 2 * LEFT
_PLATE = 38


def bare_board(colour: Colour) -> Canvas:
    canvas = Canvas(table(_WIDTH, HEIGHT))
    canvas.fill(EDGE, darker(WALNUT, 0.45))
    canvas.put(wood(SIDE, SIDE, colour, seed=1), (LEFT, TOP), "lt")
    return canvas


def player(
    canvas: Canvas,
    scene: Scene[Any],
    say: Speaker,
    seat: Seat,
    detail: str,
    badge: Image.Image,
    *,
    near: bool,
) -> None:
    plate(canvas, plate_box(near=near), scene, say, seat, detail, badge)


def plate_box(*, near: bool) -> Box:
    """A name plate lies below the board if `near`, else above it."""
    top = TOP + SIDE + 5 if near else TOP - _PLATE - 5
    return EDGE[0], top, EDGE[2], top + _PLATE


def near_seat(scene: Scene[Any], mover: Seat) -> Seat:
    """The seat at the bottom: the reader's, else that of whoever has won or is to move."""
    winners = scene.outcome.winners if scene.outcome else ()
    return next(seat for seat in (scene.seat, *winners, mover) if seat is not None)
