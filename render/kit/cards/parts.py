"""Cards on the felt, for any card game: one card, a fan, a pile, a hand of backs, a panel.

Each part takes the pack's `Faces`, such as `french(say.language)`. A `HIDDEN` card shows its back.
"""

from collections.abc import Collection, Sequence
from math import ceil

from PIL import Image

from games.kit.cards.pack import HIDDEN, Card
from render.core.canvas import Canvas
from render.core.lettering import width as text_width
from render.core.sketch import inked, plaque, shadow, with_shadow
from render.core.store import kept
from render.core.style import (
    DEEP_FELT,
    FELT,
    GOLD,
    SAGE,
    SMALL,
    Box,
    Colour,
    Point,
    darker,
    ink_on,
    mix,
)
from render.kit.cards.cardstock import back
from render.kit.cards.faces import Faces, blank_card, card_height, index_width

HAND_CARD = 112  # widths: of a card in a hand, on the table, and the least that still reads
TABLE_CARD = 100
MINI_CARD = 40
LIFT = 18  # how far a raised card stands out of its fan

_BACK = 34  # of a card in someone else's hand
_WIDTHS = (112, 100, 88, 76, 60, 52, 46, 40)


@kept
def _card_sprite(faces: Faces, card: Card, width: int, *, marked: bool) -> Image.Image:
    """A card with its shadow, to be put by its centre. A marked card has a gold edge."""
    image = back(width, card_height(width)) if card == HIDDEN else faces(card, width)
    canvas = Canvas(_bed(width, marked=marked))
    canvas.put(image, (canvas.image.width / 2, canvas.image.height / 2))
    return canvas.image


@kept
def _shade(width: int) -> Image.Image:
    return inked(blank_card(width).getchannel(3).point(lambda level: level * 0.36), DEEP_FELT)


@kept
def _bed(width: int, *, marked: bool) -> Image.Image:
    """What lies under any card so wide."""
    if not marked:
        return shadow(blank_card(width), 2)
    edge = max(3, width // 20)
    size = (width + 2 * edge, card_height(width) + 2 * edge)
    return with_shadow(plaque(*size, GOLD, radius=round(width * 0.08) + edge), 2)


def put_card(
    canvas: Canvas,
    faces: Faces,
    card: Card,
    at: Point,
    width: int = TABLE_CARD,
    *,
    dimmed: bool = False,
    marked: bool = False,
) -> None:
    canvas.put(_card_sprite(faces, card, width, marked=marked), at)
    if dimmed:
        canvas.put(_shade(width), at)


def slot(canvas: Canvas, at: Point, width: int = TABLE_CARD, *, lit: bool = False) -> None:
    """The place where a card will go."""
    edge = GOLD if lit else mix(FELT, SAGE, 0.25)
    canvas.put(plaque(width, card_height(width), darker(FELT, 0.14), edge, width // 12, 2), at)


def fan(
    canvas: Canvas,
    faces: Faces,
    cards: Sequence[Card],
    box: Box,
    *,
    widest: int = HAND_CARD,
    raised: Collection[int] = (),
    dimmed: Collection[int] = (),
    marked: Collection[int] = (),
    align: str = "m",
) -> list[Point]:
    """Overlapping cards, as large as the box allows with every index in sight, in rows if need be.

    `raised`, `dimmed` and `marked` are places in `cards`, since twins are equal: see `places`.
    A raised card stands `LIFT` above the box. Returns the centre of each card.
    """
    if not cards:
        return []
    left, top, right, bottom = box
    width, per_row = _fit(len(cards), right - left, bottom - top, widest)
    height, rows = card_height(width), ceil(len(cards) / per_row)
    across = min(width + 5, (right - left - width) / max(1, per_row - 1))
    down = min(height + 5, (bottom - top - height) / max(1, rows - 1))
    spare = right - left - width - across * (per_row - 1)
    first = left + width / 2 + spare * "lmr".index(align) / 2
    centres = []
    for place, card in enumerate(cards):
        row, column = divmod(place, per_row)
        y = bottom - height / 2 - down * (rows - 1 - row) - LIFT * (place in raised)
        centres.append(at := (first + across * column, y))
        put_card(canvas, faces, card, at, width, dimmed=place in dimmed, marked=place in marked)
    return centres


def places(cards: Sequence[Card], chosen: Collection[Card]) -> list[int]:
    return [place for place, card in enumerate(cards) if card in chosen]


def pile(
    canvas: Canvas,
    faces: Faces,
    at: Point,
    count: int,
    top: Card = HIDDEN,
    width: int = TABLE_CARD,
    *,
    marked: bool = False,
    counted: bool = True,
) -> None:
    """A pile whose thickness tells its size, with that number on it; an empty one is a slot."""
    if not count:
        slot(canvas, at, width, lit=marked)
        return
    for depth in range(min(count - 1, 1 + count // 12, 4), 0, -1):
        put_card(canvas, faces, top, (at[0] + 2 * depth, at[1] + 2 * depth), width)
    put_card(canvas, faces, top, at, width, marked=marked)
    if counted:
        tag(canvas, str(count), (at[0], at[1] + card_height(width) / 2 - 8))


def backs(canvas: Canvas, at: Point, count: int, room: float) -> None:
    """Someone else's hand: small backs side by side, centred on a point."""
    step = min(_BACK * 0.4, (room - _BACK) / max(1, count - 1))
    for place in range(count):
        canvas.put(_small_back(), (at[0] + step * (place - (count - 1) / 2), at[1]))


def tag(canvas: Canvas, text: str, at: Point, fill: Colour = DEEP_FELT, anchor: str = "mm") -> None:
    """A number or a word on a small plaque, which is anchored `lm`, `mm` or `rm`."""
    wide = max(34, round(text_width(text, SMALL)) + 18)
    at = (at[0] + wide * (1 - "lmr".index(anchor[0])) / 2, at[1])
    canvas.put(plaque(wide, 32, fill, radius=16), at)
    canvas.write(text, at, SMALL, ink_on(fill))


def panel(canvas: Canvas, box: Box, title: str = "") -> Box:
    """A darker patch of felt under a title. Returns the room left inside it."""
    left, top, right, bottom = box
    patch = plaque(round(right - left), round(bottom - top), darker(FELT, 0.24))
    canvas.put(patch, (left, top), "lt")
    if title:
        canvas.write(title, ((left + right) / 2, top + 19), SMALL, SAGE, room=right - left - 12)
    return left + 8, top + (38 if title else 8), right - 8, bottom - 8


def _fit(count: int, across: float, down: float, widest: int) -> tuple[int, int]:
    """The cards' width, and how many go in a row."""
    for width in (widest, *(width for width in _WIDTHS if width < widest)):
        rows = ceil(count / max(1, 1 + (across - width) // index_width(width)))
        if card_height(width) + (rows - 1) * index_width(width) * 1.9 <= down:
            return width, ceil(count / rows)
    rows = int(max(1, 1 + (down - card_height(width)) // (index_width(width) * 1.9)))
    return width, ceil(count / rows)


@kept
def _small_back() -> Image.Image:
    return with_shadow(back(_BACK, card_height(_BACK)), 1)
