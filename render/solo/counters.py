"""The figures around a puzzle, and the word that ends it."""

from typing import Any

from games.core import Scene, Speaker, Text
from games.kit.puzzles import Help
from render.core.canvas import Canvas
from render.core.sketch import plaque, with_shadow
from render.core.style import GOLD, INK, IVORY, LARGE, RED, SAGE, SMALL, Point

_ROOM = 144


def counter(canvas: Canvas, at: Point, figure: str, caption: str, side: str = "m") -> None:
    """A figure over its caption, both anchored by `side`: `l`, `m` or `r`."""
    canvas.write(figure, at, 44, IVORY, f"{side}m", face="serif", room=_ROOM)
    for number, line in enumerate(caption.splitlines()):
        canvas.write(
            line,
            (at[0], at[1] + 36 + 24 * number),
            SMALL,
            SAGE,
            f"{side}m",
            face="plain",
            room=_ROOM,
        )


def hints_taken(canvas: Canvas, at: Point, help_: Help, say: Speaker, side: str = "m") -> None:
    if help_.hints:
        counter(canvas, at, str(help_.hints), say(Text("puzzles.hints", count=help_.hints)), side)


def verdict(canvas: Canvas, at: Point, scene: Scene[Any], say: Speaker) -> None:
    if scene.outcome is None or scene.outcome.closed_early:
        return
    lost = scene.outcome.lost
    canvas.put(with_shadow(plaque(160, 56, RED if lost else GOLD)), at)
    word = say(Text("puzzles.failed" if lost else "puzzles.solved"))
    canvas.write(word, at, LARGE, IVORY if lost else INK, face="serif", room=146)
