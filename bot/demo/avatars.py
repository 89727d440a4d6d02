"""Simple faces for the demo's members."""

from io import BytesIO

from render.core.sketch import Sketch
from render.core.style import INK, Colour, darker

SIDE = 128


def drawn_face(wall: Colour, skin: Colour, hair: Colour, *, long_hair: bool = False) -> bytes:
    sketch = Sketch(SIDE, SIDE, scale=2)
    sketch.box((0, 0, SIDE, SIDE), 0, wall)
    sketch.box((22, 12, 106, 128 if long_hair else 84), 40, hair)
    sketch.oval((20, 104, 108, 160), darker(wall, 0.5))
    sketch.oval((30, 28, 98, 110), skin)
    sketch.wedge((26, 16, 102, 80), 180, 360, hair)
    for x in (50, 78):
        sketch.disc((x, 66), 5, INK)
    sketch.arc((48, 70, 80, 96), 20, 160, darker(skin, 0.6), 4)
    file = BytesIO()
    sketch.sprite().convert("RGBA").save(file, "PNG")
    return file.getvalue()
