"""A player's face in a ring, or their initials while there is none."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from cachetools.func import ttl_cache
from PIL import Image

from render.core.avatars import Avatar
from render.core.canvas import Canvas
from render.core.lettering import letters
from render.core.png import dithered
from render.core.sketch import Sketch, cut_out, disc, with_shadow
from render.core.store import kept
from render.core.style import Colour, darker, ink_on


@lru_cache(maxsize=512)
def initials(names: tuple[str, ...], seats: Iterable[int]) -> dict[int, str]:
    """Each seat's initial; if that is taken, two letters; failing that, the seat's number."""
    marks: dict[int, str] = {}
    for seat in sorted(seats):
        free = (mark for mark in _marks(names[seat : seat + 1]) if mark not in marks.values())
        marks[seat] = next(free, str(seat + 1))
    return marks


def _marks(name: Sequence[str]) -> list[str]:
    each = letters("".join(name))
    each = [one for one in each if one[0].isalpha()] or [one for one in each if not one.isascii()]
    return ["".join(each[:count]).capitalize() for count in (1, 2) if each]


def portrait(avatar: Avatar | None, mark: str, size: int, ring: Colour) -> Image.Image:
    return face(avatar, size, ring) if avatar else _monogram(mark, size, ring)


@ttl_cache(maxsize=128, ttl=600)  # not `kept`, where a face would stay for as long as there is room
def face(avatar: Avatar, size: int, ring: Colour) -> Image.Image:
    inner = size - 2 * max(2, min(5, round(size / 11)))
    canvas = Canvas(disc(size, ring))
    photo = cut_out(dithered(avatar.image(inner)), disc(inner, ring).getchannel(3))
    canvas.put(photo, (size / 2, size / 2))
    return with_shadow(canvas.image, max(1, size // 22))


@kept
def _monogram(mark: str, size: int, ring: Colour) -> Image.Image:
    sketch, middle, fill = Sketch(size, size), (size / 2, size / 2), darker(ring, 0.6)
    sketch.disc(middle, size / 2, fill, ring, max(2, size / 20))
    sketch.stamp(mark, middle, size * 0.54, size * 0.66, ink_on(fill))
    return with_shadow(sketch.sprite(), max(1, size // 22))
