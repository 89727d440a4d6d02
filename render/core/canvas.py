"""The picture being made: sprites and words pasted on a background."""

from PIL import Image

from render.core.lettering import Face, lettering
from render.core.png import encode
from render.core.shortening import shortened
from render.core.style import BODY, IVORY, Box, Colour, Point


class Canvas:
    """Anchors are Pillow's: `l`, `m` or `r`, then `t`, `m` or `b`.

    Sprites are opaque or premultiplied (Pillow's mode `RGBa`), which pastes several times faster
    than `RGBA`. Turn one to `RGBA` before a bicubic or Lanczos resampling, which overshoots.
    """

    def __init__(self, background: Image.Image) -> None:
        self.image = background.convert("RGB" if background.mode == "RGB" else "RGBa")

    def put(self, sprite: Image.Image, at: Point, anchor: str = "mm") -> None:
        width, height = sprite.size
        left = at[0] - width * "lmr".index(anchor[0]) / 2
        top = at[1] - height * "tmb".index(anchor[1]) / 2
        x, y = int(left + 0.5), int(top + 0.5)
        if sprite.mode not in ("RGBa", self.image.mode):
            sprite = sprite.convert("RGBa")
        # Pillow's core is called directly: for a small sprite, `Image.paste` doubles the time.
        pixels, box = sprite.im, (x, y, x + width, y + height)
        self.image.im.paste(pixels, box, *([pixels] if sprite.mode == "RGBa" else []))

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
        """One line, no wider than `room`: it shrinks a little, then narrows, then is cut."""
        if room is not None:
            text = shortened(text, size, face, room)
        mask, left, top = lettering(text, size, face, anchor, None if room is None else int(room))
        x, y = round(at[0]) + left, round(at[1]) + top
        # Through a mask, Pillow takes a bare colour not to be premultiplied.
        ink = colour if self.image.mode == "RGB" else Image.new("RGBa", mask.size, colour).im
        self.image.im.paste(ink, (x, y, x + mask.width, y + mask.height), mask.im)

    def png(self) -> bytes:
        return encode(self.image)
