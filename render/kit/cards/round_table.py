"""A table for any number of players: plates on top, a stage between, the viewer's hand below."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil
from typing import Any

from PIL import Image

from games.core import Scene, Seat, Speaker
from games.kit.cards.pack import Card, Cards
from render.core.canvas import Canvas
from render.core.lettering import width
from render.core.sketch import Sketch
from render.core.store import kept
from render.core.style import BODY, INK, IVORY, WIDTH, Colour, Point
from render.kit.cards.cardstock import back
from render.kit.cards.faces import card_height, french
from render.kit.cards.parts import HAND_CARD, LIFT, fan, places
from render.kit.plates import plate, seat_chip
from render.kit.surfaces import table

MARGIN = 24
HAND_HEIGHT = card_height(HAND_CARD) + LIFT + 6
_ROW = 46


def lay_table(
    scene: Scene[Any],
    say: Speaker,
    sizes: Sequence[int],
    stage: int,
    hand: Cards = (),
    out: Mapping[Seat, str] | None = None,
) -> tuple[Canvas, int]:
    """The felt and the plates, with room for a stage so high and a hand. Gives the stage's top.

    A plate tells the size of its hand or, for an empty one, what `out` says of that seat.
    """
    top = plates_bottom(len(sizes))
    canvas = Canvas(table(WIDTH, top + stage + HAND_HEIGHT * bool(hand) + MARGIN))
    columns = _columns(len(sizes))
    pitch = (WIDTH - 2 * MARGIN) // columns
    for seat, size in enumerate(sizes):
        x, y = MARGIN + seat % columns * pitch, MARGIN + seat // columns * _ROW
        # The spaces keep room for the card back.
        detail = f"{size}   " if size else (out or {}).get(seat, "")
        plate(canvas, (x + 3, y, x + pitch - 3, y + 40), scene, say, seat, detail)
        if size:
            canvas.put(back(21, 30), (x + pitch - 26, y + 20))
    return canvas, top


def plates_bottom(players: int) -> int:
    return MARGIN + _ROW * ceil(players / _columns(players))


def show_hand(canvas: Canvas, say: Speaker, hand: Cards, raised: Collection[Card] = ()) -> None:
    fan_hand(canvas, say, hand, places(hand, raised))


def fan_hand(
    canvas: Canvas, say: Speaker, hand: Cards, raised: Collection[int], dimmed: Collection[int] = ()
) -> None:
    bottom = canvas.image.height - MARGIN
    box = (MARGIN + 4, bottom - card_height(HAND_CARD), WIDTH - MARGIN - 4, bottom)
    fan(canvas, french(say.language), hand, box, raised=raised, marked=raised, dimmed=dimmed)


def name_tag(canvas: Canvas, say: Speaker, seat: Seat, at: Point, room: float) -> None:
    """A seat's chip and name, from this point rightwards."""
    canvas.put(seat_chip(seat, 40), (at[0] + 26, at[1]))
    canvas.write(say.name(seat), (at[0] + 54, at[1]), BODY, IVORY, "lm", room=room - 60)


def speech(
    canvas: Canvas,
    say: Speaker,
    seat: Seat,
    lines: Sequence[str],
    at: Point,
    colour: Colour = IVORY,
) -> None:
    """A player's name over a speech bubble. `at` is the top left corner."""
    (left, top), size = at, BODY + 2
    room = WIDTH - MARGIN - left
    name_tag(canvas, say, seat, (left, top + 20), room)
    wide = round(min(room, max(width(line, size) for line in lines) + 40))
    canvas.put(_bubble(wide, 38 * len(lines) + 22, colour), (left, top + 42), "lt")
    for number, line in enumerate(lines):
        canvas.write(line, (left + 20, top + 86 + 38 * number), size, INK, "lm", room=room - 36)


@kept
def _bubble(wide: int, high: int, colour: Colour) -> Image.Image:
    sketch = Sketch(wide, high + 14, scale=2)
    sketch.box((0, 14, wide, high + 14), 18, colour)
    sketch.polygon([(22, 18), (26, 0), (46, 18)], colour)
    return sketch.sprite()


def _columns(players: int) -> int:
    return 2 if players in (2, 4) else 3
