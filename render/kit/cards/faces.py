"""The faces of French cards, with indices large enough for a phone, in the reader's language."""

from collections.abc import Callable
from functools import cache, partial
from typing import TypeAlias

from PIL import Image, ImageFilter

from games.core import Speaker
from games.kit.cards.pack import JOKER, Card, Suit, is_red, rank_letter, rank_of, suit_of
from render.core.canvas import Canvas
from render.core.lettering import lettering
from render.core.sketch import inked, plaque
from render.core.store import ASSETS, kept
from render.core.style import BLUE, INK, IVORY, MAPLE, PENCIL, RED, Colour, mix

Faces: TypeAlias = Callable[[Card, int], Image.Image]
"""Draws a pack's card at a width."""

INDEX = 0.36  # the share of a card's width that must show for it to be read
SMALL_CARD = 76  # a narrower card is all index, and needs SMALL_INDEX of its width
SMALL_INDEX = 0.7
HAND_FIGURE = 139  # the height of the small drawings: that of a figure on a card in a hand

_SPREAD = [min(255, 9 * level) for level in range(256)]  # makes a blur a solid margin
_SUIT_FILES = {"♠": "spade", "♥": "heart", "♦": "diamond", "♣": "club"}
_COURT_FILES = {"V": "jack", "D": "queen", "R": "king"}
# For each rank, the heights of the pairs of pips, then those of the pips between them.
_PIPS: dict[str, tuple[tuple[float, ...], tuple[float, ...]]] = {
    "2": ((), (-0.8, 0.8)),
    "3": ((), (-1, 0, 1)),
    "4": ((-0.8, 0.8), ()),
    "5": ((-0.8, 0.8), (0,)),
    "6": ((-1, 0, 1), ()),
    "7": ((-1, 0, 1), (-0.5,)),
    "8": ((-1, -1 / 3, 1 / 3, 1), ()),
    "9": ((-1, -1 / 3, 1 / 3, 1), (0,)),
    "10": ((-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}


def card_height(width: int) -> int:
    return round(width * 1.41)


def index_width(width: int) -> float:
    """How much of a card so wide must show for it to be read."""
    return width * (SMALL_INDEX if width < SMALL_CARD else INDEX)


@cache
def french(language: str) -> Faces:
    return partial(face, language=language)


def face(card: Card, width: int, language: str) -> Image.Image:
    """It is drawn afresh: what is kept is the card with its shadow."""
    height = card_height(width)
    canvas = Canvas(blank_card(width))
    column = index_width(width)
    if card == JOKER:
        jester(canvas)
        return canvas.image
    rank, suit = rank_of(card), suit_of(card)
    pictured = width >= SMALL_CARD and rank in _COURT_FILES
    if pictured:
        figure = _figure(f"{_SUIT_FILES[suit]}_{_COURT_FILES[rank]}", round(height * 0.88))
        canvas.put(figure, (min(width * 0.6, width * 0.965 - figure.width / 2), height * 0.52))
    elif width >= SMALL_CARD:
        lay_pips(canvas, rank, partial(suit_sign, suit), mirrored=True)
    letter = Speaker(language)(rank_letter(rank))
    write_index(
        canvas, letter, ink_of(card), suit_sign(suit, round(column * 0.72)), cleared=pictured
    )
    return canvas.image


def ink_of(card: Card) -> Colour:
    """The colour of a card's, or a suit's, signs."""
    return RED if is_red(card) else INK


@kept
def suit_sign(suit: Suit, size: int) -> Image.Image:
    return inked(_scaled(_drawing(_SUIT_FILES[suit]).getchannel(3), size), ink_of(suit))


def write_index(
    canvas: Canvas, letter: str, colour: Colour, sign: Image.Image, *, cleared: bool
) -> None:
    """A card's corner: its rank over its suit, `cleared` of a figure that is drawn behind."""
    column = index_width(canvas.image.width)
    rank, middle = _rank_sign(letter, column, colour), column * 0.54
    if cleared:
        corner = Canvas(Image.new("RGBa", (round(column * 1.1) + 3, round(column * 1.8) + 4)))
        corner.put(rank, (middle, column * 0.2), "mt")
        corner.put(sign, (middle, column * 1.06), "mt")
        margin = corner.image.getchannel(3).filter(ImageFilter.BoxBlur(1.7)).point(_SPREAD)
        canvas.put(inked(margin, IVORY), (0, 0), "lt")
    canvas.put(rank, (middle, column * 0.2), "mt")
    canvas.put(sign, (middle, column * 1.06), "mt")


@kept
def _rank_sign(letter: str, column: float, colour: Colour) -> Image.Image:
    mask, _, _ = lettering(letter, round(column * 0.98), "bold", "ls", None)
    mask = mask.crop(mask.getbbox())
    # The 10 is narrowed, and the tails of J and Q are brought up, to fit the same corner.
    mask = mask.resize((min(mask.width, round(column * 0.86)), round(column * 0.74)))
    return inked(mask, colour)


def lay_pips(
    canvas: Canvas, rank: str, pip: Callable[[int], Image.Image], *, mirrored: bool = False
) -> None:
    """As many pips as the rank, beside the index. `pip` draws one at a size."""
    width, height = canvas.image.size
    if rank == "A":
        canvas.put(pip(round(width * 0.48)), (width * 0.6, height * 0.6))
        return
    pairs, singles = _PIPS[rank]
    places = [(x, y) for y in pairs for x in (-1, 1)] + [(0, y) for y in singles]
    sign = pip(round(width * (0.18 if len(places) > 6 else 0.2)))
    panel = plaque(round(width * 0.56), round(height * 0.91), mix(IVORY, MAPLE, 0.4), radius=5)
    canvas.put(panel, (width * 0.665, height / 2))
    lower = sign.transpose(Image.Transpose.ROTATE_180) if mirrored else sign
    for x, y in places:
        at = (width * (0.665 + 0.145 * x), height * (0.5 + 0.345 * y))
        canvas.put(lower if y > 0 else sign, at)


def jester(canvas: Canvas) -> None:
    width, height = canvas.image.size
    share = 0.56 if width < SMALL_CARD else 0.8
    canvas.put(_figure("joker", round(height * share)), (width * 0.96, height * 0.95), "rb")
    write_index(canvas, "★", BLUE, Image.new("RGBa", (1, 1)), cleared=True)


def blank_card(width: int, colour: Colour = IVORY) -> Image.Image:
    return plaque(width, card_height(width), colour, PENCIL, round(width * 0.08), 1)


def _figure(name: str, height: int) -> Image.Image:
    return _scaled(_drawing(f"{name}_small" if height <= HAND_FIGURE else name), height)


def _scaled(image: Image.Image, height: int) -> Image.Image:
    size = (round(image.width * height / image.height), height)
    return image.resize(size, Image.Resampling.HAMMING)


@kept
def _drawing(name: str) -> Image.Image:
    with (ASSETS / "cards" / f"{name}.png").open("rb") as file:
        return Image.open(file).convert("RGBA").convert("RGBa")
