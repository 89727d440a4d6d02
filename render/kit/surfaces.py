"""Felt and wood, and the table that most games are laid on."""

from functools import cache
from random import Random

from PIL import Image, ImageDraw

from render.core.store import kept
from render.core.style import FELT, HEIGHT, RIM, WALNUT, WIDTH, Colour, darker, lighter, mix

_TILE = (96, 36)  # a repeat that deflate can see is what keeps a textured PNG small
_SPECKS = 26  # in 256 pixels of felt


@kept
def table(width: int = WIDTH, height: int = HEIGHT) -> Image.Image:
    """Green felt in a walnut rim, `RIM` wide. Shared: hand it to a `Canvas`, which copies it."""
    image = _felt(width, height)
    for seed, top in enumerate((0, height - RIM)):
        image.paste(wood(width, RIM, seed=seed), (0, top))
    for left, turn in ((0, Image.Transpose.ROTATE_90), (width - RIM, Image.Transpose.ROTATE_270)):
        side = wood(height, RIM, seed=left).transpose(turn)
        image.paste(side, (left, 0), _mitred(height).transpose(turn))
    draw = ImageDraw.Draw(image, "RGBA")
    for inset, colour in (
        (0, (0, 0, 0, 110)),
        (1, (255, 230, 190, 60)),
        (RIM - 2, (244, 200, 84, 170)),
        (RIM - 1, (0, 0, 0, 140)),
        (RIM, (0, 0, 0, 90)),
        (RIM + 1, (0, 0, 0, 55)),
        (RIM + 2, (0, 0, 0, 25)),
    ):
        draw.rectangle((inset, inset, width - 1 - inset, height - 1 - inset), outline=colour)
    return image


def _felt(width: int, height: int) -> Image.Image:
    row, image = Image.new("RGB", (width, _TILE[1])), Image.new("RGB", (width, height))
    for left in range(0, width, _TILE[0]):
        row.paste(_nap(), (left, 0))
    for top in range(0, height, _TILE[1]):
        image.paste(row, (0, top))
    return image


def wood(width: int, height: int, colour: Colour = WALNUT, seed: int = 0) -> Image.Image:
    """A plank whose grain runs from left to right."""
    grain = _noise(width // 90 + 2, height * 2 // 3 + 1, seed).resize(
        (width, height), Image.Resampling.BICUBIC
    )
    grain.putpalette(_shades(colour))
    return grain.convert("RGB")


@cache
def _shades(colour: Colour) -> bytes:
    dark, light = darker(colour, 0.1), lighter(colour, 0.06)
    return b"".join(bytes(mix(dark, light, step / 15)) * 16 for step in range(16))


@kept
def _nap() -> Image.Image:
    nap = _noise(*_TILE, 0)
    speck, cloth = bytes(darker(FELT, 0.1)), bytes(darker(FELT, 0.025))
    nap.putpalette(speck * _SPECKS + cloth * (256 - _SPECKS))
    return nap.convert("RGB")


def _noise(width: int, height: int, seed: int) -> Image.Image:
    return Image.frombytes("L", (width, height), Random(seed).randbytes(width * height))


def _mitred(length: int) -> Image.Image:
    """The mask of a frame's top piece."""
    mask = Image.new("L", (length, RIM))
    ImageDraw.Draw(mask).polygon([(0, 0), (length, 0), (length - RIM, RIM), (RIM, RIM)], 255)
    return mask
