"""The first three places of a ranking, on their steps."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from render.core.avatars import Avatar
from render.core.canvas import Canvas
from render.core.company import drawing
from render.core.lettering import legible, width
from render.core.sketch import Sketch, plaque, with_shadow
from render.core.store import kept
from render.core.style import (
    BLUE,
    BODY,
    GOLD,
    INK,
    IVORY,
    LARGE,
    MAPLE,
    OAK,
    RED,
    SAGE,
    WALNUT,
    WIDTH,
    Colour,
    darker,
    lighter,
)
from render.kit.portraits import initials, portrait
from render.kit.surfaces import table, wood

HEIGHT, BASE, STEP, LINE = 600, 48, 240, 36
MOST_NAMES = 5  # on one step
METALS: dict[int, Colour] = {1: GOLD, 2: (208, 214, 222), 3: (214, 142, 84)}
_FACE = 104
_RISES = {1: 220, 2: 164, 3: 116}


class Laureate(NamedTuple):
    """`stand_in` replaces a name of which nothing shows."""

    place: int
    name: str
    stand_in: str
    value: str
    avatar: Avatar | None = None


def podium(title: str, subtitle: str, laureates: Sequence[Laureate]) -> bytes:
    """Equals share a step. One that nobody has reached stays empty."""
    steps = {place: [each for each in laureates if each.place == place] for place in _RISES}
    tallest = max(
        _RISES[place] + LINE * (min(len(steps[place]), MOST_NAMES) - 1) for place in steps
    )
    height = HEIGHT + max(0, tallest - _RISES[1])
    floor = height - BASE
    with drawing([each.name for each in laureates]):
        canvas = Canvas(table(WIDTH, height))
        canvas.write(title, (WIDTH / 2, 62), 44, GOLD, face="serif", room=WIDTH - 80)
        canvas.write(subtitle, (WIDTH / 2, 112), BODY, SAGE, room=WIDTH - 80)
        for place, side in zip(steps, (0, -1, 1), strict=True):
            middle, top = WIDTH / 2 + side * (STEP + 4), floor - _RISES[place]
            canvas.put(wood(STEP, _RISES[place], OAK, seed=place), (middle, floor), "mb")
            canvas.put(wood(STEP, 12, MAPLE), (middle, top), "mt")
            if steps[place]:
                _stand(canvas, middle, top, steps[place])
            else:
                at = (middle, (top + 12 + floor) / 2)
                canvas.write(str(place), at, 44, darker(OAK, 0.35), face="serif")
        base = with_shadow(wood(3 * STEP + 24, 18, WALNUT).convert("RGBa"))
        canvas.put(base, (WIDTH / 2, floor + 9))
    return canvas.png()


def _stand(canvas: Canvas, middle: float, top: int, equals: Sequence[Laureate]) -> None:
    """One alone has their face beside the medal, and equals have theirs beside their names."""
    place = equals[0].place
    canvas.put(plaque(STEP - 36, 60, IVORY, darker(OAK, 0.35)), (middle, top + 62))
    canvas.write(equals[0].value, (middle, top + 62), LARGE + 2, INK, room=STEP - 52)
    if len(equals) > MOST_NAMES:
        canvas.write("…", (middle, top - 28), 32)
        equals, top = equals[: MOST_NAMES - 1], top - LINE
    names = tuple(legible(each.name) or each.stand_in for each in equals)
    marks = initials(names, range(len(names)))
    if len(equals) == 1:
        canvas.write(names[0], (middle, top - 28), 32, room=STEP - 6)
        face = portrait(equals[0].avatar, marks[0], _FACE, METALS[place])
        canvas.put(face, (middle - 46, top - LINE - 18 - _FACE / 2))
        canvas.put(medal(place), (middle + 56, top - LINE - 10), "mb")
        return
    room = STEP - LINE - 10
    left = middle - (LINE + 4 + min(room, max(width(name, 32) for name in names))) / 2
    for number in reversed(range(len(equals))):
        face = portrait(equals[number].avatar, marks[number], LINE - 2, METALS[place])
        canvas.put(face, (left + LINE / 2, top - 28))
        canvas.write(names[number], (left + LINE + 4, top - 28), 32, anchor="lm", room=room)
        top -= LINE
    canvas.put(medal(place), (middle, top - 10), "mb")


@kept
def medal(place: int) -> Image.Image:
    sketch, metal, centre = Sketch(100, 128), METALS[place], (50, 84)
    sketch.polygon([(12, 0), (40, 0), (64, 52), (38, 56)], BLUE)
    sketch.polygon([(88, 0), (60, 0), (36, 52), (62, 56)], RED)
    sketch.disc(centre, 43, darker(metal, 0.3))
    sketch.disc(centre, 40, lighter(metal, 0.25))
    sketch.disc(centre, 33, metal, darker(metal, 0.2), 2)
    sketch.write(str(place), centre, 44, darker(metal, 0.68), "serif")
    return with_shadow(sketch.sprite())
