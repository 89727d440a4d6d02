"""Échecs: the board turned to its reader, and beside each name the pieces that it has taken."""

from itertools import accumulate, pairwise, product
from typing import Literal, TypeAlias

import chess
from PIL import Image

from games.board.echecs.controls import picked
from games.board.echecs.state import State, View
from games.core import Draft, Scene, Seat, Speaker
from render.core.canvas import Canvas
from render.core.sketch import plaque
from render.core.store import ASSETS, kept
from render.core.style import (
    INK,
    IVORY,
    MAPLE,
    OAK,
    RED,
    SMALL,
    WALNUT,
    Colour,
    darker,
    lighter,
    mix,
)
from render.kit.boards.duel import CHOICE, EDGE, LAST_MOVE, bare_board, near_seat, plate_box
from render.kit.boards.marks import ring
from render.kit.plates import plate
from render.kit.surfaces import wood

Mark: TypeAlias = Literal["", "last", "check", "picked", "target"]

_SYMBOLS = {
    piece: chess.Piece(*piece).symbol() for piece in product(chess.PIECE_TYPES, chess.COLORS)
}
_CELL = 71
_LEFT = EDGE[0] + 29
_TOP = EDGE[1] + 7
_TRAY = 270
_TAKEN = 32
# Lighter than the damier's, since black pieces have no bright rim to stand out by.
_DARK = mix(OAK, MAPLE, 0.18)
_TINTS: dict[Mark, tuple[Colour, float]] = {
    "last": (lighter(LAST_MOVE, 0.3), 0.8),
    "check": (lighter(RED, 0.12), 0.95),
    "picked": (lighter(CHOICE, 0.2), 1),
    "target": (lighter(CHOICE, 0.45), 0.8),
}


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    state = scene.view.state
    near = near_seat(scene, state.mover)
    canvas = Canvas(_empty_board(near))
    marks = _marks(state, [] if scene.outcome else picked(state, draft))
    pieces = {
        square: symbol
        for piece, symbol in _SYMBOLS.items()
        for square in chess.scan_forward(state.board.pieces_mask(*piece))
    }
    for square in {*pieces, *marks}:
        mark = marks.get(square, "")
        name = chess.square_name(square) if mark == "target" else ""
        tile = _square(_is_light(square), pieces.get(square, ""), mark, name)
        canvas.put(tile, _corner(square, near), "lt")
    material = state.material
    for seat in (0, 1):
        left, top, right, bottom = plate_box(near=seat == near)
        plate(canvas, (left, top, right - _TRAY - 6, bottom), scene, say, seat, badge=_king(seat))
        taken = sorted(move.taken for move in state.played if move.seat == seat and move.taken)
        lead = material[seat] - material[1 - seat]
        canvas.put(_tray(tuple(taken), max(0, lead), seat, round(bottom - top)), (right, top), "rt")
    return canvas


def _marks(state: State, chosen: list[chess.Move]) -> dict[chess.Square, Mark]:
    marks: dict[chess.Square, Mark] = {}
    if state.played:
        last = chess.Move.from_uci(state.played[-1].uci)
        marks[last.from_square] = marks[last.to_square] = "last"
    if state.board.is_check() and (king := state.board.king(state.board.turn)) is not None:
        marks[king] = "check"
    for move in chosen:
        marks[move.from_square], marks[move.to_square] = "picked", "target"
    return marks


def _is_light(square: chess.Square) -> bool:
    return bool(chess.BB_SQUARES[square] & chess.BB_LIGHT_SQUARES)


def _corner(square: chess.Square, near: Seat) -> tuple[int, int]:
    rank, file = divmod(63 - square if near else square, 8)
    return _LEFT + file * _CELL, _TOP + (7 - rank) * _CELL


@kept
def _piece(symbol: str, size: int) -> Image.Image:
    piece = chess.Piece.from_symbol(symbol)
    name = f"{chess.COLOR_NAMES[piece.color]}_{chess.piece_name(piece.piece_type)}.png"
    with (ASSETS / "chess" / name).open("rb") as file:
        return Image.open(file).convert("RGBa").resize((size, size), Image.Resampling.HAMMING)


@kept
def _square(light: bool, symbol: str = "", mark: Mark = "", name: str = "") -> Image.Image:
    """Each mark has a shape as well as a colour: a frame, a ring, or the square's name."""
    colour, middle = MAPLE if light else _DARK, (_CELL / 2, _CELL / 2)
    if mark:
        tint = mix(colour, *_TINTS[mark])
        canvas = Canvas(Image.new("RGB", (_CELL, _CELL), tint))
    else:
        grain = wood(_CELL, _CELL, colour, seed=1)
        canvas = Canvas(grain if light else grain.transpose(Image.Transpose.ROTATE_90))
    if mark in ("last", "picked"):
        canvas.put(plaque(_CELL, _CELL, None, LAST_MOVE if mark == "last" else IVORY, 0, 4), middle)
    if mark == "check":
        canvas.put(ring(_CELL - 2, IVORY, 4), middle)
    if symbol:
        canvas.put(_piece(symbol, _CELL), middle)
    if name:
        at = (_CELL - 22, _CELL - 14) if symbol else middle
        canvas.put(plaque(42, 28 if symbol else 34, darker(CHOICE, 0.25), radius=10), at)
        canvas.write(name, at, SMALL, IVORY)
    return canvas.image


@kept
def _empty_board(near: Seat) -> Image.Image:
    canvas = bare_board(WALNUT)
    blanks = _square(light=False), _square(light=True)
    for square in chess.SQUARES:
        canvas.put(blanks[_is_light(square)], _corner(square, near), "lt")
    for number in range(8):
        x, y = _corner(chess.square(number, number), near)
        canvas.write(chess.FILE_NAMES[number], (x + _CELL / 2, EDGE[3] - 17), SMALL, MAPLE)
        canvas.write(chess.RANK_NAMES[number], (_LEFT - 14, y + _CELL / 2), SMALL, MAPLE)
    return canvas.image


@kept
def _king(seat: Seat) -> Image.Image:
    badge = Canvas(plaque(32, 32, MAPLE, radius=8))
    badge.put(_piece("Kk"[seat], 30), (16, 16))
    return badge.image


@kept
def _tray(taken: tuple[chess.PieceType, ...], lead: int, seat: Seat, height: int) -> Image.Image:
    """The pieces that a seat has taken, like with like, and its lead in material."""
    canvas, middle = Canvas(plaque(_TRAY, height, _DARK)), height / 2
    steps = [13 if kind == following else 27 for kind, following in pairwise(taken)]
    squeeze = min(1, (_TRAY - _TAKEN - 12 - 56 * bool(lead)) / max(1, sum(steps)))
    for kind, x in zip(taken, accumulate(steps, initial=0), strict=False):
        sprite = _piece(chess.Piece(kind, seat == 1).symbol(), _TAKEN)
        canvas.put(sprite, (6 + x * squeeze, middle), "lm")
    if lead:
        canvas.write(f"+{lead}", (_TRAY - 10, middle), SMALL + 2, INK, "rm")
    return canvas.image
