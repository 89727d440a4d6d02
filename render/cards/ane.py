"""L'âne: the four piles and the card that each awaits; at the end, the donkey."""

from PIL import Image

from games.cards.ane.state import View
from games.core import Draft, Scene, Speaker, Text
from games.kit.cards.pack import short
from render.core.canvas import Canvas
from render.core.sketch import Sketch, with_shadow
from render.core.store import kept
from render.core.style import BODY, DEEP_FELT, GOLD, IVORY, WIDTH
from render.kit.cards.faces import french
from render.kit.cards.parts import pile, tag
from render.kit.cards.round_table import lay_table, show_hand
from render.kit.cartoon import OUTLINE, Pen
from render.kit.plates import seat_chip

_STAGE = 290


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    view = scene.view
    if not all(view.sizes):
        return _ending(scene, say)
    canvas, top = lay_table(scene, say, view.sizes, _STAGE, view.hand)
    table, faces = view.table, french(say.language)
    layers = {card: turn.seat for turn in table.recent for card in turn.cards}
    for place, (card, to_come) in enumerate(zip(table.tops, table.to_come, strict=True)):
        x, latest = WIDTH / 2 + (place - 1.5) * 184, card in list(layers)[-1:]
        pile(
            canvas,
            faces,
            (x, top + 126),
            table.heights[place],
            card,
            140,
            marked=latest,
            counted=False,
        )
        if card in layers:
            canvas.put(seat_chip(layers[card], 40), (x - 62, top + 212))
        caption = (
            Text("ane.awaits_caption", card=short(to_come[0]))
            if to_come
            else Text("ane.complete_caption")
        )
        mine = bool(to_come) and to_come[0] in view.hand
        tag(canvas, say(caption), (x, top + 256), GOLD if mine else DEEP_FELT)
    show_hand(canvas, say, view.hand, view.playable)
    return canvas


def _ending(scene: Scene[View], say: Speaker) -> Canvas:
    sizes = scene.view.sizes
    canvas, top = lay_table(scene, say, sizes, _STAGE + 30)
    canvas.put(_donkey(), (170, top + 166))
    donkeys = [seat for seat, size in enumerate(sizes) if size == max(sizes)]
    pitch = min(54, 230 // len(donkeys))
    first = top + 190 - pitch * (len(donkeys) - 1) / 2
    canvas.write(say(Text("ane.donkey_caption")), (530, first - pitch / 2 - 30), BODY + 2, IVORY)
    for line, seat in enumerate(donkeys):
        canvas.write(say.name(seat), (530, first + line * pitch), pitch - 8, GOLD, room=460)
    return canvas


@kept
def _donkey() -> Image.Image:
    coat, pale, white = (156, 148, 150), (236, 222, 206), (255, 253, 248)
    sketch = Sketch(260, 300, scale=3)
    pen = Pen(sketch, (130, 168), 2.9)
    for at, tilt in (((-17, -35), -18), ((24, -30), 44)):
        pen.oval(at, (8, 21), coat, tilt=tilt)
        pen.oval(at, (3.8, 15), (240, 176, 176), 0, tilt=tilt)
    pen.blob([(-19, -23), (19, -23), (24, 2), (18, 30), (-18, 30), (-24, 2)], coat)
    pen.shape(
        [
            (-9, -20),
            (-9, -30),
            (-3, -25),
            (1, -33),
            (4, -25),
            (10, -29),
            (8, -19),
            (3, -12),
            (0, -17),
            (-5, -12),
        ],
        OUTLINE,
    )
    pen.oval((0, 24), (22, 16), pale)
    pen.both.oval((8, 18), (2, 3), OUTLINE, 0, tilt=20)
    pen.both.shape([(0, 30), (5, 29.5), (5, 36), (0, 36)], white, 1)
    pen.curve([(-15, 25), (-7, 31), (7, 31), (15, 25)])
    pen.both.oval((9, -2), (6, 7), white, 1)
    pen.both.dot((7.5, -1), 3)
    return with_shadow(sketch.sprite())
