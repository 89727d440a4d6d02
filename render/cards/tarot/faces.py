"""The faces of the 78 cards. Trumps are blue and bouts gold, and both bear a crown or a star."""

from functools import cache, partial

from PIL import Image

from games.cards.tarot.pack import BOUTS, EXCUSE
from games.kit.cards.pack import Card
from render.cards.tarot import art
from render.core.canvas import Canvas
from render.core.style import BLUE, GOLD, INK, lighter
from render.kit.cards import faces as french
from render.kit.cards.faces import SMALL_CARD, Faces, blank_card, card_height, index_width

_TRUMP, _BOUT = lighter(BLUE, 0.8), lighter(GOLD, 0.35)


@cache
def tarot(language: str) -> Faces:
    return partial(face, language=language)


def face(card: Card, width: int, language: str) -> Image.Image:
    height, sign = card_height(width), round(index_width(width) * 0.72)
    is_pictured = width >= SMALL_CARD
    if card == EXCUSE:
        canvas = Canvas(blank_card(width, _BOUT))
        french.jester(canvas)
    elif card.isdigit():
        canvas = Canvas(blank_card(width, _BOUT if card in BOUTS else _TRUMP))
        if is_pictured:
            canvas.put(art.view(int(card), round(width * 0.9)), (width * 0.95, height / 2), "rm")
        french.write_index(canvas, card, INK, art.trump_sign(sign), cleared=False)
    elif card[:-1] in ("C", "1"):
        canvas, ink = Canvas(blank_card(width)), french.ink_of(card)
        if is_pictured and card[0] == "C":
            canvas.put(art.horse(ink, round(width * 1.02)), (width * 0.96, height * 0.95), "rb")
        elif is_pictured:
            french.lay_pips(canvas, "A", partial(french.suit_sign, card[-1]))
        french.write_index(canvas, card[0], ink, french.suit_sign(card[-1], sign), cleared=False)
    else:
        return french.face(card, width, language)
    return canvas.image
