"""The picture being made: sprites and words pasted on a background."""

from PIL import Image

from render.core.lettering import Face, lettering
from render.core.png import encode
from render.core.shortening import shortened
from render.core.style import BODY, IVORY, Box, Colour, Point

_SHARES = {"l": 0, "t": 0, "m": 0.5, "r": 1, "b": 1}  # of a sprite, before its anchor


class Canvas:
    """Anchors are Pillow's: `l`, `m` or `r`, then `t`, `m` or `b`.

    Sprites are opaque or premultiplied (Pillow's mode `RGBa`), which pastes several times faster
    than `RGBA`. Turn one to `RGBA` before a bicubic or Lanczos resampling, which overshoots.
    """

    def __init__(self, background: Image.Image) -> None:
        self.image = background.convert("RGB" if background.mode == "RGB" else "RGBa")
        # Pillow's core is called directly: for a small sprite, `Image.paste` doubles the time.
        self._pixels = self.image.im

    def put(self, sprite: Image.Image, at: Point, anchor: str = "mm") -> None:
        pixels = sprite.im
        if pixels.mode not in ("RGBa", self._pixels.mode):
            pixels = sprite.convert("RGBa").im
        width, height = pixels.size
        x = int(at[0] - width * _SHARES[anchor[0]] + 0.5)
        y = int(at[1] - height * _SHARES[anchor[1]] + 0.5)
        if pixels.mode == "RGBa":
            self._pixels.paste(pixels, (x, y, x + width, y + height), pixels)
        else:
            self._pixels.paste(pixels, (x, y, x + width, y + height))

    def fill(self, box: Box, colour: Colour) -> None:
        left, top, right, bottom = map(round, box)
        self._pixels.paste(colour, (left, top, right, bottom))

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
        """One line, no wider than `room`: it shrinks a little, then narrows, then is cut."""
        if room is not None:
            text = shortened(text, size, face, room)
        mask, left, top = lettering(text, size, face, anchor, None if room is None else int(room))
        x, y = round(at[0]) + left, round(at[1]) + top
        # Through a mask, Pillow takes a bare colour not to be premultiplied.
        ink = colour if self._pixels.mode == "RGB" else Image.new("RGBa", mask.size, colour).im
        width, height = mask.size
        self._pixels.paste(ink, (x, y, x + width, y + height), mask.im)

    def png(self) -> bytes:
        return encode(self.image)
