"""A blank card and the house's card back."""

from PIL import Image

from render.core.sketch import Sketch
from render.core.store import kept
from render.core.style import GOLD, IVORY, PENCIL, RED, Colour, darker, lighter

_BACK = darker(RED, 0.25)


def blank(width: int, height: int) -> Sketch:
    """A card to draw a face on."""
    sketch = Sketch(width, height)
    sketch.box((0, 0, width, height), width * 0.08, IVORY, PENCIL, 1)
    return sketch


@kept
def back(width: int, height: int) -> Image.Image:
    sketch = blank(width, height)
    edge = max(2.5, width * 0.07)
    sketch.box((edge, edge, width - edge, height - edge), width * 0.04, _BACK)
    columns = 4 if width > 50 else 2
    rows = round(columns * height / width)
    across, down = (width - 3 * edge) / columns, (height - 3 * edge) / rows

    def lozenge(x: float, y: float, size: float, colour: Colour) -> None:
        dx, dy = across * size, down * size
        sketch.polygon([(x - dx, y), (x, y - dy), (x + dx, y), (x, y + dy)], colour)

    for column in range(columns):
        for row in range(rows):
            x, y = 1.5 * edge + (column + 0.5) * across, 1.5 * edge + (row + 0.5) * down
            lozenge(x, y, 0.44, lighter(_BACK, 0.16))
    for size, colour in ((0.25, _BACK), (0.19, GOLD), (0.09, _BACK)):
        lozenge(width / 2, height / 2, size * columns, colour)
    return sketch.sprite()
