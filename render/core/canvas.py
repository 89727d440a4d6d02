"""The picture being made: sprites and words pasted on a background."""

from io import BytesIO

from PIL import Image

from render.core.lettering import Face, lettering
from render.core.style import BODY, IVORY, Box, Colour, Point


class Canvas:
    """Anchors are Pillow's: `l`, `m` or `r`, then `t`, `m` or `b`."""

    compression = 3  # any lower, and the card tables would come too near 100 KB

    def __init__(self, background: Image.Image) -> None:
        self.image = background.copy()

    def put(self, sprite: Image.Image, at: Point, anchor: str = "mm") -> None:
        left = at[0] - sprite.width * "lmr".index(anchor[0]) / 2
        top = at[1] - sprite.height * "tmb".index(anchor[1]) / 2
        corner = (int(left + 0.5), int(top + 0.5))
        if self.image.mode == "RGBA":
            self.image.alpha_composite(sprite.convert("RGBA"), corner)
        else:
            self.image.paste(sprite, corner, sprite if sprite.mode == "RGBA" else None)

    def fill(self, box: Box, colour: Colour) -> None:
        left, top, right, bottom = map(round, box)
        self.image.paste(colour, (left, top, right, bottom))

    def write(
        self,
        text: str,
        at: Point,
        size: int = BODY,
        colour: Colour = IVORY,
        anchor: str = "mm",
        *,
        face: Face = "bold",
        room: float | None = None,
    ) -> None:
        """One line, no wider than `room`."""
        mask, left, top = lettering(text, size, face, anchor, None if room is None else int(room))
        self.image.paste(colour, (round(at[0]) + left, round(at[1]) + top), mask)

    def paletted(self) -> Image.Image:
        # An octree palette is several times faster than any other, and right for flat colours.
        # It would show bands in a wide gradient, so the house style has none.
        return self.image.quantize(256, Image.Quantize.FASTOCTREE)

    def png(self) -> bytes:
        file = BytesIO()
        self.paletted().save(file, "PNG", compress_level=self.compression)
        return file.getvalue()
