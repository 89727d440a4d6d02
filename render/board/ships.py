"""The ships of bataille navale, and the mark of a hit."""

from math import cos, sin, tau

from PIL import Image

from render.core.sketch import Sketch, around
from render.core.store import kept
from render.core.style import INK, IVORY, Colour, darker, lighter
from render.kit.boards import paper

_FIRE = (244, 124, 36)


@kept
def hull(length: int, step: int, pen: Colour, *, sunk: bool = False) -> Image.Image:
    """A ship from above, its bow to the right: inked in once it is sunk."""
    long, sketch = length * step, Sketch(length * step, step)
    edge, taper = step * 0.13, step * (0.42 if length == 1 else 0.6)
    side = [(edge * 0.6, step * 0.34), (edge * 2, edge), (long - taper, edge)]
    side += [(long - taper * 0.45, step * 0.26), (long - edge * 0.4, step / 2)]
    outline = [*side, *((x, step - y) for x, y in reversed(side[:-1]))]
    sketch.polygon(outline, darker(pen, 0.45) if sunk else lighter(pen, 0.3))
    paper.draw(sketch, [*outline, outline[0]], darker(pen, 0.2), max(2, step / 16), length)
    for cell in range(0 if sunk else length):
        # Square turrets, since a ring is a miss and a dot is water.
        sketch.box(around(((cell + 0.42) * step, step / 2), step * 0.11), 1, IVORY)
        sketch.line([((cell + x) * step, step / 2) for x in (0.42, 0.72)], IVORY, step / 16)
    return sketch.sprite()


@kept
def blast(size: int) -> Image.Image:
    """A cross on a burst of fire."""
    sketch, middle, arm = Sketch(size, size), size / 2, size * 0.15
    reaches = ((point * tau / 20, middle * (0.66 if point % 2 else 1)) for point in range(20))
    spikes = [(middle + far * sin(angle), middle + far * cos(angle)) for angle, far in reaches]
    sketch.polygon(spikes, _FIRE, darker(_FIRE, 0.45), max(1, size / 32))
    for slope in (-arm, arm):
        sketch.line([(middle - arm, middle - slope), (middle + arm, middle + slope)], INK, size / 9)
    return sketch.sprite()
