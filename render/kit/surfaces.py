"""Felt and wood, and the table that most games are laid on."""

from random import Random

from PIL import Image, ImageDraw, ImageOps

from render.core.store import kept
from render.core.style import FELT, HEIGHT, RIM, WALNUT, WIDTH, Colour, darker, lighter

_TILE = 96  # a short repeat is what keeps a textured PNG small


@kept
def table(width: int = WIDTH, height: int = HEIGHT) -> Image.Image:
    """Green felt in a walnut rim, `RIM` wide. Shared: hand it to a `Canvas`, which copies it."""
    image = wood(width, height)
    image.paste(wood(height, width).transpose(Image.Transpose.ROTATE_90), (0, 0), _sides(image))
    image.paste(felt(width - 2 * RIM, height - 2 * RIM), (RIM, RIM))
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


def felt(width: int, height: int, colour: Colour = FELT) -> Image.Image:
    image = Image.new("RGB", (width, height))
    for top in range(0, height, _TILE):
        for left in range(0, width, _TILE):
            image.paste(_nap(colour), (left, top))
    return image


def wood(width: int, height: int, colour: Colour = WALNUT, seed: int = 0) -> Image.Image:
    """A plank whose grain runs from left to right."""
    grain = _noise(width // 90 + 2, height * 2 // 3 + 1, seed).resize(
        (width, height), Image.Resampling.BICUBIC
    )
    return ImageOps.colorize(grain, darker(colour, 0.1), lighter(colour, 0.06))


@kept
def _nap(colour: Colour) -> Image.Image:
    return ImageOps.colorize(_noise(_TILE, _TILE, 0), darker(colour, 0.09), lighter(colour, 0.02))


def _noise(width: int, height: int, seed: int) -> Image.Image:
    return Image.frombytes("L", (width, height), Random(seed).randbytes(width * height))


def _sides(image: Image.Image) -> Image.Image:
    """The left and right pieces of a mitred frame."""
    width, height = image.size
    mask = Image.new("L", image.size)
    draw = ImageDraw.Draw(mask)
    draw.polygon([(0, 0), (RIM, RIM), (RIM, height - RIM), (0, height)], 255)
    draw.polygon(
        [(width, 0), (width - RIM, RIM), (width - RIM, height - RIM), (width, height)], 255
    )
    return mask
