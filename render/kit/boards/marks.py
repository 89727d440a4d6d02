"""What marks a place on a board: a choice, a move just made, a piece just taken."""

from PIL import Image

from render.core.sketch import Sketch, disc
from render.core.store import kept
from render.core.style import IVORY, RED, SMALL, Colour, darker, ink_on


def ring(size: int, colour: Colour, line: float = 4) -> Image.Image:
    return disc(size, None, colour, line)


@kept
def struck(colour: Colour, size: int) -> Image.Image:
    """A piece that has just been taken: small, and crossed out."""
    sketch, middle, arm = Sketch(size, size), size / 2, size * 0.18
    sketch.disc((middle, middle), size * 0.44, colour, darker(colour, 0.4), 1.5)
    for slope in (-1, 1):
        ends = [(middle - arm, middle - arm * slope), (middle + arm, middle + arm * slope)]
        sketch.line(ends, IVORY if ink_on(colour) == IVORY else RED, size / 8)
    return sketch.sprite()


@kept
def spot(colour: Colour, size: int, label: str = "", edge: Colour | None = None) -> Image.Image:
    """A flat disc that marks an empty place."""
    sketch, middle = Sketch(size, size), (size / 2, size / 2)
    sketch.disc(middle, size / 2, colour, edge or darker(colour, 0.4), 2)
    sketch.write(label, middle, SMALL + 2, ink_on(colour))
    return sketch.sprite()
