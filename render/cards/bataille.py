"""La bataille: the two piles, the last levée between them, and how the game has swung."""

from PIL import Image

from games.cards.bataille.rules import Levee, Table, View
from games.core import Draft, Scene, Speaker, Text
from render.core.canvas import Canvas
from render.core.sketch import Sketch
from render.core.style import DEEP_FELT, GOLD, IVORY, LARGE, RED, WIDTH, darker, seat_colour
from render.kit.cards.faces import french
from render.kit.cards.parts import pile, put_card, slot, tag
from render.kit.plates import plate, seat_chip
from render.kit.surfaces import table

_CARD = 140
_MIDDLE = 268
_CHART = (700, 110)
_POINTS = 175


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    view, faces = scene.view, french(say.language)
    last = view.table.recent[-1] if view.table.recent else None
    canvas = Canvas(table(WIDTH, 580 if last else 430))
    for seat, side in enumerate((-1, 1)):
        x = WIDTH / 2 + side * 190
        plate(canvas, (x - 184, 26, x + 184, 72), scene, say, seat)
        pile(canvas, faces, (WIDTH / 2 + side * 300, _MIDDLE), view.sizes[seat], width=124)
        if last:
            _turned(canvas, say, last, seat, WIDTH / 2 + side * 100)
        else:
            slot(canvas, (WIDTH / 2 + side * 100, _MIDDLE), _CARD)
    canvas.write(say(_title(view.table)), (WIDTH / 2, 108), LARGE, GOLD, face="serif")
    if last:
        if last.batailles:
            tag(canvas, say(Text("bataille.bataille_caption")), (WIDTH / 2, 412), RED)
        canvas.put(_chart(view.table), (WIDTH - 28, 442), "rt")
        canvas.put(seat_chip(1, 34), (48, 466))
        canvas.put(seat_chip(0, 34), (48, 528))
    return canvas


def _title(game: Table) -> Text:
    if not game.course:
        return Text("bataille.name")
    key = "bataille.levee_of_caption" if game.limit < 1000 else "bataille.levee_caption"
    return Text(key, number=len(game.course), limit=game.limit)


def _turned(canvas: Canvas, say: Speaker, levee: Levee, seat: int, x: float) -> None:
    """The cards that a seat put down, the deciding one on top. Ties peep out on the left."""
    cards = levee.cards[seat][-5:]
    width = _CARD if len(cards) == 1 else 100
    across, down = (
        min(room / max(1, len(cards) - 1), most) for room, most in ((112, 38), (90, 56))
    )
    for place, card in enumerate(cards):
        away = place - (len(cards) - 1) / 2
        wins = levee.taker == seat and place == len(cards) - 1
        at = (x + (seat - 0.5) * 30 * (len(cards) > 1) + away * across, _MIDDLE + away * down)
        put_card(canvas, french(say.language), card, at, width, marked=wins)


def _chart(game: Table) -> Image.Image:
    """The pack as it was divided after each levée: the first seat's share is below the line."""
    (width, height), sizes = _CHART, (game.size // 2, *game.course)
    steps = min(_POINTS, len(sizes) - 1)
    line = [
        (width * step / steps, height * (1 - sizes[step * (len(sizes) - 1) // steps] / game.size))
        for step in range(steps + 1)
    ]
    sketch = Sketch(width, height, scale=2)
    sketch.box((0, 0, width, height), 0, seat_colour(1))
    sketch.polygon([(0, height), *line, (width, height)], darker(seat_colour(0), 0.2))
    sketch.line([(0, height / 2), (width, height / 2)], DEEP_FELT)
    sketch.line(line, IVORY, 2.5)
    sketch.box((0, 0, width, height), 0, None, DEEP_FELT, 2)
    return sketch.sprite()
