"""An event's picture: the bracket of a knock-out, or a table of standings."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from PIL import Image

from render.core.canvas import Canvas
from render.core.company import drawing
from render.core.lettering import Face, width
from render.core.sketch import Sketch, plaque, with_shadow
from render.core.store import kept
from render.core.style import (
    BODY,
    DEEP_FELT,
    FELT,
    GOLD,
    INK,
    IVORY,
    LARGE,
    RIM,
    SAGE,
    SMALL,
    WALNUT,
    WIDTH,
    Colour,
    Point,
    darker,
    lighter,
    mix,
)
from render.kit.surfaces import table

LEFT, RIGHT, TOP = RIM + 12, WIDTH - RIM - 12, 116
_CUP = 120


class Side(NamedTuple):
    name: str
    state: Literal["empty", "waiting", "won", "lost"]
    mark: str = ""


class Duel(NamedTuple):
    first: Side
    second: Side
    playing: bool


class Line(NamedTuple):
    place: int
    name: str
    figures: tuple[int | str, ...]
    mark: str = ""
    best: tuple[int, ...] = ()  # the figures to frame
    withdrawn: bool = False


def bracket(
    title: str, stages: Sequence[str], columns: Sequence[Sequence[Duel]], to_the_end: bool = True
) -> bytes:
    """A section of a larger one does not go `to_the_end`, and has no cup."""
    crowded = len(columns) > 3
    gap, row = (16, 32) if crowded else (30, 46)
    span = len(columns[0]) * (2 * row + (9 if crowded else 26))
    duels: Sequence[Duel] = [duel for column in columns for duel in column]
    with drawing(
        [*dict.fromkeys(side.name for duel in duels for side in (duel.first, duel.second))]
    ):
        canvas = _titled(title, TOP + span + RIM + 6)
        wide = (RIGHT - LEFT + gap) // len(columns) - gap
        for depth, (stage, duels) in enumerate(zip(stages, columns, strict=True)):
            left, pitch = LEFT + depth * (wide + gap), span / len(duels)
            canvas.write(stage, (left + wide / 2, TOP - 20), SMALL, SAGE, room=wide)
            for index, duel in enumerate(duels):
                middle = round(TOP + pitch * (index + 0.5))
                if depth:
                    _fork(canvas, (left, middle), gap, pitch / 4)
                _duel(canvas, duel, (left, middle), wide, row, final=to_the_end and len(duels) == 1)
        if to_the_end and span >= 2 * (row + _CUP + 20):
            canvas.put(_cup(), (RIGHT - wide / 2, TOP + span / 2 - row - 8), "mb")
    return canvas.png()


def league(
    title: str,
    columns: Sequence[str],
    lines: Sequence[Line],
    note: str,
    over: bool,
    column: int = 68,
) -> bytes:
    pitch = min(54, 552 // len(lines))
    size, bottom = BODY if pitch > 40 else SMALL, TOP + pitch * len(lines)
    with drawing([line.name for line in lines]):
        canvas = _titled(title, bottom + 38 + RIM)
        centres = [RIGHT - 8 - column * (n + 0.5) for n in reversed(range(len(columns)))]
        for heading, centre in zip(columns, centres, strict=True):
            canvas.write(heading, (centre, TOP - 18), SMALL, SAGE)
        for index, line in enumerate(lines):
            middle, won = TOP + pitch * (index + 0.5), over and line.place == 1
            ink = INK if won else SAGE if line.withdrawn else IVORY
            canvas.put(
                plaque(RIGHT - LEFT, pitch - 4, GOLD if won else DEEP_FELT), (LEFT, middle), "lm"
            )
            canvas.write(str(line.place), (LEFT + 30, middle), size, ink)
            name = ("★ " if won else "") + line.name
            _name(
                canvas,
                name,
                line.mark,
                (LEFT + 64, middle),
                centres[0] - column / 2 - LEFT - 70,
                size,
                ink,
            )
            for number, (figure, centre) in enumerate(zip(line.figures, centres, strict=True)):
                total = centre == centres[-1] or number in line.best
                if number in line.best:
                    frame = plaque(column - 8, pitch - 12, None, INK if won else GOLD)
                    canvas.put(frame, (centre, middle))
                face: Face = "bold" if total else "plain"
                canvas.write(str(figure), (centre, middle), size, ink, face=face, room=column - 16)
        canvas.write(note, (WIDTH / 2, bottom + 18), SMALL, SAGE, face="plain", room=RIGHT - LEFT)
    return canvas.png()


def _titled(title: str, height: int) -> Canvas:
    canvas = Canvas(table(WIDTH, height))
    canvas.write(title, (WIDTH / 2, RIM + 34), LARGE, GOLD, face="serif", room=RIGHT - LEFT)
    return canvas


@kept
def _cup() -> Image.Image:
    """The prize, which stands over the final."""
    sketch, shade = Sketch(_CUP, _CUP), darker(GOLD, 0.22)
    for left in (4, 76):
        sketch.oval((left, 12, left + 40, 54), None, shade, 6)
    sketch.polygon([(54, 68), (66, 68), (65, 88), (80, 100), (40, 100), (55, 88)], shade)
    sketch.wedge((26, -62, 94, 74), 0, 180, GOLD)
    sketch.arc((34, -50, 86, 64), 115, 165, lighter(GOLD, 0.6), 4)
    sketch.box((22, 0, 98, 9), 4, lighter(GOLD, 0.3))
    sketch.box((30, 100, 90, 120), 4, WALNUT)
    sketch.box((46, 106, 74, 114), 2, GOLD)
    return with_shadow(sketch.sprite())


def _fork(canvas: Canvas, at: Point, gap: int, reach: float) -> None:
    """The lines that lead to a match from the two before it."""
    x, y = at
    stem = x - gap / 2
    canvas.fill((stem, y - 1, x, y + 2), SAGE)
    canvas.fill((stem - 1, y - reach - 1, stem + 2, y + reach + 2), SAGE)
    for end in (y - reach, y + reach):
        canvas.fill((x - gap, end - 1, stem, end + 2), SAGE)


def _duel(canvas: Canvas, duel: Duel, at: Point, wide: int, row: int, *, final: bool) -> None:
    left, middle = at
    canvas.put(plaque(wide, 2 * row, DEEP_FELT, GOLD if duel.playing else None), at, "lm")
    canvas.fill((left + 8, middle - 1, left + wide - 8, middle + 1), FELT)
    for side, y in ((duel.first, middle - row / 2), (duel.second, middle + row / 2)):
        name, ink = side.name, IVORY if side.state == "waiting" else SAGE
        if side.state == "won":
            canvas.put(plaque(wide, row, GOLD if final else IVORY), (left, y), "lm")
            name, ink = ("★ " if final else "") + name, INK
        if side.state == "empty":
            quiet = mix(SAGE, DEEP_FELT, 0.25)
            canvas.write(name, (left + 10, y), SMALL, quiet, "lm", face="plain")
        else:
            _name(
                canvas, name, side.mark, (left + 10, y), wide - 18, BODY if row > 40 else SMALL, ink
            )


def _name(
    canvas: Canvas, name: str, mark: str, at: Point, room: float, size: int, ink: Colour
) -> None:
    if mark:
        canvas.write(mark, (at[0] + room, at[1]), SMALL, ink, "rm", face="plain")
        room -= width(mark, SMALL, "plain") + 8
    canvas.write(name, at, size, ink, "lm", room=room)
