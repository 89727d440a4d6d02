"""A hand on its rack: a shelf for each family, a place for each member."""

from PIL import Image

from games.cards.sept_familles.pack import (
    FAMILIES,
    SIZE,
    Card,
    cards_of,
    family_name,
    family_of,
    member_name,
    spelt,
)
from games.cards.sept_familles.state import View
from games.core import Draft, Scene, Speaker, Text
from render.cards.sept_familles.faces import PORTRAIT, RACKED, medallion, stored_portraits
from render.core.canvas import Canvas
from render.core.sketch import plaque
from render.core.store import kept
from render.core.style import (
    DEEP_FELT,
    FELT,
    GOLD,
    HEIGHT,
    INK,
    IVORY,
    OAK,
    SAGE,
    SMALL,
    WIDTH,
    darker,
    lighter,
    mix,
)
from render.kit.cards.round_table import MARGIN, lay_table, plates_bottom
from render.kit.plates import seat_chip

_PITCH = 101
_FIRST = WIDTH - MARGIN - SIZE * _PITCH
_HEADINGS = 50
_LEDGE = 5
_LAID = 64
_GAP = mix(FELT, DEEP_FELT, 0.6)


def paint_rack(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    view = scene.view
    families = view.askable
    top = plates_bottom(len(view.sizes)) + _HEADINGS
    footer = _LAID * any(owner is not None for owner in view.table.owners)
    room = (HEIGHT - MARGIN - top - footer) // len(families)
    shelf = min(room, PORTRAIT * RACKED // 100 + _LEDGE + 4)
    bottom = top + shelf * len(families)
    canvas, _ = lay_table(scene, say, view.sizes, _HEADINGS + bottom - top + footer)
    _headings(canvas, view, say, top - _HEADINGS // 2)
    for row, family in enumerate(families):
        _shelf(canvas, view, say, draft, family, top + row * shelf, shelf)
    if footer:
        _laid(canvas, view, say, bottom + _LAID // 2 + 4)
    return canvas


def _headings(canvas: Canvas, view: View, say: Speaker, middle: int) -> None:
    for member in range(SIZE):
        lines = say(member_name(member)).replace("-", "-\n").split("\n")
        for number, line in enumerate(reversed(lines)):
            at = (_FIRST + (member + 0.5) * _PITCH, middle + 10 - 22 * number)
            canvas.write(line, at, SMALL, IVORY, face="plain", room=_PITCH - 10)
    if view.pioche:
        caption = say(Text("sept-familles.pioche_caption", count=view.pioche))
        canvas.write(caption, (MARGIN + 2, middle + 2), SMALL, GOLD, "lm", room=_FIRST - MARGIN - 6)


def _shelf(
    canvas: Canvas, view: View, say: Speaker, draft: Draft, family: int, top: int, height: int
) -> None:
    ledge, shown = top + height - _LEDGE, height - _LEDGE - 3
    chosen = draft[:1] == (FAMILIES[family],)
    middle, label_width = (MARGIN + _FIRST) / 2, _FIRST - MARGIN - 2
    if chosen:
        canvas.put(plaque(label_width, shown - 2, GOLD), (middle, ledge - 2), "mb")
    size = min(68, shown - 28)
    canvas.put(medallion(family, size), (middle, ledge - 26), "mb")
    name = say(family_name(family))
    canvas.write(name, (middle, ledge - 15), SMALL, INK if chosen else IVORY, room=label_width - 4)
    for member, card in enumerate(cards_of(family)):
        x = _FIRST + (member + 0.5) * _PITCH
        if card in view.hand:
            canvas.put(_tucked(card, shown), (x, ledge), "mb")
            continue
        canvas.put(_gap(shown, chosen=" ".join(draft) == spelt(card)), (x, ledge), "mb")
        if (holder := view.seen_with(card)) is not None:
            canvas.put(seat_chip(holder, 46), (x, ledge - shown / 2))
        elif chosen:
            canvas.write("?", (x, ledge - shown / 2), 40, GOLD, face="serif")
    canvas.fill((MARGIN, ledge, WIDTH - MARGIN, ledge + _LEDGE), OAK)
    canvas.fill((MARGIN, ledge, WIDTH - MARGIN, ledge + 1), lighter(OAK, 0.35))
    canvas.fill((MARGIN, ledge + _LEDGE - 1, WIDTH - MARGIN, ledge + _LEDGE), darker(OAK, 0.5))


def _card_width(height: int) -> int:
    # On a low shelf the cards are smaller, so that the chins still show.
    return RACKED if height >= 68 else 84


@kept
def _tucked(card: Card, height: int) -> Image.Image:
    """As much of a card as shows above the ledge, which hides its names."""
    strip, width = stored_portraits(family_of(card)), _card_width(height)
    left = card % SIZE * RACKED
    shown = strip.crop((left, 0, left + RACKED, round(height * RACKED / width)))
    return shown.resize((width, height), Image.Resampling.HAMMING)


@kept
def _gap(height: int, *, chosen: bool) -> Image.Image:
    width = _card_width(height)
    whole = plaque(width, height + 10, _GAP, GOLD if chosen else None, radius=8, line=4)
    return whole.crop((0, 0, width, height))


def _laid(canvas: Canvas, view: View, say: Speaker, middle: int) -> None:
    caption = say(Text("sept-familles.laid_caption"))
    canvas.write(caption, ((MARGIN + _FIRST) / 2, middle), SMALL, SAGE)
    laid = sorted((owner, f) for f, owner in enumerate(view.table.owners) if owner is not None)
    for place, (owner, family) in enumerate(laid):
        x = _FIRST + (place + 0.5) * _PITCH
        canvas.put(medallion(family, 56), (x - 18, middle))
        canvas.put(seat_chip(owner, 40), (x + 24, middle + 8))
