"""The cards' faces, laid out on a grid of 100 by 140, and the families' medallions."""

from PIL import Image

from games.cards.sept_familles.pack import (
    FAMILIES,
    MEMBERS,
    SIZE,
    Card,
    cards_of,
    family_name,
    family_of,
    member_name,
)
from games.core import Speaker
from render.cards.sept_familles.animals import ANIMALS
from render.cards.sept_familles.outfits import OUTFITS
from render.core.sketch import Sketch
from render.core.store import ASSETS, kept
from render.core.style import INK, IVORY, PENCIL, darker, lighter
from render.kit.cards.cardstock import blank
from render.kit.cartoon import Pen

PORTRAIT = 108  # the names begin below this
RACKED = 96  # the width of a card on a rack
_MEDALLION = 68  # at most


@kept
def face(card: Card, width: int, language: str | None) -> Image.Image:
    """With no language, the names are left off."""
    unit = width / 100
    animal, outfit = ANIMALS[FAMILIES[family_of(card)]], OUTFITS[MEMBERS[card % SIZE]]
    height = round(140 * unit)
    sketch = blank(width, height)
    sketch.box((4 * unit, 4 * unit, 96 * unit, 120 * unit), 5 * unit, animal.wall)
    sketch.disc((50 * unit, 50 * unit), 41 * unit, lighter(animal.wall, 0.35))
    pen = Pen(sketch, (0, 0), unit)
    pen = pen.at(50, 50, 0.84) if outfit.child else pen.at(50, 46)
    outfit.clothes(pen, animal.clothes)
    animal.head(pen)
    outfit.headgear(pen, animal)
    sketch.box((2 * unit, PORTRAIT * unit, 98 * unit, 132 * unit), 0, IVORY)
    sketch.box((0, 0, width, height), 8 * unit, None, PENCIL, 1)
    if language is None:
        return sketch.sprite()
    say = Speaker(language)
    sketch.write(say(member_name(card)), (50 * unit, 116.5 * unit), 13 * unit, INK, "serif")
    name, colour = say(family_name(family_of(card))), darker(animal.clothes, 0.25)
    sketch.write(name, (50 * unit, 130.5 * unit), 11 * unit, colour)
    return sketch.sprite()


def portraits(family: int) -> Image.Image:
    """A family side by side, as its cards show on a rack."""
    strip = Image.new("RGBa", (SIZE * RACKED, PORTRAIT * RACKED // 100 + 1))
    for member, card in enumerate(cards_of(family)):
        strip.paste(face(card, RACKED, None), (member * RACKED, 0))
    return strip


@kept
def stored_portraits(family: int) -> Image.Image:
    """As `tools/card_art.py` saved them: a whole hand would be slow to draw at first sight."""
    with (ASSETS / "families" / f"{FAMILIES[family]}.png").open("rb") as file:
        return Image.open(file).convert("RGBa")


@kept
def medallion(family: int, size: int) -> Image.Image:
    if size != _MEDALLION:
        return medallion(family, _MEDALLION).resize((size, size), Image.Resampling.HAMMING)
    animal, sketch = ANIMALS[FAMILIES[family]], Sketch(size, size)
    sketch.disc((size / 2, size / 2), size / 2, animal.wall, IVORY, size / 30)
    animal.head(Pen(sketch, (size / 2, size * 0.57), size / 92))
    return sketch.sprite()
