"""Several games side by side: the catalogue's pages, and the contact sheet of the whole box."""

from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO

from PIL import Image

from games.catalog.search import look_up
from games.core import Setup
from games.showcase import NAMES, showcase
from render.core.canvas import Canvas
from render.core.company import drawing
from render.core.painters import paint
from render.core.sketch import plaque
from render.core.style import GOLD, WALNUT, darker

GAP, MARGIN, CAPTION = 8, 8, 48


@lru_cache(maxsize=128)
def sample(game_id: str, language: str, setup: Setup | None = None) -> bytes:
    """A game in full swing, as its first player sees it."""
    return paint(showcase(game_id, setup).view(0), language, NAMES)


@lru_cache(maxsize=32)
def sheet(game_ids: Sequence[str], language: str, columns: int = 2, width: int = 388) -> bytes:
    """Each game has a card of the same size, whatever the shape of its picture."""
    height, columns = width * 31 // 40, min(columns, len(game_ids))
    rows = -(-len(game_ids) // columns)
    size = (columns * (width + GAP) + GAP, rows * (height + CAPTION + GAP) + GAP)
    canvas = Canvas(Image.new("RGB", size, darker(WALNUT, 0.2)))
    card = plaque(width, height + CAPTION, darker(WALNUT, 0.68))
    for place, game_id in enumerate(game_ids):
        row, column = divmod(place, columns)
        middle = GAP + column * (width + GAP) + width / 2
        top = GAP + row * (height + CAPTION + GAP)
        canvas.put(card, (middle, top), "mt")
        picture = Image.open(BytesIO(sample(game_id, language))).convert("RGB")
        picture.thumbnail((width - 2 * MARGIN, height - MARGIN), Image.Resampling.LANCZOS)
        canvas.put(picture, (middle, top + (MARGIN + height) / 2))
        with drawing():
            name, at = look_up(game_id).title(language), (middle, top + height + CAPTION / 2)
            canvas.write(name, at, width // 12, GOLD, face="serif", room=width - 2 * MARGIN)
    return canvas.png()
