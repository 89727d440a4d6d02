"""Name plates: who sits where, whose turn it is, and who won."""

from typing import Any

from PIL import Image

from games.core import Scene, Seat, Speaker
from render.core.canvas import Canvas
from render.core.company import company
from render.core.lettering import width
from render.core.sketch import Sketch, plaque
from render.core.store import kept
from render.core.style import BODY, DEEP_FELT, GOLD, INK, IVORY, SAGE, Box, Point, seat_colour
from render.kit.pieces import chip
from render.kit.portraits import face, initials, portrait


def plate(
    canvas: Canvas,
    box: Box,
    scene: Scene[Any],
    say: Speaker,
    seat: Seat,
    detail: str = "",
    badge: Image.Image | None = None,
    mark: str = "",
) -> None:
    """One line: a badge, the name, and a short `detail` such as a score on the right.

    It is gold for a seat that is waited for, and for a winner, who also gets a star. The badge
    is the seat's own chip. Where the game has a better one, the player's face comes after it.
    `mark` replaces their initials.
    """
    left, top, right, bottom = box
    height, middle = round(bottom - top), (top + bottom) / 2
    won = scene.outcome is not None and seat in scene.outcome.winners
    lit = won or seat in scene.waiting
    colour = INK if lit else SAGE if seat in scene.absent else IVORY
    size = min(BODY, height - 14)
    canvas.put(plaque(round(right - left), height, GOLD if lit else DEEP_FELT), (left, top), "lt")
    canvas.put(badge or seat_chip(seat, height - 8, mark), (left + height / 2 + 1, middle))
    start, mark = left + height + 3, mark or _initials(seat)
    if badge and (company().avatar(seat) or not mark.isdigit()):
        beside = portrait(company().avatar(seat), mark, height - 10, SAGE)
        canvas.put(beside, (start + height / 2 - 6, middle))
        start += height - 4
    room = right - start - 11
    if detail:
        canvas.write(detail, (right - 12, middle), size, colour, "rm")
        room -= width(detail, size) + 10
    name = say.name(seat)
    if won:
        name = starred(canvas, name, size, room, (left + 3, top + 3))
    canvas.write(name, (start, middle), size, colour, "lm", room=room)


def starred(canvas: Canvas, name: str, size: int, room: float, corner: Point) -> str:
    """A winner's name, after a star. Where that would squeeze it, the star goes on the `corner`."""
    if width(f"★ {name}", size) <= room:
        return f"★ {name}"
    star = _star()
    # A plate may be drawn as a tile of its own, which the star cannot overhang.
    canvas.put(star, (max(corner[0], star.width / 2), max(corner[1], star.height / 2)))
    return name


@kept
def _star() -> Image.Image:
    sketch = Sketch(24, 24)
    sketch.disc((12, 12), 12, INK)
    sketch.write("★", (12, 11), 23, GOLD)
    return sketch.sprite()


def seat_chip(seat: Seat, size: int, mark: str = "") -> Image.Image:
    """A seat's colour, around a face or initials for those who cannot tell colours apart."""
    if avatar := company().avatar(seat):
        return face(avatar, size, seat_colour(seat))
    return chip(seat_colour(seat), size, mark or _initials(seat))


def _initials(seat: Seat) -> str:
    names = company().names
    return initials(names, range(max(seat + 1, len(names))))[seat]
