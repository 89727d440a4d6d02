"""Yams: the dice on the felt, beside the score sheet."""

from PIL import Image

from games.core import Draft, Scene, Speaker, Text
from games.dice.yams.controls import kept_places
from games.dice.yams.grid import FACES, Grid, Layout, box_name
from games.dice.yams.state import View
from games.kit.dice.rethrows import THROWS
from render.core.canvas import Canvas
from render.core.lettering import Face
from render.core.lettering import width as text_width
from render.core.shortening import wrapped
from render.core.sketch import plaque, raised
from render.core.store import kept
from render.core.style import (
    BLUE,
    BODY,
    GOLD,
    HEIGHT,
    INK,
    PAPER,
    PENCIL,
    RED,
    SMALL,
    WIDTH,
    darker,
    mix,
)
from render.kit.dice.tray import dice_row, thrower
from render.kit.pieces import blank_die, die
from render.kit.plates import seat_chip, starred
from render.kit.surfaces import table

_MARGIN = 28
_SHEET_TOP = 176
_LABELS = 160
_FACE = 30


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    players = scene.view.state.players
    layout = players[0].grid.layout
    rows = _rows(layout)
    head = _head(len(players))
    row_height = min(46, (HEIGHT - _SHEET_TOP - head - _MARGIN) // len(rows))
    canvas = Canvas(_background(layout, len(players), row_height, say.language))
    _dice(canvas, scene, say, draft)
    column = _column_width(len(players))
    for seat, player in enumerate(players):
        left = _MARGIN + _LABELS + seat * column
        _heading(canvas, scene, say, seat, left, column)
        offers = scene.view.offers if seat == scene.view.shown and not scene.outcome else {}
        for number, row in enumerate(rows):
            at = (left + column / 2, _SHEET_TOP + head + (number + 0.5) * row_height)
            if row in offers:
                fill = mix(PAPER, GOLD, 0.75 if offers[row] else 0.2)
                canvas.put(plaque(min(column - 8, 84), row_height - 6, fill, radius=8), at)
                text, colour = (f"+{offers[row]}", INK) if offers[row] else ("0", PENCIL)
                canvas.write(text, at, SMALL, colour, face="plain")
            else:
                _cell(canvas, player.grid, row, at, column)
    return canvas


def _rows(layout: Layout) -> list[str]:
    upper = [*FACES, "bonus"] if layout.bonus else []
    return [*upper, *(box for box in layout.boxes if box not in FACES), "total"]


def _head(players: int) -> int:
    """Over a narrow column the face goes above the name, and over the narrowest that may wrap."""
    return 44 if players <= 3 else 50 if players == 4 else 64


def _column_width(players: int) -> int:
    return (WIDTH - 2 * _MARGIN - _LABELS) // players


@kept
def _background(layout: Layout, players: int, row_height: int, language: str) -> Image.Image:
    say, rows, head = Speaker(language), _rows(layout), _head(players)
    height = head + len(rows) * row_height
    canvas = Canvas(table(WIDTH, _SHEET_TOP + height + _MARGIN))
    sheet = raised(plaque(WIDTH - 2 * _MARGIN, height, PAPER, radius=6))
    canvas.put(sheet, (WIDTH / 2, _SHEET_TOP + height / 2))
    left, right, rule = _MARGIN, WIDTH - _MARGIN, darker(PAPER, 0.2)
    canvas.write("Yams", (left + 12, _SHEET_TOP + head / 2), 30, RED, "lm", face="serif")
    for number, row in enumerate(rows):
        top = _SHEET_TOP + head + number * row_height
        summary = row in ("bonus", "total")
        if summary:
            canvas.fill(
                (left, top, right, top + row_height - 3 * (row == "total")), darker(PAPER, 0.08)
            )
        heavy = summary or not number or rows[number - 1] == "bonus"
        canvas.fill((left, top, right, top + 1 + heavy), PENCIL if heavy else rule)
        name, x, y = Text(f"yams.{row}") if summary else box_name(row, short=True), left + 12, top
        y += row_height // 2
        if row in FACES:
            canvas.put(die(int(row), 24), (x + 12, y))
            x += 34
        face: Face = "bold" if summary else "plain"
        canvas.write(
            say(name), (x, y), SMALL + 2, INK, "lm", face=face, room=left + _LABELS - x - 6
        )
    for seat in range(players):
        x = left + _LABELS + seat * _column_width(players)
        canvas.fill((x, _SHEET_TOP, x + 1, _SHEET_TOP + height), rule)
    return canvas.image


def _dice(canvas: Canvas, scene: Scene[View], say: Speaker, draft: Draft) -> None:
    view = scene.view
    player = view.player
    caption = Text("dice.throw_caption", throw=player.throws, limit=THROWS)
    thrower(canvas, scene, say, view.shown, caption if player.throws and not scene.outcome else "")
    if player.to_throw and not scene.outcome:
        for place in range(-2, 3):
            canvas.put(blank_die(80), (508 + place * 107, 94))
    dice_row(canvas, say, player.dice, (508, 94), kept_places(view, draft))


def _heading(
    canvas: Canvas, scene: Scene[View], say: Speaker, seat: int, left: int, width: int
) -> None:
    players = len(scene.view.state.players)
    head, x = _head(players), left + width / 2
    won = scene.outcome is not None and seat in scene.outcome.winners
    if won or seat in scene.waiting:
        canvas.put(plaque(width - 6, head - 8, GOLD, radius=8), (x, _SHEET_TOP + head / 2))
    beside = players <= 3
    name, size, room = say.name(seat), SMALL + 2 * (width > 120), width - 10 - (_FACE + 10) * beside
    if won:
        name = starred(canvas, name, size, room, (left + 10, _SHEET_TOP + 4))
    if beside:
        y, length = _SHEET_TOP + head / 2, min(room, text_width(name, size))
        canvas.put(seat_chip(seat, _FACE), (x - length / 2 - 3, y))
        canvas.write(name, (x + _FACE / 2 + 3, y), size, INK, room=room)
        return
    canvas.put(seat_chip(seat, _FACE), (x, _SHEET_TOP + 1))
    lines = wrapped(name, size, room) if players > 4 else [name]
    for number, line in enumerate(lines):
        y = _SHEET_TOP + 6 + head / 2 + 21 * (number - (len(lines) - 1) / 2)
        canvas.write(line, (x, y), size, INK, room=room)


def _cell(canvas: Canvas, grid: Grid, row: str, at: tuple[float, float], width: int) -> None:
    if row == "total":
        canvas.write(str(grid.total), at, BODY + 2, INK)
    elif row == "bonus" and grid.bonus:
        canvas.write(str(grid.bonus), at, BODY, RED)
    elif row == "bonus":
        progress = f"{grid.upper}/{grid.layout.bonus_from}"
        canvas.write(progress, at, SMALL, darker(PENCIL, 0.2), face="plain", room=width - 6)
    elif row in grid.filled:
        latest = row == list(grid.filled)[-1]
        canvas.write(str(grid.filled[row] or "✗"), at, BODY, RED if latest else BLUE)
