"""Cut the figures and suit signs out of the "Ancient French" pack, into `render/assets/cards`.

The pack's own indices are too small for a phone and French only, so the bot lays the cards out
itself. The sept familles are our own drawing: their portraits go to `render/assets/families`.
Needs Debian's `gnome-cards-data` and `librsvg2-bin`: `python tools/card_art.py`.
"""

import gzip
import subprocess
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image

from games.cards.sept_familles.pack import FAMILIES
from render.cards.sept_familles.faces import portraits
from render.kit.cards.faces import HAND_FIGURE

SOURCE = Path("/usr/share/aisleriot/cards/ancient_french.svgz")
TARGET = Path(__file__).parents[1] / "render" / "assets" / "cards"
SVG = "{http://www.w3.org/2000/svg}"
HREF = "{http://www.w3.org/1999/xlink}href"
NOT_THE_JESTER = ("use45312", "g173928", "use30129")  # the blank card and its two captions
LARGE = 280  # pixels high. A figure also comes at the size that it has in a hand, the usual one
SIGNS = {
    "spade": "symbol_spade",
    "heart": "heart_symbol",
    "diamond": "diamond_symbol",
    "club": "club_symbol",
}


def subjects(pack: ElementTree.Element) -> Iterator[tuple[str, list[str], tuple[int, ...]]]:
    """Each picture's name, the ids of its parts, and its heights in pixels."""
    groups = {group.get("id"): group for group in pack}
    for suit, sign in SIGNS.items():
        yield suit, [sign], (128,)
        for court in ("jack", "queen", "king"):
            parts = [
                part.attrib["id"]
                for part in groups[f"{suit}_{court}"]
                if part.tag == f"{SVG}g" or part.get(HREF, "").endswith("_image")
            ]
            yield f"{suit}_{court}", parts, (HAND_FIGURE, LARGE)
    joker = [part.attrib["id"] for part in groups["joker_red"]]
    yield "joker", [part for part in joker if part not in NOT_THE_JESTER], (HAND_FIGURE, LARGE)


def cut_out(pack: ElementTree.Element, parts: list[str]) -> Image.Image:
    sheet = ElementTree.Element(pack.tag, pack.attrib)
    ElementTree.SubElement(sheet, f"{SVG}defs").extend(pack)
    for part in parts:
        ElementTree.SubElement(sheet, f"{SVG}use", {HREF: f"#{part}"})
    drawn = subprocess.run(
        ["rsvg-convert"], input=ElementTree.tostring(sheet), capture_output=True, check=True
    )
    image = Image.open(BytesIO(drawn.stdout))
    return image.crop(image.getbbox())


def main() -> None:
    for number, family in enumerate(FAMILIES):
        file = TARGET.with_name("families") / f"{family}.png"
        portraits(number).convert("RGBA").save(file, optimize=True)
    pack = ElementTree.fromstring(gzip.decompress(SOURCE.read_bytes()))
    for name, parts, heights in subjects(pack):
        image = cut_out(pack, parts)
        for height in heights:
            size = (round(image.width * height / image.height), height)
            file = TARGET / (f"{name}_small.png" if height == HAND_FIGURE else f"{name}.png")
            image.resize(size, Image.Resampling.LANCZOS).quantize(128).save(file, optimize=True)


if __name__ == "__main__":
    main()
