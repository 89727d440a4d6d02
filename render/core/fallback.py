"""The fonts that stand in where the house fonts lack a letter, or cannot join it to the next.

HarfBuzz shapes and draws them. Pillow would need a system library that most hosts do not have.
A font's file is mapped when a name first needs it, and only the pages that are used are read.
"""

import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import regex
import uharfbuzz as hb
from PIL import Image

from render.core.store import ASSETS


class StandIn(NamedTuple):
    path: str
    letters: str  # those that it is tried for
    zoom: float = 1  # to look as large as the house fonts
    thickening: float = 0  # in ems, for a font that has no bold


_FONTS = (
    StandIn("noto/NotoSansArabic-Bold.ttf", r"\p{scx=Arabic}", 1.15),
    StandIn("noto/NotoSansDevanagari-Bold.ttf", r"\p{scx=Devanagari}", 1.1),
    StandIn("noto/NotoSansBengali-Bold.ttf", r"\p{Bengali}", 1.1),
    StandIn("noto/NotoSansTamil-Bold.ttf", r"\p{Tamil}"),
    StandIn("noto/NotoSansThai-Bold.ttf", r"\p{Thai}", 1.15),
    # These two mostly serve as fancy Latin letters, which spelling them out would hide.
    StandIn("noto/NotoSansCherokee-Bold.ttf", r"\p{Cherokee}"),
    StandIn("noto/NotoSansYi-Regular.ttf", r"\p{Yi}", thickening=0.02),
    StandIn("noto/NotoEmoji-Bold.ttf", r"\p{Extended_Pictographic}|\p{RI}|[#*0-9]\ufe0f", 0.98),
    StandIn("fonts/DejaVuSans-Bold.ttf", r"."),
    StandIn("fonts/DejaVuSans.ttf", r".", thickening=0.02),
    StandIn("wenquanyi/wqy-microhei.ttc", r".", 1.04, 0.014),
)
_TRIED = {font: regex.compile(font.letters) for font in _FONTS}
_JOINING = regex.compile(r"[\u200c\u200d\ufe0f\U000e0020-\U000e007f]")  # shape, but do not show
_BLANK = regex.compile(r"[\p{C}\p{M}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]")
_LONGEST = 10  # characters in a letter: a kiss with two skin tones
_UNITS = 64  # to the pixel


class Run(NamedTuple):
    """A stretch of text in one font and one direction."""

    font: StandIn
    text: str

    def width(self, size: int) -> float:
        _, shaped = self._shaped(size)
        return float(sum(place.x_advance for place in shaped.glyph_positions)) / _UNITS

    def mask(self, size: int) -> tuple[Image.Image, int, int]:
        """With its offset from the left end of the baseline."""
        font, shaped = self._shaped(size)
        raster, x = hb.RasterDraw(), 0
        raster.scale_factor = (_UNITS, _UNITS)
        for glyph, place in zip(shaped.glyph_infos, shaped.glyph_positions, strict=True):
            raster.transform = (1, 0, 0, 1, x + place.x_offset, place.y_offset)
            raster.draw_glyph(font, glyph.codepoint)
            x += place.x_advance
        drawn = raster.render()
        box = drawn.extents
        mask = Image.frombytes(
            "L", (box.width, box.height), drawn.buffer, "raw", "L", box.stride, -1
        )
        return mask, box.x_origin, -box.y_origin - box.height

    def _shaped(self, size: int) -> tuple[hb.Font, hb.Buffer]:
        font, shaped = hb.Font(_face(self.font.path)), hb.Buffer()
        font.scale = (round(size * self.font.zoom * _UNITS),) * 2
        font.synthetic_bold = (self.font.thickening, self.font.thickening, False)
        shaped.add_str(self.text)
        shaped.guess_segment_properties()
        hb.shape(font, shaped)
        return font, shaped


def graphemes(text: str) -> list[str]:
    return regex.findall(r"\X", text)


def drawable(letter: str) -> str:
    """The letter, less the marks that its font lacks or that only pile up; or nothing."""
    base = letter[0]
    if _BLANK.match(base):
        return " " if base == " " else ""
    if (font := font_for(letter)) is None:
        return ""
    if font.letters == ".":  # no script here needs a mark that composing has left over
        return base
    kept = "".join(each for each in letter if _JOINING.match(each) or _has(font, each))
    return regex.sub(r"(\p{M})\1+", r"\1", kept)[:_LONGEST]


def font_for(letter: str) -> StandIn | None:
    tried = (font for font, letters in _TRIED.items() if letters.match(letter))
    return next((font for font in tried if _has(font, letter[0])), None)


def directions(letters: Sequence[str]) -> list[bool]:
    """Which are read leftwards: such letters, what lies between two, and the dots that cut one."""
    kinds = (unicodedata.bidirectional(letter[0]) for letter in letters)
    marks = "".join(
        "R" if kind in ("R", "AL") else "L" if kind in ("L", "EN", "AN") else letter[0]
        for kind, letter in zip(kinds, letters, strict=True)
    )
    marks = regex.sub(r"(?<=R)(?:[^RL]+(?=R)|…)", lambda found: "R" * len(found[0]), marks)
    return [mark == "R" for mark in marks]


def _has(font: StandIn, character: str) -> bool:
    return bool(hb.Font(_face(font.path)).get_nominal_glyph(ord(character)))


@cache
def _face(path: str) -> hb.Face:
    return hb.Face(hb.Blob.from_file_path(str(ASSETS / path)))
