"""Puce: a lane a seat with its last flick, and the odds of the forces that can reach the bowl."""

from collections import Counter
from dataclasses import dataclass

from PIL import Image

from games.core import Draft, Scene, Seat, Speaker, Text
from games.dice.puce.flicks import BOWL, FORCES, IN, START, likeliest, percents, result
from games.dice.puce.state import Flick, State
from render.core.canvas import Canvas
from render.core.lettering import width as text_width
from render.core.sketch import Sketch, around, plaque, raised, with_shadow
from render.core.store import kept
from render.core.style import (
    BODY,
    DEEP_FELT,
    GOLD,
    INK,
    IVORY,
    MAPLE,
    OAK,
    PAPER,
    PENCIL,
    RED,
    SAGE,
    SMALL,
    WALNUT,
    WIDTH,
    Colour,
    Point,
    darker,
    ink_on,
    lighter,
    mix,
    seat_colour,
)
from render.kit.boards.marks import ring, struck
from render.kit.boards.trails import trail
from render.kit.dice.dial import dial
from render.kit.dice.table import LEFT, RIGHT, ROW_FELT
from render.kit.plates import plate
from render.kit.surfaces import table

_TOP, _LANES, _CARD = 26, 468, 200
_NEAREST, _BOWL, _BEYOND = 590, 672, 747  # the x of the closest miss, the bowl and an overshoot
_CRIES = {"inside": GOLD, "short": IVORY, "far": lighter(RED, 0.55)}


@dataclass(frozen=True)
class _Lane:
    top: int
    height: int

    @property
    def tall(self) -> bool:
        """With room for the plate above the track, and not beside it."""
        return self.height > 140

    @property
    def size(self) -> int:
        """Of a jeton."""
        return 58 if self.tall else 46

    @property
    def ground(self) -> float:
        return self.top + self.height - self.size / 2 - (14 if self.tall else 6)

    def x(self, distance: int) -> float:
        if distance <= BOWL:
            return _BOWL if distance >= -BOWL else _BEYOND
        start = LEFT + (44 if self.tall else 250)
        return start + (START - distance) * (_NEAREST - start) / (START - BOWL - 1)


def paint(scene: Scene[State], say: Speaker, draft: Draft) -> Canvas:
    state = scene.view
    players = len(state.distances)
    pitch = min(192, _LANES // players)
    aimed = None if scene.outcome else state.aimed(draft)
    bottom = _TOP + players * pitch
    canvas = Canvas(table(WIDTH, bottom + (_CARD + 26 if aimed else 20)))
    for seat, distances in enumerate(state.distances):
        lane = _Lane(_TOP + seat * pitch, pitch - 6)
        canvas.put(_track(lane.height), (LEFT, lane.top), "lt")
        top = lane.top + (0 if lane.tall else (lane.height - 46) / 2)
        box = (LEFT, top, LEFT + (260 if lane.tall else 214), top + 46)
        # Beside the track there is room for a name alone, and the bowl shows the count too.
        detail = f"{distances.count(IN)}/{len(distances)}" if lane.tall else ""
        plate(canvas, box, scene, say, seat, detail)
        canvas.put(_bowl(seat, distances.count(IN)), (_BOWL, lane.ground - 4))
        if flicks := [flick for flick in state.last if flick.seat == seat]:
            _flight(canvas, say, lane, flicks[-1])
        _jetons(canvas, lane, seat, state.outside(seat), aimed if seat == state.turn else None)
    if aimed:
        canvas.put(_odds_card(aimed, say.language), (WIDTH / 2, bottom + _CARD / 2))
    return canvas


def _flight(canvas: Canvas, say: Speaker, lane: _Lane, flick: Flick) -> None:
    how, colour = result(flick.left), lighter(seat_colour(flick.seat), 0.35)
    start, end = lane.x(flick.start), lane.x(flick.left)
    lift = 0 if how == "short" else lane.size / 3  # to clear the rim
    headroom = lane.ground - lane.top - (58 if lane.tall else 8) - lift / 2
    rise = min((end - start) / 3, headroom)
    arc = [
        (start + (end - start) * on, lane.ground - on * (lift + 4 * rise * (1 - on)))
        for on in (step / 16 for step in range(17))
    ]
    canvas.put(ring(lane.size // 2, colour, 3), arc[0])
    trail(canvas, arc, colour, size=12 if lane.tall else 10)
    if how == "far":
        canvas.put(struck(RED, 44), arc[-1])
    if lane.tall:
        cry = say(Text(f"puce.cry_{how}", force=flick.force))
        canvas.write(cry, (RIGHT - 14, lane.top + 23), BODY, _CRIES[how], "rm")


def _jetons(canvas: Canvas, lane: _Lane, seat: Seat, outside: list[int], aimed: int | None) -> None:
    """Those at one distance make a pile. Close neighbours are eased apart, so that all are read."""
    piles = sorted(Counter(outside).items())
    gap, places = lane.size + 2, list[float]()
    for number, (distance, _) in enumerate(piles):
        leftmost = lane.x(START) + (len(piles) - 1 - number) * gap
        places.append(min([max(lane.x(distance), leftmost), *(x - gap for x in places[-1:])]))
    for (distance, count), x in zip(piles, places, strict=True):
        at = (x, lane.ground)
        canvas.put(_wink(seat_colour(seat), lane.size, str(distance)), at)
        if distance == aimed:
            canvas.put(ring(lane.size + 12, GOLD, 5), at)
        if count > 1:
            corner = (x + lane.size / 4, lane.ground - lane.size / 2 - 2)
            canvas.put(plaque(42, 26, IVORY, radius=13), corner)
            canvas.write(f"×{count}", corner, SMALL, INK)


@kept
def _wink(colour: Colour, size: int, label: str = "") -> Image.Image:
    sketch, middle = Sketch(size, size), (size / 2, size / 2)
    sketch.disc(middle, size / 2, colour, darker(colour, 0.5), 1.5)
    sketch.arc(around(middle, size / 2 - 3), 190, 290, lighter(colour, 0.55), 2)
    sketch.write(label, middle, size // 2, ink_on(colour))
    return with_shadow(sketch.sprite(), 2)


@kept
def _track(height: int) -> Image.Image:
    """A strip of felt, ruled at every step from the bowl."""
    lane, canvas = _Lane(0, height), Canvas(plaque(RIGHT - LEFT, height, ROW_FELT))
    faint = mix(ROW_FELT, SAGE, 0.4)
    start, end = lane.x(START) - LEFT, _BOWL - LEFT
    canvas.fill((start, lane.ground - 1, end, lane.ground + 1), faint)
    for distance in range(BOWL + 1, START + 1):
        x, reach = lane.x(distance) - LEFT, 5 if distance % 5 else 13
        canvas.fill((x - 1, lane.ground - reach, x + 1, lane.ground + reach), faint)
    return canvas.image


@kept
def _bowl(seat: Seat, inside: int) -> Image.Image:
    """Seen from a little above, with so many of the seat's jetons in it."""
    sketch, colour = Sketch(104, 64), seat_colour(seat)
    sketch.oval((26, 52, 78, 64), darker(WALNUT, 0.3))
    sketch.wedge((1, -22, 103, 60), 0, 180, OAK)
    sketch.arc((10, -14, 94, 53), 105, 150, lighter(OAK, 0.4), 3)
    sketch.oval((0, 0, 104, 40), MAPLE, WALNUT, 2)
    sketch.oval((7, 5, 97, 35), darker(WALNUT, 0.25))
    for number in range(inside):
        line, place = divmod(number, 3)
        x = 52 + (place - (min(3, inside - 3 * line) - 1) / 2) * 25
        y = 20 if inside <= 3 else 15 + 10 * line
        sketch.oval((x - 14, y - 8, x + 14, y + 8), colour, lighter(colour, 0.6), 1.5)
    return with_shadow(sketch.sprite(), 2)


@kept
def _odds_card(distance: int, language: str) -> Image.Image:
    say, width = Speaker(language), RIGHT - LEFT
    canvas = Canvas(plaque(width, _CARD, PAPER, radius=8))
    title = say(Text("puce.card_title", distance=distance))
    canvas.write(title, (14, 22), BODY, DEEP_FELT, "lm", room=width - 320)
    key = (say(Text("puce.card_short")), say(Text("puce.card_far")))
    _misses(canvas, *key, (width - 154, 22), gap=18)
    forces = [force for force in FORCES if percents(distance, force).inside]
    pitch = min(176, (width - 8) // len(forces))
    for place, force in enumerate(forces):
        x, odds = width / 2 + (place - (len(forces) - 1) / 2) * pitch, percents(distance, force)
        if force == likeliest(distance):
            canvas.put(plaque(pitch - 2, _CARD - 46, GOLD, radius=10), (x, 42), "mt")
        name = Text("puce.card_force" if pitch > 130 else "puce.card_force.short", force=force)
        canvas.write(say(name), (x, 57), SMALL + 2, INK)
        inside = say(Text("dice.percent", chance=odds.inside))
        canvas.put(dial(odds.inside, 98, inside, odds.far), (x, 120))
        short, far = (
            "" if not n else say(Text("dice.percent", chance=n)) if pitch > 170 else str(n)
            for n in (odds.short, odds.far)
        )
        _misses(canvas, short, far, (x, 182))
    return raised(canvas.image)


def _misses(canvas: Canvas, short: str, far: str, at: Point, gap: int = 9) -> None:
    """Side by side around a centre: falling short in grey, then going too far in red."""
    far = far and f"✗{far}"
    reach = (text_width(short, SMALL) + text_width(far, SMALL) + gap * bool(short and far)) / 2
    canvas.write(short, (at[0] - reach, at[1]), SMALL, darker(PENCIL, 0.25), "lm")
    canvas.write(far, (at[0] + reach, at[1]), SMALL, RED, "rm")
