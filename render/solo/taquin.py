"""Taquin: wooden pions in their tray. Those in place are green, with a light number."""

from PIL import Image

from games.core import Draft, Scene, Speaker, Text
from games.solo.taquin import solver
from games.solo.taquin.tray import GAP, State
from render.core.canvas import Canvas
from render.core.sketch import Sketch, cut_out, plaque, with_shadow
from render.core.store import kept
from render.core.style import (
    FELT,
    GOLD,
    HEIGHT,
    IVORY,
    MAPLE,
    OAK,
    RED,
    WALNUT,
    Colour,
    darker,
    ink_on,
    lighter,
)
from render.kit.surfaces import table, wood
from render.solo.counters import counter, hints_taken, verdict

_INSIDE = 540
_FRAME = 20
_LEFT, _TOP = 48, 130
_WIDTH = _INSIDE + 2 * _LEFT
_FIGURES = 46
_PLACED = lighter(FELT, 0.1)


def paint(scene: Scene[State], say: Speaker, draft: Draft) -> Canvas:
    state, tray = scene.view, scene.view.tray
    canvas = Canvas(_background())
    pitch = _INSIDE // tray.size
    advised = solver.hint(tray).pion if state.help.hinted and not scene.outcome else None
    for cell, pion in enumerate(tray.cells, 1):
        if pion == GAP:
            continue
        row, column = tray.place(pion)
        x, y = _LEFT + (column + 0.5) * pitch, _TOP + (row + 0.5) * pitch
        colour = GOLD if pion == advised else _PLACED if pion == cell else MAPLE
        canvas.put(_pion(pitch - 4, colour), (x, y))
        canvas.write(str(pion), (x, y - 3), pitch * 4 // 9, ink_on(colour), face="serif")
        if pion == advised:
            arrow, reach = tray.arrow(pion), pitch * 0.36
            dx, dy = {"←": (-1, 0), "→": (1, 0), "↑": (0, -1), "↓": (0, 1)}[arrow]
            sign = "◀▶▲▼"["←→↑↓".index(arrow)]
            canvas.write(sign, (x + dx * reach, y + dy * reach - 5), pitch // 4, RED)
        if state.slides and pion in state.slides[-1] and not scene.outcome:
            canvas.put(plaque(pitch - 2, pitch - 2, None, IVORY, pitch // 10, 5), (x, y))
    _figures(canvas, scene, say)
    return canvas


def _figures(canvas: Canvas, scene: Scene[State], say: Speaker) -> None:
    state, tray = scene.view, scene.view.tray
    moves = say(Text("taquin.moves", count=state.moves))
    counter(canvas, (_LEFT + 66, _FIGURES), say(state.moves), moves)
    hints_taken(canvas, (_WIDTH / 2, _FIGURES), state.help, say)
    right = _WIDTH - _LEFT - 66
    if scene.outcome and not scene.outcome.closed_early:
        verdict(canvas, (right, _FIGURES + 16), scene, say)
    else:
        placed = f"{tray.placed}/{len(tray.cells) - 1}"
        counter(canvas, (right, _FIGURES), placed, say(Text("taquin.placed")))


@kept
def _background() -> Image.Image:
    canvas, side = Canvas(table(_WIDTH, HEIGHT)), _INSIDE + 2 * _FRAME
    frame = cut_out(wood(side, side, OAK), plaque(side, side, OAK, radius=18).getchannel(3))
    middle = (_LEFT + _INSIDE / 2, _TOP + _INSIDE / 2)
    canvas.put(with_shadow(frame, 4), middle)
    canvas.put(plaque(_INSIDE + 6, _INSIDE + 6, darker(WALNUT, 0.55), darker(WALNUT, 0.75)), middle)
    return canvas.image


@kept
def _pion(side: int, colour: Colour) -> Image.Image:
    sketch, radius = Sketch(side, side), side / 11
    sketch.box((0, 0, side, side), radius, darker(colour, 0.35))
    sketch.box((0, 0, side - 3, side - 6), radius, lighter(colour, 0.25))
    sketch.box((3, 3, side - 3, side - 6), radius, colour)
    return sketch.sprite()
