"""The tablier, turned so that the reader starts bottom left, or ends bottom right."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from PIL import Image

from games.core import Draft, Scene, Seat, Speaker, Text
from games.kit.boards.duel import Sight
from games.kit.boards.tablier.board import (
    BAR,
    FLECHES,
    OFF,
    Play,
    Side,
    after,
    held,
    journeys,
)
from games.kit.boards.tablier.controls import drafted
from games.kit.boards.tablier.game import near_seat
from games.kit.boards.tablier.throw import Throw
from render.core.canvas import Canvas
from render.core.lettering import width
from render.core.sketch import Sketch, plaque
from render.core.store import kept
from render.core.style import (
    BODY,
    FELT,
    GOLD,
    HEIGHT,
    INK,
    MAPLE,
    OAK,
    RED,
    SMALL,
    WALNUT,
    WIDTH,
    Colour,
    Point,
    darker,
    lighter,
    mix,
)
from render.kit.boards.duel import BADGE, CHOICE
from render.kit.boards.marks import ring
from render.kit.boards.men import SIDES, labelled
from render.kit.boards.trails import dot, hop, trail
from render.kit.pieces import blank_die, die, pion
from render.kit.plates import plate
from render.kit.surfaces import table, wood

DAME = 52
MIDDLE = HEIGHT // 2
REACH = 268  # from the middle of the board to the foot of a flèche

_COLUMN = 58
_HALF = 6 * _COLUMN
_BAR = 32
_LENGTH = 204
_PITCH = 49
_SHOWN = 4  # dames drawn on a flèche; a taller stack bears its count
# Middle tones all, so that both the white and the black dames stand out.
_FIELD = mix(MAPLE, OAK, 0.3)
_FLECHE_COLOURS = (lighter(FELT, 0.14), mix(RED, OAK, 0.4))
_CAPTION, _LABEL = darker(WALNUT, 0.35), lighter(MAPLE, 0.15)


class Picture:
    """The board with its dames, and `dice` on the `tray`. `throw` is the one being played, if any.

    Whether the flèches are counted up or `down`, number 1 is on the reader's side.
    """

    def __init__(
        self,
        scene: Scene[Sight[Any]],
        say: Speaker,
        throw: Throw | None,
        draft: Draft,
        *,
        down: bool = False,
        dice: bool = True,
    ) -> None:
        self.canvas, self.near = Canvas(_background(down)), near_seat(scene.view)
        self._down, self.tray = down, (_half_centre(right=not down), MIDDLE)
        self._scene, self._say, self._state = scene, say, scene.view.state
        state, throw = self._state, None if scene.outcome else throw
        made = drafted(throw, draft) if throw and self.near == state.turn else ()
        self.sides: Sequence[Side] = state.sides_after(after(state.sides[state.turn], made))
        plays = [(state.turn, made, lighter(CHOICE, 0.3))]
        if state.last and not (made and state.last[0] == state.turn):
            plays.insert(0, (state.last[0], state.last[1], GOLD))
        for play in plays:
            self._trace(*play)
        for seat in (0, 1):
            self._dames(seat)
        for play in plays:
            self._ring(*play)
        self._dice(throw.numbers if throw else state.dice, made)
        if dice and not (state.dice or scene.outcome):
            for offset in (-37, 37):
                self.canvas.put(blank_die(54), (self.tray[0] + offset, MIDDLE))

    def top_dame(self, seat: Seat, fleche: int) -> Point:
        return self._place(seat, fleche, min(self.sides[seat][fleche], _SHOWN) - 1)

    def caption(self, quarter: int, words: Text, colour: Colour = _CAPTION) -> None:
        """Name a quarter of the board, 0 to 3 in the reader's order of travel."""
        y = MIDDLE + (49 if quarter < 2 else -49)
        at = self._seen((_half_centre(right=quarter in (1, 2)), y))
        name = self._say(words)
        # On a label of its own, since a dotted line may pass under it.
        self.canvas.put(plaque(round(width(name, SMALL)) + 20, 26, _LABEL, radius=13), at)
        self.canvas.write(name, at, SMALL, colour)

    def player(self, seat: Seat, detail: str) -> None:
        top = HEIGHT - 55 if seat == self.near else 17
        box, badge = (22, top, WIDTH - 22, top + 38), pion(SIDES[seat], BADGE)
        plate(self.canvas, box, self._scene, self._say, seat, detail, badge)

    def _place(self, seat: Seat, fleche: int, height: int) -> Point:
        if fleche == BAR:  # on the side where it will enter
            return self._seen((WIDTH / 2, MIDDLE + (54 if seat == self.near else -54)))
        return self._seen(
            place(fleche if seat == self.near else self._state.across(fleche), height)
        )

    def _seen(self, at: Point) -> Point:
        return (WIDTH - at[0], HEIGHT - at[1]) if self._down else at

    def _dames(self, seat: Seat) -> None:
        side, dame = self.sides[seat], pion(SIDES[seat], DAME)
        for fleche in held(side):
            for height in range(min(side[fleche], _SHOWN)):
                self.canvas.put(dame, self._place(seat, fleche, height))
            if side[fleche] > _SHOWN:
                counted = labelled(SIDES[seat], DAME, str(side[fleche]))
                self.canvas.put(counted, self.top_dame(seat, fleche))
        if side[BAR]:
            waiting = labelled(SIDES[seat], DAME, str(side[BAR])) if side[BAR] > 1 else dame
            self.canvas.put(_halo(lighter(RED, 0.15)), self._place(seat, BAR, 0))
            self.canvas.put(waiting, self._place(seat, BAR, 0))
        if side[OFF]:
            x, y = self._borne_off(seat)
            self.canvas.put(pion(SIDES[seat], BADGE), (x, y))
            words = self._say(Text("tablier.borne_off", count=side[OFF]))
            self.canvas.write(words, (x + 20, y), SMALL, INK, "lm", room=128)

    def _trace(self, seat: Seat, play: Play, colour: Colour) -> None:
        """A dotted line from where each dame stood to where it stands."""
        side = self.sides[seat]
        for origin, target in dict.fromkeys(journeys(play)):
            taken = origin != BAR and self.sides[1 - seat][self._state.across(origin)]
            x, y = self._place(seat, origin, min(side[origin] + taken, _SHOWN))
            if side[origin] + taken:
                y += 14 if y > MIDDLE else -14
            top = max(0, min(side[target], _SHOWN) - 1)  # a dame may have hit there and gone on
            end = self._borne_off(seat) if target == OFF else self._place(seat, target, top)
            trail(self.canvas, hop((x, y), end, (WIDTH / 2, MIDDLE)), colour, 13, radius=30)
            self.canvas.put(dot(colour, 24), (x, y))

    def _ring(self, seat: Seat, play: Play, colour: Colour) -> None:
        arrivals = Counter(target for _, target in journeys(play) if target != OFF)
        for fleche, count in arrivals.items():
            shown = min(self.sides[seat][fleche], _SHOWN)
            for height in range(max(0, shown - count), shown):
                self.canvas.put(_halo(colour), self._place(seat, fleche, height))

    def _borne_off(self, seat: Seat) -> Point:
        return _half_centre(right=self._down) - (153 if seat == self.near else -21), MIDDLE

    def _dice(self, numbers: Sequence[int], made: Play) -> None:
        spent = [step.die for step in made]
        for rank, number in enumerate(numbers):
            at = (self.tray[0] + (rank - (len(numbers) - 1) / 2) * 74, MIDDLE)
            if number in spent:
                spent.remove(number)
                self.canvas.put(_spent_die(number), at)
            else:
                self.canvas.put(die(number, 58, 5 if rank % 2 else -4), at)


def place(fleche: int, height: int) -> Point:
    """The centre of a dame, so many dames up from the foot of one of the reader's flèches."""
    column = fleche - 1 if fleche <= 12 else 24 - fleche
    x = _half_centre(right=column >= 6) + (column % 6 - 2.5) * _COLUMN
    out = REACH - DAME / 2 - 2 - height * _PITCH
    return x, MIDDLE + (out if fleche <= 12 else -out)


def _half_centre(*, right: bool) -> float:
    return WIDTH / 2 + (_BAR + _HALF) / 2 * (1 if right else -1)


@kept
def _background(down: bool) -> Image.Image:
    canvas, top = Canvas(table()), MIDDLE - REACH
    canvas.fill((22, 58, WIDTH - 22, HEIGHT - 58), darker(WALNUT, 0.45))
    canvas.put(wood(WIDTH - 48, HEIGHT - 120, WALNUT, seed=1), (24, 60), "lt")
    for right in (False, True):
        left = _half_centre(right=right) - _HALF / 2
        canvas.fill((left - 2, top - 2, left + _HALF + 2, HEIGHT - top + 2), darker(WALNUT, 0.6))
        canvas.put(wood(_HALF, 2 * REACH, _FIELD, seed=2), (left, top), "lt")
    for fleche in FLECHES:
        x, way = place(fleche, 0)[0], 1 if fleche <= 12 else -1
        x = WIDTH - x if down else x
        sprite = _fleche(_FLECHE_COLOURS[fleche % 2])
        sprite = sprite if way > 0 else sprite.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        canvas.put(sprite, (x, MIDDLE + way * (REACH - _LENGTH / 2)))
        canvas.write(str(fleche), (x, MIDDLE + way * (REACH + 17)), BODY)
    return canvas.image


@kept
def _fleche(colour: Colour) -> Image.Image:
    sketch = Sketch(_COLUMN, _LENGTH)
    corners = [(2, _LENGTH), (_COLUMN / 2, 0), (_COLUMN - 2, _LENGTH)]
    sketch.polygon(corners, colour, darker(colour, 0.35), 1)
    return sketch.sprite()


@kept
def _halo(colour: Colour) -> Image.Image:
    canvas = Canvas(ring(DAME + 12, darker(colour, 0.6), 9))
    canvas.put(ring(DAME + 9, colour, 6), (DAME / 2 + 6, DAME / 2 + 6))
    return canvas.image


@kept
def _spent_die(number: int) -> Image.Image:
    sprite = die(number, 44)
    return sprite.point(lambda level: level * 2 // 5)
