"""A dial for odds."""

from PIL import Image

from render.core.sketch import Sketch, around
from render.core.store import kept
from render.core.style import FELT, INK, PAPER, RED, darker


@kept
def dial(good: int, size: int, label: str, bad: int = 0) -> Image.Image:
    """Chances in 100, for a paper card: the good clockwise from the top, the bad the other way."""
    sketch, middle = Sketch(size, size), (size / 2, size / 2)
    sketch.disc(middle, size / 2, darker(PAPER, 0.16))
    sketch.wedge(around(middle, size / 2), -90, 3.6 * good - 90, FELT)
    if bad:
        sketch.wedge(around(middle, size / 2), 270 - 3.6 * bad, 270, RED)
    sketch.disc(middle, size * 0.385, PAPER)
    sketch.write(label, middle, round(size * (0.21 if good == 100 else 0.25)), INK)
    return sketch.sprite()
