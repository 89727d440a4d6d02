"""The board: a wooden tray of five boxes, with the Dwarf and his card in the middle."""

from PIL import Image

from games.cards.nain_jaune.runs import BELLES, NAIN_JAUNE
from games.cards.nain_jaune.state import Table
from games.core import Speaker, Text
from render.core.canvas import Canvas
from render.core.sketch import Sketch, plaque, with_shadow
from render.core.store import kept
from render.core.style import (
    BLUE,
    GOLD,
    INK,
    IVORY,
    MAPLE,
    OAK,
    PENCIL,
    RED,
    SMALL,
    WALNUT,
    Box,
    darker,
    mix,
)
from render.kit.cards.faces import french
from render.kit.cards.parts import put_card
from render.kit.cartoon import OUTLINE, Pen
from render.kit.pieces import chip
from render.kit.plates import seat_chip
from render.kit.surfaces import wood

SIZE = (744, 246)
_BOXES: tuple[Box, ...] = (
    (6, 5, 234, 121),
    (510, 5, 738, 121),
    (6, 125, 234, 241),
    (510, 125, 738, 241),
    (239, 5, 505, 241),
)
_CHIPS = ((0, 8), (20, 14), (8, -12), (28, -8), (-2, -2), (16, 0))


def draw_board(canvas: Canvas, table: Table, say: Speaker, left: int, top: int) -> None:
    canvas.put(_tray(say.language), (left, top), "lt")
    winners = {card: seat for seat, card in table.played if card in BELLES}
    for card, box, jetons in zip(BELLES, _BOXES, table.boxes, strict=True):
        right, y = left + box[2], top + (box[1] + box[3]) / 2
        if card == NAIN_JAUNE:
            heap, figure = (right - 58, y - 50), (right - 44, y + 10)
        else:
            heap, figure = (right - 118, y), (right - 40, y)
        if card in winners and not jetons:
            x = right - (60 if card == NAIN_JAUNE else 74)
            y -= 50 * (card == NAIN_JAUNE)
            canvas.put(seat_chip(winners[card], 44), (x, y - 16))
            canvas.write(say(Text("nain-jaune.won_caption")), (x, y + 26), SMALL, WALNUT, room=88)
            continue
        if jetons:
            for place, (dx, dy) in enumerate(_CHIPS[: 1 + jetons // (4 * table.unit)]):
                colour = (RED, BLUE, GOLD)[place % 3]
                canvas.put(chip(colour, 34), (heap[0] + dx - 4, heap[1] + dy))
        canvas.write(str(jetons), figure, 38, INK if jetons else PENCIL, room=68)


@kept
def _tray(language: str) -> Image.Image:
    canvas, faces = Canvas(wood(*SIZE, OAK)), french(language)
    for card, (left, top, right, bottom) in zip(BELLES, _BOXES, strict=True):
        lining = mix(MAPLE, IVORY, 0.85 if card == NAIN_JAUNE else 0.2)
        canvas.put(
            plaque(round(right - left), round(bottom - top), lining, darker(WALNUT, 0.2)),
            (left, top),
            "lt",
        )
        if card != NAIN_JAUNE:
            put_card(canvas, faces, card, (left + 45, (top + bottom) / 2), 76)
    canvas.put(_dwarf(), (322, 120))
    put_card(canvas, faces, NAIN_JAUNE, (382, 174), 76)
    return canvas.image


def _dwarf() -> Image.Image:
    yellow, skin, white = (250, 200, 24), (250, 196, 160), (255, 253, 248)
    sketch = Sketch(170, 200, scale=3)
    pen = Pen(sketch, (76, 84), 1.55)
    pen.both.curve([(8, 50), (9, 64)], RED, 7)
    pen.both.blob([(3, 62), (14, 62), (26, 58), (26, 58), (22, 71), (3, 70), (3, 70)], WALNUT)
    for colour, width in ((OUTLINE, 11.4), (yellow, 9)):
        pen.curve([(-14, 24), (-30, 22), (-35, 6)], colour, width)
        pen.curve([(14, 24), (28, 26), (32, 32)], colour, width)
    pen.dot((-36, 1), 5, skin, 1.2)
    pen.blob([(-16, 10), (16, 10), (25, 56), (25, 56), (-25, 56), (-25, 56)], yellow)
    pen.shape([(-22, 43), (22, 43), (23, 49), (-23, 49)], WALNUT)
    pen.shape([(-4, 42), (4, 42), (4, 50), (-4, 50)], GOLD)
    pen.both.blob([(14, -4), (27, -10), (27, -10), (23, 5), (14, 6)], skin)
    pen.blob([(-19, -2), (19, -2), (22, 20), (0, 40), (0, 40), (-22, 20)], white)
    pen.blob([(-17, -14), (17, -14), (18, 10), (0, 16), (-18, 10)], skin)
    pen.curve([(-6, 15), (0, 21), (6, 15)], RED, 2.2)
    pen.both.blob([(0, 7), (9, 7), (17, 13), (17, 13), (6, 16), (0, 12)], white, 1)
    pen.both.dot((7, -1), 2.2)
    pen.dot((0, 5), 4.2, mix(skin, RED, 0.3), 1)
    pen.blob(
        [
            (-19, -10),
            (-19, -10),
            (-14, -42),
            (14, -54),
            (34, -34),
            (34, -34),
            (14, -36),
            (19, -10),
            (19, -10),
        ],
        yellow,
    )
    pen.blob([(-22, -16), (0, -18), (22, -16), (22, -6), (0, -8), (-22, -6)], RED)
    pen.dot((35, -31), 4.4, RED, 1.2)
    return with_shadow(sketch.sprite(), 2)
