"""The faces of the aluette cards. A named card has its picture, and its name down the edge."""

from functools import cache, partial

from PIL import Image

from games.cards.aluette.pack import NAMED, button
from games.core import Speaker, Text
from games.kit.cards.pack import Card, rank_of, suit_of
from render.cards.aluette.art import BRASS, GREEN, drawing
from render.core.canvas import Canvas
from render.core.sketch import plaque
from render.core.style import BLUE, GOLD, INK, IVORY, RED, Colour, lighter, mix
from render.kit.cards.faces import (
    SMALL_CARD,
    Faces,
    blank_card,
    card_height,
    index_width,
    lay_pips,
    write_index,
)

_INKS: dict[str, Colour] = {"d": BRASS, "c": RED, "b": GREEN, "e": BLUE}
_ALUETTES = list(NAMED)[:4]


@cache
def aluette(language: str) -> Faces:
    return partial(face, language=language)


def tint(card: Card) -> Colour:
    """The colour of a named card: gold for the four aluettes, blue for the as doubles."""
    return GOLD if card in _ALUETTES else lighter(BLUE, 0.68)


def face(card: Card, width: int, language: str) -> Image.Image:
    say, height = Speaker(language), card_height(width)
    if card in NAMED:
        return _named(card, width, say)
    canvas = Canvas(blank_card(width))
    rank, suit = rank_of(card), suit_of(card)
    pictured = width >= SMALL_CARD and rank in "RCV"
    if pictured:
        canvas.put(drawing(rank, round(width * 0.78)), (width * 0.58, height * 0.95), "mb")
    elif width >= SMALL_CARD:
        lay_pips(canvas, rank, partial(drawing, suit))
    sign = drawing(suit, round(index_width(width) * 0.72))
    write_index(canvas, say(Text("aluette.index", rank=rank)), _INKS[suit], sign, cleared=pictured)
    return canvas.image


def _named(card: Card, width: int, say: Speaker) -> Image.Image:
    height = card_height(width)
    if width < SMALL_CARD:
        canvas = Canvas(blank_card(width, tint(card)))
        canvas.put(drawing(NAMED[card], width - 4), (width / 2, height / 2))
        return canvas.image
    canvas = Canvas(blank_card(width, mix(IVORY, tint(card), 0.25)))
    thick = round(width * 0.28)
    ribbon = Canvas(plaque(height - 6, thick, tint(card), radius=6))
    middle = (height / 2 - 3, thick / 2)
    ribbon.write(say(button(card)), middle, round(thick * 0.8), INK, room=height - 14)
    canvas.put(ribbon.image.rotate(90, expand=True), (3, 3), "lt")
    x, suit = width * 0.645, suit_of(card)
    canvas.put(drawing(NAMED[card], round(width * 0.66)), (x, height * 0.58))
    canvas.write(rank_of(card), (x - 3, height * 0.15), round(width * 0.22), _INKS[suit], "rm")
    canvas.put(drawing(suit, round(width * 0.21)), (x, height * 0.15), "lm")
    return canvas.image
