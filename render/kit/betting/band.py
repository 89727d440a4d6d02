"""The band above the tapis: the last throw, what it meant, and how far the game is."""

from collections.abc import Mapping, Sequence

from games.core import Scene, Speaker, Text, Who
from games.kit.banking import State, Throw, View
from games.kit.banking.point import PointTapis
from games.kit.banking.words import progress
from render.core.canvas import Canvas
from render.core.sketch import plaque
from render.core.style import BODY, DEEP_FELT, GOLD, IVORY, LARGE, SMALL, Colour, Point
from render.kit.betting.cloth import RIGHT
from render.kit.betting.wheel import Wheel
from render.kit.pieces import die

_TILTS = (-9, 7, -4, 11, -6, 4)
_WORDS = 218  # where the words begin
_ROOM = RIGHT - _WORDS
_SECOND_LINE = (_WORDS, 100)


def paint_band(
    canvas: Canvas,
    scene: Scene[View],
    say: Speaker,
    wheel: Wheel | None,
    colours: Mapping[int, Colour],
) -> None:
    state, last = scene.view.state, scene.view.state.last
    if wheel:
        wheel.paint(canvas, (112, 104), last.throws[-1][0] if last else None)
    else:
        paint_dice(canvas, last.throws[-1] if last else (6, 5, 1)[-state.tapis.dice :])
    caption = say(Text("bank.final_tally") if scene.outcome else _caption(state))
    if not last:
        paint_headline(canvas, say(Text(f"{scene.game}.name")), "", caption)
        return
    verdict = say(Text("bank.void.short") if last.void else state.tapis.verdict(*last.ending))
    title = verdict[0].upper() + verdict[1:] if wheel else f"{sum(last.throws[-1])} · {verdict}"
    paint_headline(canvas, title, None, caption)
    # Where a coup has a point its own throws matter; elsewhere, the run of results.
    if isinstance(state.tapis, PointTapis):
        paint_trail(canvas, [sum(throw) for throw in last.series], _SECOND_LINE)
    else:
        paint_trail(canvas, state.history[::-1], _SECOND_LINE, colours=colours)


def paint_dice(canvas: Canvas, dice: Throw) -> None:
    spots = [(74, 76), (152, 132)] if len(dice) == 2 else [(70, 68), (156, 76), (106, 148)]
    for place, (face, at) in enumerate(zip(dice, spots, strict=True)):
        canvas.put(die(face, 76 if len(dice) == 2 else 68, _TILTS[(place + face) % 6]), at)


def paint_headline(canvas: Canvas, title: str, second_line: str | None, caption: str) -> None:
    """With an empty second line the title fills both; None leaves that line free."""
    if second_line == "":
        canvas.write(title, (_WORDS, 76), 52, GOLD, "lm", face="serif", room=_ROOM)
    else:
        canvas.write(title, (_WORDS, 50), LARGE, GOLD, "lm", room=_ROOM)
    if second_line:
        canvas.write(second_line, _SECOND_LINE, BODY, IVORY, "lm", room=_ROOM)
    canvas.put(plaque(_ROOM, 44, DEEP_FELT), (_WORDS, 132), "lt")
    canvas.write(caption, (_WORDS + _ROOM / 2, 154), BODY, IVORY, room=_ROOM - 20)


def paint_trail(
    canvas: Canvas,
    numbers: Sequence[int],
    start: Point,
    size: int = 44,
    most: int = 11,
    colours: Mapping[int, Colour] | None = None,
) -> None:
    """Numbers in a row of discs, the newest last and ringed. A long row loses its middle."""
    shown = numbers if len(numbers) <= most else [numbers[0], None, *numbers[2 - most :]]
    for place, number in enumerate(shown):
        at = (start[0] + size / 2 + place * (size + 6), start[1])
        if number is not None:
            fill = (colours or {}).get(number, DEEP_FELT)
            ring = GOLD if place == len(shown) - 1 else None
            canvas.put(plaque(size, size, fill, ring, radius=size // 2, line=2), at)
        canvas.write("…" if number is None else str(number), at, SMALL)


def _caption(state: State) -> Text:
    if state.banker is None:
        return Text("bank.caption_house", at=progress(state), closed=state.to_throw)
    return Text("bank.caption_rotating", at=progress(state), who=Who(state.banker))
