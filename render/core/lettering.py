"""Type: the fonts, and words drawn once to be pasted many times."""

import unicodedata
from functools import lru_cache
from importlib.resources import files
from typing import Literal, TypeAlias

from PIL import Image, ImageDraw, ImageFont

Face: TypeAlias = Literal["plain", "bold", "serif"]

_FILES = {"plain": "DejaVuSans.ttf", "bold": "DejaVuSans-Bold.ttf", "serif": "DejaVuSerif-Bold.ttf"}


@lru_cache(maxsize=12)  # each open size holds about half a megabyte
def font(size: int, face: Face = "bold") -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(files("render") / "assets" / "fonts" / _FILES[face]), size)


@lru_cache(maxsize=2048)
def lettering(
    text: str, size: int, face: Face, anchor: str, room: int | None
) -> tuple[Image.Image, int, int]:
    """The text as a mask, with its offset from the anchor."""
    if room is not None:
        text, size = fitted(text, size, face, room)
    left, top, right, bottom = map(int, font(size, face).getbbox(text, anchor=anchor))
    mask = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font(size, face), anchor)
    return mask, left, top


def fitted(text: str, size: int, face: Face, room: int) -> tuple[str, int]:
    """The text and size that fit the room: it shrinks a little, then is cut."""
    smallest = size * 4 // 5
    while size > smallest and width(text, size, face) > room:
        size -= 1
    while len(text) > 2 and width(text, size, face) > room:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
    return text, size


@lru_cache(maxsize=2048)
def width(text: str, size: int, face: Face = "bold") -> float:
    return font(size, face).getlength(text)


def legible(name: str) -> str:
    """A player's text without what the font would draw as empty boxes. It may come out empty."""
    kept = "".join(filter(_drawable, unicodedata.normalize("NFKC", name)))
    return " ".join(kept.split()) if any(map(str.isalnum, kept)) else ""


@lru_cache(maxsize=4096)
def _drawable(character: str) -> bool:
    if character == " ":
        return True
    # Marks left over after composition would pile up over the line above.
    if unicodedata.category(character)[0] in "CMZ":
        return False
    return all(_glyph(character, face) != _glyph("\U0010ffff", face) for face in _NAME_FACES)


_NAME_FACES: tuple[Face, ...] = ("plain", "bold")


def _glyph(character: str, face: Face) -> bytes:
    return bytes(font(16, face).getmask(character))
