"""Marelle: three nested squares cut in wood, with every point named."""

from math import dist

from PIL import Image

from games.board.marelle.board import ALL, BIT, LINES, MOULINS, NAME, Move, points
from games.board.marelle.controls import picked
from games.board.marelle.state import View
from games.core import Draft, Scene, Speaker, Text
from render.core.canvas import Canvas
from render.core.store import kept
from render.core.style import (
    GOLD,
    IVORY,
    MAPLE,
    OAK,
    RED,
    WALNUT,
    Colour,
    Point,
    darker,
    lighter,
    mix,
)
from render.kit.boards.duel import BADGE, CHOICE, LAST_MOVE, LEFT, SIDE, TOP, bare_board, player
from render.kit.boards.marks import ring, spot, struck
from render.kit.boards.men import SIDES, labelled
from render.kit.boards.trails import trail
from render.kit.pieces import pion

_GAP = 84
_PION = 64
_SPOT = 48
_WOOD = mix(MAPLE, OAK, 0.45)
_GROOVE = darker(WALNUT, 0.2)


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    state = scene.view.state
    board, canvas = state.board, Canvas(_background())
    pions = [board.pions(seat) for seat in (0, 1)]
    chosen = [] if scene.outcome else picked(state, draft)
    removing = bool(chosen) and len({move[:2] for move in chosen}) == 1
    shown = chosen[0]._replace(victim=0) if removing else None if chosen else state.last
    if removing:
        pions[board.seat] ^= chosen[0].origin | chosen[0].target
    for line, mask in zip(LINES, MOULINS, strict=True):
        if any(own & mask == mask for own in pions):
            _stroke(canvas, line, 18, _GROOVE)
            _stroke(canvas, line, 12, GOLD)
    for bit in points(ALL ^ pions[0] ^ pions[1]):
        canvas.put(spot(_WOOD, _SPOT, NAME[bit], darker(_WOOD, 0.25)), _centre(bit))
    if shown:
        _mark(canvas, shown, loser=board.seat)
    for move in chosen:
        if removing:
            canvas.put(ring(_PION + 14, RED, 8), _centre(move.victim))
        else:
            canvas.put(ring(_PION + 14, CHOICE, 8), _centre(move.origin))
            canvas.put(spot(CHOICE, _SPOT + 4, NAME[move.target], IVORY), _centre(move.target))
    for seat in (0, 1):
        for bit in points(pions[seat]):
            canvas.put(labelled(SIDES[seat], _PION, NAME[bit]), _centre(bit))
        hand = board.hand(seat)
        detail = say(Text("marelle.score", score=board.strength(seat)))
        detail = say(Text("marelle.to_place", count=hand)) if hand else detail
        player(canvas, scene, say, seat, detail, pion(SIDES[seat], BADGE), near=seat == 0)
    return canvas


def _centre(bit: int) -> Point:
    across, up = "abcdefg".index(NAME[bit][0]) - 3, int(NAME[bit][1]) - 4
    return LEFT + SIDE / 2 + across * _GAP, TOP + SIDE / 2 - up * _GAP


@kept
def _background() -> Image.Image:
    canvas = bare_board(_WOOD)
    for line in LINES:
        _stroke(canvas, line, 10, lighter(_WOOD, 0.3))
        _stroke(canvas, line, 6, _GROOVE)
    return canvas.image


def _stroke(canvas: Canvas, line: tuple[str, ...], width: int, colour: Colour) -> None:
    xs, ys = zip(*(_centre(BIT[name]) for name in line), strict=True)
    half = width / 2
    canvas.fill((min(xs) - half, min(ys) - half, max(xs) + half, max(ys) + half), colour)


def _mark(canvas: Canvas, move: Move, loser: int) -> None:
    canvas.put(ring(_PION + 14, LAST_MOVE, 9), _centre(move.target))
    if move.origin:
        (x, y), (to_x, to_y) = start, end = _centre(move.origin), _centre(move.target)
        share = 1 - 14 / dist(start, end)  # these pions are wider than a trail allows for
        trail(canvas, [start, (x + (to_x - x) * share, y + (to_y - y) * share)], LAST_MOVE, 14)
        canvas.put(spot(LAST_MOVE, _SPOT, NAME[move.origin]), _centre(move.origin))
    if move.victim:
        x, y = _centre(move.victim)
        canvas.put(spot(RED, _SPOT + 4, NAME[move.victim]), (x, y))
        canvas.put(struck(SIDES[loser], 32), (x + 24, y - 24))
