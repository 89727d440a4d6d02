"""Dice as they lie on the felt, and whose they are."""

from collections.abc import Collection, Sequence
from typing import Any

from games.core import Scene, Seat, Speaker, Text, Words
from render.core.canvas import Canvas
from render.core.sketch import plaque
from render.core.style import BODY, DEEP_FELT, GOLD, IVORY, SMALL, Point
from render.kit.pieces import die
from render.kit.plates import plate

_TILTS = (-7, 5, -3, 8, -5, 3)


def thrower(canvas: Canvas, scene: Scene[Any], say: Speaker, seat: Seat, caption: Words) -> None:
    """The top left corner: who is throwing, over a few words."""
    plate(canvas, (28, 46, 226, 94), scene, say, seat)
    canvas.write(say(caption), (127, 124), BODY, IVORY, room=198)


def dice_row(
    canvas: Canvas,
    say: Speaker,
    faces: Sequence[int],
    at: Point,
    kept: Collection[int] = (),
    size: int = 86,
) -> None:
    """Dice around a centre. Thrown ones lie askew; those at the `kept` places are framed."""
    for place, face in enumerate(faces):
        x, y = at[0] + (place - (len(faces) - 1) / 2) * size * 1.245, at[1]
        if place in kept:
            canvas.put(plaque(size + 16, size + 46, DEEP_FELT, GOLD, radius=14), (x, y + 2))
            canvas.put(die(face, size - 4), (x, y - 13))
            canvas.write(say(Text("dice.kept")), (x, y + size / 2 + 5), SMALL, GOLD)
        else:
            canvas.put(die(face, size, _TILTS[(place + face) % len(_TILTS)]), (x, y))
