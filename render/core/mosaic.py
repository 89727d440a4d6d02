"""Pictures made of tiles that already share a palette.

Finding a palette is the slowest step of an ordinary picture. Where every part can be drawn once,
a frame is only bytes to copy and to compress.
"""

from collections.abc import Sequence
from typing import cast

from PIL import Image

from render.core.canvas import Canvas


class Palette:
    """The 256 colours that best suit some sample pictures."""

    def __init__(self, samples: Sequence[Image.Image]) -> None:
        # Each colour counts once, or the wide plain areas would leave none for fine edges.
        colours = {
            cast("tuple[int, ...]", colour)
            for sample in samples
            for _, colour in sample.getcolors(sample.width * sample.height) or ()
        }
        strip = Image.frombytes("RGB", (len(colours), 1), b"".join(map(bytes, sorted(colours))))
        self._colours = strip.quantize(256, Image.Quantize.MAXCOVERAGE)

    def tile(self, image: Image.Image) -> Image.Image:
        return image.quantize(palette=self._colours, dither=Image.Dither.NONE)


class Mosaic(Canvas):
    """Its background, and all that is `put` on it, are tiles of one `Palette`."""

    compression = 1  # most of what a frame still costs

    def paletted(self) -> Image.Image:
        return self.image
