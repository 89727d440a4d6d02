"""The sheet: a deal's count row by row or, before anything is counted, the scale."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from games.cards.piquet.state import State
from games.core import Speaker, Text
from games.kit.tricks.annonces.count import CAPOT, ROWS, Count, Scale
from games.kit.tricks.annonces.holdings import CATEGORIES, SEQUENCE_POINTS, SET_POINTS, Verdict
from render.core.canvas import Canvas
from render.core.lettering import Face
from render.core.sketch import plaque, raised
from render.core.store import kept
from render.core.style import BLUE, BODY, GOLD, INK, PAPER, PENCIL, RED, SMALL, Colour, darker, mix
from render.kit.plates import seat_chip
from render.kit.surfaces import table

_LEFT, _TOP, _RIGHT, _BOTTOM = 26, 26, 336, 514
_HEAD = 48
_NOTE = 23
_COLUMNS = (238, 301)
_ALWAYS = (*CATEGORIES, "leads", "tricks")


class _Line(NamedTuple):
    label: str
    figures: Sequence[str]
    notes: Sequence[str] = ()
    fill: Colour | None = None


def draw_count(canvas: Canvas, say: Speaker, state: State, count: Count, first: int) -> None:
    """`first` is the seat of the left column."""
    seats = (first, 1 - first)
    verdicts = {verdict.category: verdict for verdict in count.verdicts}
    lines = []
    for row in ROWS:
        points = [count.of(seat, row) for seat in seats]
        if row in _ALWAYS or any(points):
            verdict = verdicts.get(row) if row in CATEGORIES else None
            figures = [str(each or "–") for each in points]
            fill = None if row in _ALWAYS else mix(PAPER, GOLD, 0.6)
            label = say(verdict.title if verdict else Text(f"annonces.row_{row}")).capitalize()
            lines.append(_Line(label, figures, _notes(say, verdict), fill))
    title = say(state.goal if state.deals == 1 else Text("tricks.deal", number=count.number))
    sums = [str(count.of(seat)) for seat in seats]
    totals = [str(state.totals[seat]) for seat in seats]
    lines += [
        _Line(title, sums, fill=darker(PAPER, 0.06)),
        _Line(say(Text("piquet.total")), totals, fill=darker(PAPER, 0.14)),
    ]
    _draw(canvas, title, lines)
    for x, seat in zip(_COLUMNS, seats, strict=True):
        canvas.put(seat_chip(seat, 36), (x, _TOP + _HEAD / 2))


def draw_scale(canvas: Canvas, say: Speaker, scale: Scale) -> None:
    def run(size: int) -> Text:
        return Text("piquet.run", run=Text("annonces.run", size=size), size=size)

    values = [
        (Text("piquet.a_card"), 1),
        *((run(size), SEQUENCE_POINTS[size]) for size in (3, 4, 5)),
        (Text("piquet.longer"), f"{SEQUENCE_POINTS[6]}+"),
        (Text("piquet.brelan"), SET_POINTS[3]),
        (Text("piquet.quatorze"), SET_POINTS[4]),
        (Text("annonces.row_pic"), scale.pic),
        (Text("annonces.row_repic"), scale.repic),
        (Text("annonces.row_capot"), CAPOT),
    ]
    lines = [_Line(say(label).capitalize(), [str(points)]) for label, points in values]
    _draw(canvas, say(Text("piquet.scale")), lines)


def _notes(say: Speaker, verdict: Verdict | None) -> list[str]:
    if verdict is None:
        return []
    held = [holding for _, holding in verdict.scoring]
    if len(held) <= 2:
        return [say(each.name(".line")) for each in held] or [say(Text("piquet.nobody"))]
    names = [say(each.name(".short")) for each in held]
    return [", ".join(names[start : start + 2]) for start in (0, 2)]


def _draw(canvas: Canvas, title: str, lines: Sequence[_Line]) -> None:
    canvas.write(title, (_LEFT + 10, _TOP + _HEAD / 2), 30, RED, "lm", face="serif", room=174)
    top: float = _TOP + _HEAD
    pitch = (_BOTTOM - 4 - top - _NOTE * sum(len(line.notes) for line in lines)) / len(lines)
    for line in lines:
        height, y = pitch + _NOTE * len(line.notes), top + pitch / 2
        if line.fill:
            canvas.fill((_LEFT, top, _RIGHT, top + height), line.fill)
        canvas.fill((_LEFT, round(top), _RIGHT, round(top) + 1), darker(PAPER, 0.25))
        columns = _COLUMNS if len(line.figures) > 1 else (_RIGHT - 38,)
        face: Face = "bold" if len(columns) > 1 else "plain"
        room = columns[0] - _LEFT - 32
        canvas.write(line.label, (_LEFT + 10, y), SMALL, INK, "lm", face=face, room=room)
        for x, figure in zip(columns, line.figures, strict=True):
            canvas.write(figure, (x, y), BODY, PENCIL if figure == "–" else BLUE, room=56)
        for number, note in enumerate(line.notes, 1):
            at = (_LEFT + 10, y + _NOTE * number + min(2, pitch / 2 - 15))
            canvas.write(note, at, SMALL, darker(PENCIL, 0.4), "lm", face="plain", room=292)
        top += height


@kept
def table_with_sheet(height: int) -> Image.Image:
    canvas = Canvas(table(height=height))
    paper = raised(plaque(_RIGHT - _LEFT, _BOTTOM - _TOP, PAPER, radius=6))
    canvas.put(paper, ((_LEFT + _RIGHT) / 2, (_TOP + _BOTTOM) / 2))
    return canvas.image
