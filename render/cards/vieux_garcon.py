"""Le vieux garçon: the hand held out, the last draw, and at the end who has the jack."""

from math import cos, radians, sin

from PIL import Image

from games.cards.vieux_garcon.rules import VIEUX_GARCON, View
from games.core import Draft, Scene, Speaker, Text
from games.kit.cards.pack import HIDDEN
from render.core.canvas import Canvas
from render.core.lettering import width
from render.core.sketch import Sketch, with_shadow
from render.core.store import kept
from render.core.style import BODY, GOLD, IVORY, SAGE, SMALL, WIDTH, Colour, Point, seat_colour
from render.kit.cards.cardstock import back
from render.kit.cards.faces import card_height, french
from render.kit.cards.parts import panel, put_card, tag
from render.kit.cards.round_table import MARGIN, lay_table, show_hand
from render.kit.cartoon import Pen
from render.kit.plates import seat_chip

_STAGE = 344
_SIDE = 520  # where the panel of the last draw begins
_MIDDLE = (MARGIN + _SIDE) / 2
_CARD = 124
_REACH = 118  # from the thumb to the middle of a card
_GLOVE = (255, 253, 248)


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    view = scene.view
    hand = () if scene.outcome else view.hand
    canvas, top = lay_table(scene, say, view.sizes, _STAGE, hand, _places(view, say))
    if view.loser is None:
        _offer(canvas, view, say, top)
        _last_draw(canvas, view, say, top)
    else:
        put_card(canvas, french(say.language), VIEUX_GARCON, (160, top + 174), 210, marked=True)
        caption = say(Text("vieux-garcon.loser_caption"))
        canvas.write(caption, (530, top + 136), BODY + 2, room=470)
        canvas.write(say.name(view.loser), (530, top + 200), 48, GOLD, room=470)
    show_hand(canvas, say, hand, [VIEUX_GARCON])
    return canvas


def _places(view: View, say: Speaker) -> dict[int, str]:
    """For those who are out, where they came."""
    places: dict[int, str] = {}
    for seats in view.table.out:
        words = say(Text("vieux-garcon.place_caption", rank=len(places) + 1))
        places |= dict.fromkeys(seats, words)
    return places


def _offer(canvas: Canvas, view: View, say: Speaker, top: int) -> None:
    """Who draws from whom, over a fan in a glove with the giver's colour at its cuff."""
    giver = view.table.giver
    parts = (say.name(view.taker), say(Text("vieux-garcon.offer_caption")), say.name(giver))
    lengths = [min(width(part, BODY), 156) + 10 for part in parts]
    x = _MIDDLE - sum(lengths) / 2
    for part, length, colour in zip(parts, lengths, (GOLD, SAGE, IVORY), strict=True):
        canvas.write(part, (x + length / 2, top + 26), BODY, colour, room=length - 8)
        x += length
    count, thumb = view.sizes[giver], (_MIDDLE, top + 262)
    step = min(24, 96 // max(1, count - 1) // 2 * 2)  # even, so that few angles are ever drawn
    for place in range(count):
        angle = step * (2 * place - count + 1) // 2
        at = (thumb[0] + _REACH * sin(radians(angle)), thumb[1] - _REACH * cos(radians(angle)))
        canvas.put(_tilted_back(angle), at)
    canvas.put(_glove(seat_colour(giver)), (_MIDDLE, top + _STAGE - 8), "mb")


def _last_draw(canvas: Canvas, view: View, say: Speaker, top: int) -> None:
    """The pair that it made, or else a back. Before any draw, the last pair of the deal."""
    table, faces = view.table, french(say.language)
    title = say(Text("vieux-garcon.last_caption" if table.last else "vieux-garcon.dealt_caption"))
    box = (_SIDE, top + 8, WIDTH - MARGIN - 3, top + _STAGE - 12)
    left, inner, right, bottom = panel(canvas, box, title)
    x, y = (left + right) / 2, inner + (138 if table.last else 116)
    pair = table.last.pair if table.last else table.pairs[-1] if table.pairs else ()
    for place, card in enumerate(pair):
        put_card(canvas, faces, card, (x + (place - 0.5) * 116, y), 108)
    if table.last:
        _passing(canvas, table.last.giver, table.last.taker, (x, inner + 26))
        if not pair:
            put_card(canvas, faces, HIDDEN, (x, y), 108)
        words = say(Text("vieux-garcon.pair_caption" if pair else "vieux-garcon.no_pair_caption"))
        tag(canvas, words, (x, y + 84), GOLD if pair else IVORY)
    count = say(Text("vieux-garcon.pairs_caption", count=len(table.pairs)))
    canvas.write(count, (x, bottom - 14), SMALL, SAGE, face="plain", room=right - left)


def _passing(canvas: Canvas, giver: int, taker: int, at: Point) -> None:
    canvas.put(seat_chip(giver, 42), (at[0] - 54, at[1]))
    canvas.write("→", at, 40)
    canvas.put(seat_chip(taker, 42), (at[0] + 54, at[1]))


@kept
def _tilted_back(angle: int) -> Image.Image:
    large = back(2 * _CARD, 2 * card_height(_CARD))
    return with_shadow(large.rotate(-angle, Image.Resampling.NEAREST, expand=True).reduce(2), 2)


@kept
def _glove(cuff: Colour) -> Image.Image:
    sketch = Sketch(170, 156, scale=3)
    pen = Pen(sketch, (85, 84), 2.2)
    for at in ((-22, -9), (-24, 1), (-21, 10)):
        pen.oval(at, (11, 5.6), _GLOVE, tilt=12)
    pen.blob([(-22, -12), (4, -18), (25, -6), (21, 24), (-17, 24), (-23, 6)], _GLOVE)
    pen.blob([(21, 6), (19, -16), (6, -37), (-7, -32), (1, -14), (-3, 4)], _GLOVE, 0)
    pen.curve([(21.5, 0), (19, -16), (6, -38), (-8, -32), (2, -14), (-3, -2), (-1, 7)])
    pen.shape([(-19, 18), (21, 18), (23, 31), (-21, 31)], cuff)
    pen.dot((13, 24.5), 2.2, _GLOVE, 0.8)
    return with_shadow(sketch.sprite(), 2)
