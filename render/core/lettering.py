"""Type: the fonts, and words drawn once to be pasted many times."""

import unicodedata
from functools import lru_cache
from itertools import groupby
from typing import TYPE_CHECKING, Literal, TypeAlias

from anyascii import anyascii
from PIL import Image, ImageChops, ImageFont

from render.core.store import ASSETS

if TYPE_CHECKING:
    from render.core.fallback import Run

Face: TypeAlias = Literal["plain", "bold", "serif"]

_FILES = {"plain": "DejaVuSans.ttf", "bold": "DejaVuSans-Bold.ttf", "serif": "DejaVuSerif-Bold.ttf"}
_NARROWEST = 0.72  # of a letter's width


@lru_cache(maxsize=16)  # each open size holds about 300 KB
def font(size: int, face: Face = "bold") -> ImageFont.FreeTypeFont:
    # The basic layout is the quicker, and the only one that every host has.
    path = str(ASSETS / "fonts" / _FILES[face])
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1024)
def lettering(
    text: str, size: int, face: Face, anchor: str, room: int | None
) -> tuple[Image.Image, int, int]:
    """The text as a mask, with its offset from the anchor. It is fitted to the room, uncut."""
    if room is None:
        return typeset(text, size, face, anchor)
    smallest = _smallest(size)
    while size > smallest and width(text, size, face) > room:
        size -= 1
    mask, left, top = typeset(text, size, face, anchor)
    if (length := width(text, size, face)) > max(1, room):
        share = max(room / length, 0.9 * _NARROWEST)
        narrow = (max(1, round(mask.width * share)), mask.height)
        return mask.resize(narrow, Image.Resampling.LANCZOS), round(left * share), top
    return mask, left, top


def typeset(text: str, size: int, face: Face, anchor: str) -> tuple[Image.Image, int, int]:
    """As `lettering`, with no limit and no cache."""
    if not _is_plain(text, face):
        return _typeset_runs(text, size, face, anchor)
    # `ImageDraw` would need the box first, and finding that takes as long as drawing.
    pixels, (left, top) = font(size, face).getmask2(text, "L", anchor=anchor)
    mask = Image.new("L", (max(1, pixels.size[0]), max(1, pixels.size[1])))
    mask.im.paste(pixels, (0, 0, *pixels.size))
    return mask, left, top


@lru_cache(maxsize=2048)
def width(text: str, size: int, face: Face = "bold") -> float:
    if _is_plain(text, face):
        return font(size, face).getlength(text)
    return sum(_run_width(run, size, face) for run in _runs(text, face))


def least_width(text: str, size: int, face: Face) -> float:
    """The least room that `lettering` can fit the text to."""
    return width(text, _smallest(size), face) * _NARROWEST


def letters(text: str) -> list[str]:
    """As a reader counts them: a letter with its marks is one, and so is a compound emoji."""
    if _is_plain(text, "bold"):
        return list(text)
    from render.core.fallback import graphemes

    return graphemes(text)


@lru_cache(maxsize=2048)
def legible(name: str) -> str:
    """A player's text as it can be drawn. It is empty if nothing in it shows.

    Fancy letters become ordinary ones, and those that no font has are spelt in ASCII.
    """
    each = letters(" ".join(unicodedata.normalize("NFKC", name).split()))
    # Ornaments that no font has are spelt only if they are all there is.
    for spelt in (str.isalnum, bool):
        kept = (_drawable(one) or (anyascii(one) if spelt(one[0]) else "") for one in each)
        if text := " ".join("".join(kept).split()):
            return text
    return ""


def _drawable(letter: str) -> str:
    """The letter, less any marks that cannot go with it; or nothing."""
    base = letter[0]
    if "\U0001f130" <= base <= "\U0001f189":  # the alphabets in squares and discs
        return anyascii(base)
    if _is_plain(letter, "bold"):
        return letter
    from render.core.fallback import drawable

    return drawable(letter)


def _smallest(size: int) -> int:
    return size * 4 // 5


def _is_plain(text: str, face: Face) -> bool:
    return (text.isascii() and text.isprintable()) or all(_has(face, each) for each in text)


@lru_cache(maxsize=4096)
def _has(face: Face, character: str) -> bool:
    """Whether Pillow can set it in that face, with no joining or reordering."""
    kind = unicodedata.category(character)
    if character < "\u0180" or kind == "Zs":
        return kind[0] != "C"
    if kind[0] in "CMZ" or character == "\N{BRAILLE PATTERN BLANK}":
        return False
    if unicodedata.bidirectional(character) in ("R", "AL", "AN"):
        return False
    return character < "\U0001f000" and _glyph(character, face) != _glyph("\U0010ffff", face)


def _glyph(character: str, face: Face) -> bytes:
    return bytes(font(22, face).getmask(character))


def _runs(text: str, face: Face) -> list["str | Run"]:
    """From left to right: stretches in the face itself, and in the fonts that stand in for it."""
    # Here, so that only a process that meets such a name loads the shaper.
    from render.core.fallback import Run, directions, font_for, graphemes

    each = graphemes(text)
    fonts = (None if _is_plain(letter, face) else font_for(letter) for letter in each)
    runs: list[str | Run] = []
    marked = zip(directions(each), fonts, each, strict=True)
    for leftwards, stretch in groupby(marked, key=lambda item: item[0]):
        made: list[str | Run] = []
        for stand_in, group in groupby(stretch, key=lambda item: item[1]):
            words = "".join(letter for _, _, letter in group)
            if stand_in:
                made.append(Run(stand_in, words))
            elif words := "".join(each for each in words if _has(face, each)):
                made.append(words[::-1] if leftwards else words)
        runs += made[::-1] if leftwards else made
    return runs


def _run_width(run: "str | Run", size: int, face: Face) -> float:
    return width(run, size, face) if isinstance(run, str) else run.width(size)


def _typeset_runs(text: str, size: int, face: Face, anchor: str) -> tuple[Image.Image, int, int]:
    """Whatever piles up above or below the line is clipped."""
    length, margin, baseline = width(text, size, face), size // 4, round(size * 1.15)
    line = Image.new("L", (round(length) + 2 * margin + 1, baseline + size // 2 + 1))
    x: float = margin
    for run in _runs(text, face):
        mask, left, top = typeset(run, size, face, "ls") if isinstance(run, str) else run.mask(size)
        left, top = round(x) + left, baseline + top
        under = line.crop((left, top, left + mask.width, top + mask.height))
        line.paste(ImageChops.lighter(under, mask), (left, top))
        x += _run_width(run, size, face)
    tops = [font(size, face).getbbox("Ég", anchor=each)[1] for each in (f"l{anchor[1]}", "ls")]
    left = -margin - round(length * "lmr".index(anchor[0]) / 2)
    return line, left, round(tops[0] - tops[1]) - baseline
