"""Cochon: the throws of the last turn, over everyone's drawing."""

from math import cos, pi, sin

from PIL import Image

from games.core import Draft, Scene, Speaker, Text
from games.dice.cochon.rules import PIG, TOTALS, Parts, State, Throw, named, wanted
from render.core.canvas import Canvas
from render.core.sketch import plaque, with_shadow
from render.core.store import kept
from render.core.style import (
    BODY,
    DEEP_FELT,
    GOLD,
    INK,
    IVORY,
    PAPER,
    RED,
    SAGE,
    SMALL,
    WIDTH,
    Point,
    darker,
    mix,
)
from render.core.zoomed import Zoomed
from render.kit.dice.table import LEFT, RIGHT, small_dice
from render.kit.dice.tray import thrower
from render.kit.pieces import die
from render.kit.plates import plate
from render.kit.surfaces import table

_TOP, _GAP, _PLATE = 164, 10, 42
_PINK = (244, 168, 172)
_OUTLINE = (132, 58, 70)
_GHOST, _GHOST_LINE = darker(PAPER, 0.04), darker(PAPER, 0.24)

# A pig is drawn on a sheet of 200 by 140.
_LEGS = ((68, 86), (120, 86), (91, 90), (143, 82))
_NUMBERS = {"corps": (108, 66), "groin": (24, 69), "oreille": (63, 22), "queue": (183, 22)}


def paint(scene: Scene[State], say: Speaker, draft: Draft) -> Canvas:
    state = scene.view
    players = len(state.pigs)
    across = players if players < 4 else 2 if players == 4 else 3
    lines = -(-players // across)
    width = (RIGHT - LEFT + _GAP) // across - _GAP
    height = min(_PLATE + width * 3 // 4, (530 + _GAP) // lines - _GAP)
    canvas = Canvas(table(WIDTH, _TOP + lines * (height + _GAP) + 16))
    _last_turn(canvas, scene, say)
    for seat, pig in enumerate(state.pigs):
        line, place = divmod(seat, across)
        in_line = min(across, players - line * across)
        x = WIDTH / 2 + (place - (in_line - 1) / 2) * (width + _GAP)
        top = _TOP + line * (height + _GAP)
        canvas.put(_sheet(width, height - 20), (x, top + 10 + height / 2))
        drawing = _drawing(
            tuple(sorted(pig)),
            wanted(pig, strict=state.strict),
            min((width - 12) / 200, (height - _PLATE - 4) / 140),
        )
        canvas.put(drawing, (x, top + (_PLATE + height) / 2))
        box = (x - width / 2, top, x + width / 2, top + _PLATE)
        plate(canvas, box, scene, say, seat, f"{len(pig)}/{len(PIG)}")
    return canvas


def _last_turn(canvas: Canvas, scene: Scene[State], say: Speaker) -> None:
    state = scene.view
    if not state.last:
        for line, key in enumerate(("cochon.hint", "cochon.hint.aces")):
            canvas.write(say(Text(key)), (WIDTH / 2, 72 + 38 * line), BODY + 2, IVORY)
        return
    thrower(canvas, scene, say, state.previous, Text("dice.threw"))
    throws = state.last[-3:]
    left = 256
    if len(state.last) > len(throws):
        canvas.write("…", (241, 80), BODY, SAGE)
    pitch = (RIGHT - left + 6) // len(throws)
    for place, throw in enumerate(throws):
        _throw(canvas, say, throw, (left + (place + 0.5) * pitch - 3, 88), pitch - 6)


def _throw(canvas: Canvas, say: Speaker, throw: Throw, at: Point, width: int) -> None:
    """The dice and their total, over what they drew."""
    x, y = at
    canvas.put(plaque(width, 128, DEEP_FELT, GOLD if throw.parts else None, radius=14), at)
    names = named(throw.parts, "cochon.short") or (Text("cochon.nothing"),)
    count, roomy = len(throw.dice), width > 200
    size = min(64 if len(names) == 1 else 56, (width - (92 if roomy else 14)) // count - 3)
    small_dice(canvas, throw.dice[::-1], (x - 38 * roomy, y - 24), size)
    if roomy:
        after = (x - 30 + count * (size + 3) / 2, y - 24)
        canvas.write(f"= {sum(throw.dice)}", after, BODY + 2, IVORY, "lm")
    colour = GOLD if throw.parts else SAGE
    for line, name in enumerate(names):
        middle = (x, y + 35 + (line - (len(names) - 1) / 2) * 23)
        canvas.write(say(name), middle, BODY + 2 if len(names) == 1 else SMALL, colour)


@kept
def _sheet(width: int, height: int) -> Image.Image:
    return with_shadow(plaque(width, height, PAPER, radius=6))


@kept
def _drawing(pig: Parts, sought: Parts, zoom: float) -> Image.Image:
    """The parts drawn so far. The others are faint, with the throw that the sought ones take."""
    layers = [("queue", 0), *(("patte", leg) for leg in range(4)), ("corps", 0)]
    canvas = Canvas(Image.new("RGBa", (round(200 * zoom), round(140 * zoom))))
    for part, number in (*layers, ("groin", 0), ("oreille", 0)):
        canvas.put(_part(part, number, zoom, drawn=number < pig.count(part)), (0, 0), "lt")
    for part in set(sought) & set(TOTALS):
        x, y = _NUMBERS[part]
        canvas.write(str(TOTALS[part]), (x * zoom, y * zoom), max(SMALL + 2, int(20 * zoom)), INK)
    if "patte" in sought:
        for x, y in _LEGS[pig.count("patte") :]:
            canvas.put(die(1, int(17 * zoom)), ((x + 10) * zoom, (y + 32) * zoom))
    return canvas.image


@kept
def _part(part: str, number: int, zoom: float, *, drawn: bool) -> Image.Image:
    sketch = Zoomed(200, 140, zoom)
    fill, line = (_PINK, _OUTLINE) if drawn else (_GHOST, _GHOST_LINE)
    shade = darker(_PINK, 0.12) if drawn else fill
    match part:
        case "corps":
            sketch.oval((32, 22, 170, 112), fill, line, 2.5)
            if drawn:
                sketch.oval((58, 70, 78, 84), mix(_PINK, RED, 0.25))
                sketch.arc((34, 62, 64, 92), 20, 100, line, 2.5)
                sketch.disc((56, 56), 5, INK)
                sketch.disc((54.5, 54.5), 1.6, IVORY)
                sketch.arc((60, 30, 160, 100), 275, 325, mix(_PINK, IVORY, 0.6), 4)
        case "groin":
            sketch.box((8, 53, 42, 85), 13, shade, line, 2.5)
            for x in (19, 30) if drawn else ():
                sketch.oval((x - 2.5, 63, x + 2.5, 75), line)
        case "oreille":
            ear = [(50, 40), (46, 22), (48, 3), (66, 8), (79, 20), (82, 32), (68, 41), (50, 40)]
            sketch.polygon(ear, shade)
            sketch.line(ear, line, 2.5)
            if drawn:
                sketch.polygon([(56, 32), (54, 13), (67, 19), (72, 30)], mix(_PINK, RED, 0.35))
        case "patte":
            x, y = _LEGS[number]
            sketch.box((x, y, x + 21, y + 46), 6, shade, line, 2.5)
            if drawn:
                sketch.box((x, y + 37, x + 21, y + 46), 4, line)
        case "queue":
            turns = (step * pi / 16 for step in range(45))
            curl = [(164 + 2.6 * t + 8 * sin(t), 52 - 0.6 * t + 9 * cos(t)) for t in turns]
            sketch.line(curl, line, 6 if drawn else 2.5)
            if drawn:
                sketch.line(curl, fill, 2.5)
    return sketch.sprite()
