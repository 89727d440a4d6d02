"""A member's own picture, made small and safe to draw."""

import hashlib
from dataclasses import dataclass, field
from io import BytesIO

from PIL import Image, ImageOps, PngImagePlugin

SIDE = 96  # pixels kept: the largest that is drawn
_MOST_SIDE = 512
_BEHIND = (49, 51, 56)  # what Discord shows through a transparent one

PngImagePlugin.MAX_TEXT_MEMORY = 1_000_000  # or a small file's comments could unpack to 64 MB


class BadImage(ValueError):
    pass


@dataclass(frozen=True)
class Avatar:
    digest: str
    jpeg: bytes = field(repr=False, compare=False)

    @classmethod
    def read(cls, png: bytes) -> "Avatar":
        """Raises `BadImage`. The size is checked before any pixel is decoded."""
        try:
            image = Image.open(BytesIO(png), formats=["PNG"])
            if max(image.size) > _MOST_SIDE:
                raise BadImage(f"{image.width} by {image.height} pixels")
            square = ImageOps.fit(image.convert("RGBA"), (SIDE, SIDE), Image.Resampling.LANCZOS)
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
            raise BadImage(str(error)) from error
        flat, file = Image.new("RGB", square.size, _BEHIND), BytesIO()
        flat.paste(square, mask=square)
        flat.save(file, "JPEG", quality=88, subsampling=0)
        return cls(hashlib.blake2b(file.getvalue(), digest_size=8).hexdigest(), file.getvalue())

    def image(self, side: int) -> Image.Image:
        return Image.open(BytesIO(self.jpeg)).resize((side, side), Image.Resampling.LANCZOS)
