"""A picture as a PNG of 256 colours, in a fraction of the time that Pillow would take.

Finding a palette was the slowest step, so all pictures start from one, the house palette, which
`tools/palette.py` makes. Pillow remembers which of its entries is nearest to each colour.
"""

import struct
from collections import defaultdict
from functools import cache
from typing import cast

from isal import isal_zlib
from PIL import Image

from render.core.store import ASSETS

_SAMPLING = 11  # one pixel in so many, each way, is looked at for flat colours
_FLAT = 3  # samples of one colour that make it so


def encode(image: Image.Image) -> bytes:
    # Each row starts with its filter, 0 for none: the padding of the row before serves as that.
    padded = _indexed(image).tobytes("raw", "P", image.width + 1)
    deflater = isal_zlib.compressobj(2)
    rows = deflater.compress(b"\0") + deflater.compress(memoryview(padded)[:-1]) + deflater.flush()
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", *image.size, 8, 3, 0, 0, 0),
        b"PLTE": _retouched_palette(image),
        b"IDAT": rows,
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(_chunk(*each) for each in chunks.items())


def dithered(photo: Image.Image) -> Image.Image:
    """In the house colours, which would otherwise show it in patches."""
    return photo.quantize(palette=_house_palette()).convert("RGB")


@cache
def _house_palette() -> Image.Image:
    with (ASSETS / "palette.png").open("rb") as file:
        palette = Image.open(file).copy()
    # The first use sets up Pillow's look-up table, which two threads must not do at once.
    Image.new("RGB", (1, 1)).quantize(palette=palette)
    return palette


@cache
def _house_colours() -> bytes:
    return bytes(_house_palette().getpalette() or ())


def _indexed(image: Image.Image) -> Image.Image:
    return image.quantize(palette=_house_palette(), dither=Image.Dither.NONE)


def _retouched_palette(image: Image.Image) -> bytes:
    """Each entry moves to the flat colours that it stands for here, so these come out true."""
    size = (image.width // _SAMPLING + 1, image.height // _SAMPLING + 1)
    counted = image.resize(size, Image.Resampling.NEAREST).getcolors(size[0] * size[1])
    flat = [each for each in cast("list[tuple[int, tuple[int, ...]]]", counted) if each[0] >= _FLAT]
    strip = Image.frombytes("RGB", (len(flat), 1), b"".join(bytes(colour) for _, colour in flat))
    sums: defaultdict[int, tuple[int, int, int, int]] = defaultdict(lambda: (0, 0, 0, 0))
    for entry, (count, (red, green, blue)) in zip(_indexed(strip).tobytes(), flat, strict=True):
        n, r, g, b = sums[entry]
        sums[entry] = n + count, r + red * count, g + green * count, b + blue * count
    palette = bytearray(_house_colours())
    for entry, (n, r, g, b) in sums.items():
        palette[3 * entry : 3 * entry + 3] = round(r / n), round(g / n), round(b / n)
    return bytes(palette)


def _chunk(kind: bytes, body: bytes) -> bytes:
    return (
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", isal_zlib.crc32(kind + body))
    )
