"""The table of the three-dice games: the piste (tray), a row a seat, and a card of the hands."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from PIL import Image

from games.core import Scene, Seat, Speaker, Text, Words
from games.kit.dice.faces import Dice
from games.kit.dice.three_dice import Hand
from render.core.canvas import Canvas
from render.core.sketch import plaque, raised, with_shadow
from render.core.store import kept
from render.core.style import (
    BODY,
    DEEP_FELT,
    FELT,
    GOLD,
    INK,
    IVORY,
    OAK,
    PAPER,
    RED,
    SAGE,
    SMALL,
    WALNUT,
    WIDTH,
    Colour,
    Point,
    darker,
    mix,
)
from render.kit.dice.tray import dice_row, thrower
from render.kit.pieces import blank_die, chip, die
from render.kit.plates import plate
from render.kit.surfaces import table

LEFT, RIGHT = 28, WIDTH - 28
PISTE = (418, 100)
ROW_FELT = mix(FELT, DEEP_FELT, 0.5)

_ROWS_TOP = 216
_CARD = 104


class Example(NamedTuple):
    """A cell of the card: some faces, of which 0 is any, over two short lines."""

    faces: tuple[int, ...]
    name: Words
    value: Words


class DiceTable:
    """`examples` fill the card, in `lines` lines, and the one at `lit` is the hand on show.

    With `strip`, a line is left free above the card: `self.strip` is the height of its middle.
    """

    def __init__(
        self,
        scene: Scene[Any],
        say: Speaker,
        players: int,
        examples: Sequence[Example],
        lit: int | None = None,
        lines: int = 1,
        *,
        strip: bool = False,
    ) -> None:
        self.scene, self.say = scene, say
        self._pitch = min(56, 372 // players)
        self.die_size = min(37, self._pitch - 12)
        top = _ROWS_TOP + players * self._pitch + 2
        self.strip = top + 17
        top += 42 * strip
        self.canvas = Canvas(table(WIDTH, top + lines * _CARD + 26))
        self.canvas.put(_piste(), PISTE)
        card = _card(tuple(examples), lit, lines, say.language)
        self.canvas.put(card, (WIDTH / 2, top + lines * _CARD / 2))

    def throw(self, seat: Seat, hand: Hand, caption: Words | None = None) -> None:
        """A hand in the piste, and whose it is. While it may change, its kept dice are framed."""
        if caption is None:
            limit = hand.limit if hand.left else hand.throws
            caption = Text("dice.throw_caption", throw=hand.throws, limit=limit)
        thrower(self.canvas, self.scene, self.say, seat, caption)
        if not hand.dice:
            name = self.say(Text(f"{self.scene.game}.name"))
            self.canvas.write(name, PISTE, 40, mix(FELT, GOLD, 0.6), face="serif", room=300)
        faces = hand.dice[::-1]
        kept = [n for n, f in enumerate(faces) if faces[: n + 1].count(f) <= hand.kept.count(f)]
        dice_row(self.canvas, self.say, faces, PISTE, kept if hand.left else (), size=78)

    def verdict(self, title: Words, detail: Words = "") -> None:
        """To the right of the piste."""
        y = PISTE[1] - 18 * bool(detail)
        self.canvas.write(self.say(title), (692, y), BODY + 4, GOLD, room=158)
        self.canvas.write(self.say(detail), (692, y + 40), BODY, IVORY, room=158)

    def headings(self, titles: Mapping[float, Words]) -> None:
        for x, title in titles.items():
            self.canvas.write(self.say(title), (x, _ROWS_TOP - 17), SMALL, SAGE, face="plain")

    def row(self, seat: Seat, detail: str = "") -> float:
        """Lay out a seat's row with its plate, and return the height of its middle."""
        top, height = _ROWS_TOP + seat * self._pitch, self._pitch - 6
        self.canvas.put(plaque(RIGHT - LEFT, height, ROW_FELT), (LEFT, top), "lt")
        plate(self.canvas, (LEFT, top, 246, top + height), self.scene, self.say, seat, detail)
        return top + height / 2

    def dice(self, dice: Dice, at: Point, *, past: bool = False) -> None:
        small_dice(self.canvas, dice[::-1], at, 29 if past else self.die_size)

    def note(self, words: Words, at: Point, colour: Colour = IVORY, anchor: str = "mm") -> None:
        self.canvas.write(self.say(words), at, SMALL + 2, colour, anchor)

    def tag(self, words: Words, at: Point, *, lit: bool) -> None:
        """A hand's value, on gold if it leads."""
        if lit:
            self.canvas.put(plaque(76, 32, GOLD, radius=8), at)
        self.canvas.write(self.say(words), at, SMALL + 2, INK if lit else IVORY, room=66)

    def jetons(self, count: int, at: Point, room: float, new: int = 0) -> None:
        """From `at` rightwards: the number, then as many jetons, the `new` ones in gold."""
        x, y = at
        self.canvas.write(str(count), (x + 18, y), BODY + 2, IVORY if count else SAGE)
        size = self.die_size - 6
        step = min(size + 3, (room - 44 - size) / max(1, count - 1))
        for number in range(count):
            colour = RED if number < count - new else GOLD
            self.canvas.put(chip(colour, size), (x + 44 + size / 2 + number * step, y))

    def heap(self, count: int) -> None:
        """Jetons spread in the piste."""
        lines = 1 + (count > 7)
        across = -(-count // lines)
        step = min(46, 264 / max(1, across - 1))
        for number in range(count):
            line, place = divmod(number, across)
            in_line = min(across, count - line * across)
            x = PISTE[0] + (place - (in_line - 1) / 2) * step
            self.canvas.put(chip(RED, 44), (x, PISTE[1] + (line - (lines - 1) / 2) * 50))


def small_dice(canvas: Canvas, faces: Sequence[int], at: Point, size: int) -> None:
    """Side by side around a centre. Face 0 is a blank die."""
    for place, face in enumerate(faces):
        x = at[0] + (place - (len(faces) - 1) / 2) * (size + 3)
        canvas.put(die(face, size) if face else blank_die(size), (x, at[1]))


@kept
def _piste() -> Image.Image:
    canvas = Canvas(plaque(360, 154, OAK, WALNUT, radius=44, line=2))
    canvas.put(plaque(342, 136, darker(FELT, 0.22), darker(WALNUT, 0.4), 36, 2), (180, 77))
    return with_shadow(canvas.image)


@kept
def _card(examples: tuple[Example, ...], lit: int | None, lines: int, language: str) -> Image.Image:
    say, across = Speaker(language), -(-len(examples) // lines)
    width = (RIGHT - LEFT) / across
    canvas = Canvas(plaque(RIGHT - LEFT, lines * _CARD, PAPER, radius=6))
    for number, example in enumerate(examples):
        line, place = divmod(number, across)
        x, top = (place + 0.5) * width, line * _CARD
        if place:
            canvas.fill((place * width, top + 8, place * width + 1, top + 96), darker(PAPER, 0.2))
        if number == lit:
            canvas.put(plaque(round(width) - 5, _CARD - 8, GOLD, radius=8), (x, top + _CARD / 2))
        size = min(30, int(width - 24) // 3)
        mat = plaque(len(example.faces) * (size + 3) + 5, size + 8, FELT, radius=8)
        canvas.put(mat, (x, top + 26))
        small_dice(canvas, example.faces, (x, top + 26), size)
        canvas.write(say(example.name), (x, top + 59), SMALL, INK, face="plain", room=width - 8)
        canvas.write(say(example.value), (x, top + 84), SMALL + 2, RED, room=width - 8)
    return raised(canvas.image)
