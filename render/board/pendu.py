"""Pendu: the gallows, the mistakes beside it, and the word below."""

from PIL import Image

from games.board.pendu.state import HIDDEN, WHOLE_DRAWING, Slate, View
from games.core import Draft, Scene, Speaker, Text, Who
from render.core.canvas import Canvas
from render.core.sketch import Sketch, around, plaque
from render.core.store import kept
from render.core.style import (
    BODY,
    INK,
    IVORY,
    PENCIL,
    RED,
    SMALL,
    WIDTH,
    Colour,
    Point,
    lighter,
    mix,
)
from render.kit.boards import paper
from render.kit.boards.paper import GRAPHITE, MARGIN, PENS
from render.kit.surfaces import table

_HEIGHT = 640
_TOP = paper.sheet_top(2)
_STEP = 32
_BASELINE = 576
_NOTES = 576  # the middle of the column of mistakes
_HEAD = (230, 96)
_STROKES: tuple[list[list[Point]], ...] = (
    [[(10, 330), (290, 330)]],
    [[(70, 330), (70, 12)], [(36, 330), (70, 290), (104, 330)]],
    [[(52, 14), (252, 14)], [(70, 70), (126, 14)]],
    [[(230, 14), (230, 66)]],
    [paper.loop(_HEAD, 30)],
    [[(230, 127), (230, 214)]],
    [[(230, 146), (190, 190)]],
    [[(230, 146), (270, 190)]],
    [[(230, 214), (202, 282)]],
    [[(230, 214), (258, 282)]],
    [[(202, 282), (180, 278)]],
    [[(258, 282), (280, 278)]],
)


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    game, slate = scene.view.table, scene.view.table.slate
    canvas = Canvas(_background())
    details = [f"{wins}/{game.rules.manches}" * (len(game.wins) > 1) for wins in game.wins]
    paper.plates(canvas, scene, say, details, [paper.nib(pen) for pen in PENS[: len(details)]])
    whole = max(WHOLE_DRAWING, game.rules.strokes)
    found = slate is not None and HIDDEN not in slate.shown
    setters_pen = INK if game.setter is None else PENS[1 - slate.seeker if slate else game.setter]
    canvas.put(_gallows(whole - game.strokes_left, whole, setters_pen), (64, _TOP + 28), "lt")
    if slate:
        _faults(canvas, say, slate, game.rules.strokes)
        _word(canvas, slate, scene.view.word, setters_pen)
    if slate and (found or not game.strokes_left):
        stamp = say(Text("pendu.stamp_found" if found else "pendu.stamp_hanged"))
        canvas.write(stamp, (_NOTES, 424), 48, PENS[2] if found else RED, face="serif")
    if scene.waiting and not game.seeking:
        note = say(Text("pendu.choosing", who=Who(scene.waiting[0])))
        at, size = ((WIDTH / 2, 476), SMALL + 2) if slate else ((WIDTH / 2, 540), 34)
        canvas.write(note, at, size, GRAPHITE, face="serif", room=700)
    return canvas


@kept
def _background() -> Image.Image:
    canvas = Canvas(table(WIDTH, _HEIGHT))
    box = (MARGIN, _TOP, WIDTH - MARGIN, _HEIGHT - MARGIN)
    paper.lay_sheet(canvas, box, (WIDTH / 2, _BASELINE), _STEP)
    return canvas.image


@kept
def _gallows(drawn: int, whole: int, pen: Colour) -> Image.Image:
    """So many strokes in ink, over a faint pencil sketch of those to come."""
    sketch = Sketch(300, 340, scale=2)
    for number, lines in reversed(list(enumerate(_STROKES[:whole]))):
        colour, width = (pen, 6) if number < drawn else (mix(IVORY, PENCIL, 0.28), 2)
        for points in lines:
            paper.draw(sketch, points, colour, width, number)
    x, y = _HEAD
    if drawn == whole:
        for eye in (x - 11, x + 11):
            for slant in (-4, 4):
                sketch.line([(eye - 4, y - 6 - slant), (eye + 4, y - 6 + slant)], pen, 2.5)
    elif drawn > 4:
        for eye in (x - 10, x + 10):
            sketch.disc((eye, y - 6), 3.2, pen)
    if drawn > 4:
        sketch.arc(around((x, y + 21), 13), 220, 320, pen, 3)
    return sketch.sprite()


def _faults(canvas: Canvas, say: Speaker, slate: Slate, most: int) -> None:
    """A box for each mistake allowed, so that the empty ones are the chances left."""
    title = say(Text("pendu.faults_title", count=len(slate.faults), most=most))
    canvas.write(title, (_NOTES, _TOP + 44), BODY + 2, INK, face="serif")
    abreast = (most + 1) // 2
    step = min(68, 352 // abreast)
    for number in range(most):
        row, column = divmod(number, abreast)
        at = (_NOTES + (column - (abreast - 1) / 2) * step, _TOP + 112 + row * 70)
        if number >= len(slate.faults):
            canvas.put(plaque(step - 8, 60, IVORY, PENCIL, 6, 2), at)
            continue
        tried = slate.faults[number]
        canvas.put(plaque(step - 8, 60, lighter(RED, 0.86), RED, 6), at)
        canvas.write(tried if len(tried) == 1 else "✗", at, 38, RED)
    # The latest wrong words, as many as there is room for; the text form has them all.
    for number, word in enumerate([word for word in slate.faults if len(word) > 1][-2:]):
        at = (_NOTES, _TOP + 242 + number * 32)
        canvas.write(f"✗ {word}", at, BODY, RED, face="plain", room=330)


def _word(canvas: Canvas, slate: Slate, own: str, setters_pen: Colour) -> None:
    length = len(slate.shown)
    step = min(76, 712 // length)
    size, whole = min(60, step - 4), slate.answer or own
    for place, letter in enumerate(slate.shown):
        x = WIDTH / 2 + (place - (length - 1) / 2) * step
        at = (x, _BASELINE - 8 - size / 2)
        if place in slate.latest:
            paper.highlight(canvas, (x, at[1] - 4), (x, at[1] + 2), min(step - 2, size + 4))
        paper.rule(
            canvas, (x - step * 0.38, _BASELINE), (x + step * 0.38, _BASELINE), INK, 3, place
        )
        if letter != HIDDEN:
            given = place in (0, length - 1)
            canvas.write(letter, at, size, setters_pen if given else PENS[slate.seeker], room=step)
        elif whole:
            canvas.write(whole[place], at, size, PENCIL, face="plain", room=step)
