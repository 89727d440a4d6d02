"""Chips on the tapis, in their owner's colour and with their face or initial."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from PIL import Image

from games.core import Seat
from games.kit.banking import State
from games.kit.banking.state import added
from render.core.canvas import Canvas
from render.core.lettering import width
from render.core.sketch import inked, plaque
from render.core.style import (
    BODY,
    DEEP_FELT,
    GOLD,
    INK,
    IVORY,
    LARGE,
    RED,
    SMALL,
    Point,
    darker,
    mix,
)
from render.kit.betting.cloth import LEFT, RIGHT, Place
from render.kit.plates import seat_chip

_LETTERS = {76: LARGE, 64: BODY, 52: SMALL, 40: SMALL}  # by the size of a chip, that of its amount
_SIZES = tuple(_LETTERS)


class Stake(NamedTuple):
    seat: Seat
    amount: int
    gain: int | None = None  # once settled

    @property
    def tag(self) -> str:
        return signed(self.gain) if self.gain else str(self.amount)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def shows_result(state: State) -> bool:
    """The last throw's chips stay on the tapis until a new one lands."""
    return state.last is not None and not any(state.slips) and not state.to_throw


def stakes_by_spot(state: State) -> dict[str, list[Stake]]:
    stakes = defaultdict(list)
    if state.last and shows_result(state):
        for seat, paid in enumerate(state.last.paid):
            for spot, amount, gain in paid:
                stakes[spot].append(Stake(seat, amount, gain))
    for seat, account in enumerate(state.accounts):
        for spot, amount in added(account.standing, state.slips[seat]):
            stakes[spot].append(Stake(seat, amount))
    return stakes


def lay_chips(
    canvas: Canvas,
    stakes: Mapping[str, Sequence[Stake]],
    places: Mapping[str, Place],
    marks: Mapping[Seat, str],
) -> None:
    points = [places[spot].at for spot in stakes]
    for spot in sorted(stakes, key=lambda spot: (stakes[spot][0].gain or 0) > 0):
        place = places[spot]
        if place.size:
            _in_tray(canvas, stakes[spot], place.at, place.size, marks)
        else:
            _in_heap(canvas, stakes[spot], place, [at for at in points if at != place.at], marks)


def _in_tray(
    canvas: Canvas,
    stakes: Sequence[Stake],
    at: Point,
    room: tuple[float, float],
    marks: Mapping[Seat, str],
) -> None:
    """As large as they fit with their amounts; failing that, overlapping and without."""
    for size in _SIZES:
        widest = max(_tag_width(stake, size) for stake in stakes)
        across = max(1, min(len(stakes), int(room[0] // (size + widest + 4))))
        rows = ceil(len(stakes) / across)
        margin = -2 if size == _SIZES[-1] else 8
        if rows * size + margin <= room[1] and size + widest <= room[0] - 4:
            tagged, step = True, min(size + widest + 24, room[0] / across)
            break
    else:
        if len(stakes) == 1 and room[1] >= size + 20:  # too long to lie beside its chip
            _put(canvas, stakes[0], (at[0], at[1] - 12), size, marks[stakes[0].seat], side=0)
            _tag(canvas, stakes[0], (at[0], at[1] + size / 2))
            return
        tagged, rows = False, max(1, min(int(room[1] // size), ceil(len(stakes) * size / room[0])))
        step = min(size + 2, (room[0] - size) / max(1, ceil(len(stakes) / rows) - 1))
    across = ceil(len(stakes) / rows)
    for number, stake in enumerate(stakes):
        row, column = divmod(number, across)
        in_row = min(across, len(stakes) - row * across)
        x = at[0] + (column - (in_row - 1) / 2) * step - tagged * _tag_width(stake, size) / 2
        y = at[1] + (row - (rows - 1) / 2) * min(size + 8, room[1] / rows)
        _put(canvas, stake, (x, y), size, marks[stake.seat], side=int(tagged))


def _in_heap(
    canvas: Canvas,
    stakes: Sequence[Stake],
    place: Place,
    others: Sequence[Point],
    marks: Mapping[Seat, str],
) -> None:
    """The chips stay on the point, which is what the bet means; an amount goes where it can."""
    (x, y), size = place.at, _SIZES[-1]
    reach = _tag_width(stakes[0]) + size
    near = [other[0] - x for other in others if abs(other[1] - y) < size - 4]
    sides = [
        side
        for side in place.sides
        if LEFT <= x + side * (reach - size / 2) <= RIGHT
        # Whatever lies on the left may have its own amount on this side.
        and not any(0 <= side * away < reach + 60 * (side < 0) for away in near)
    ]
    told = len(stakes) == 1 and (stakes[0].gain or 0) >= 0
    step = min(20, size / len(stakes))
    for number, stake in enumerate(stakes):
        at = (x + (number - (len(stakes) - 1) / 2) * step, y)
        _put(canvas, stake, at, size, marks[stake.seat], sides[0] if told and sides else 0)
    if told and not place.sides:
        _hang_tag(canvas, stakes[0], place.at, others)


def _hang_tag(canvas: Canvas, stake: Stake, at: Point, others: Sequence[Point]) -> None:
    """Below the chip, unless it would hide another; it keeps to its half of any gap beside it."""
    (x, y), length = at, _tag_width(stake)
    if any(abs(other_x - x) < 40 and 0 < other_y - y < 50 for other_x, other_y in others):
        return
    halfway = [(other_x + x) / 2 for other_x, other_y in others if other_y == y]
    left = max((edge for edge in halfway if edge < x), default=LEFT - 8) + length / 2
    right = min((edge for edge in halfway if edge > x), default=RIGHT + 8) - length / 2
    if left <= right:
        _tag(canvas, stake, (min(max(x, left), right), y + _SIZES[-1] / 2 + 5))


def _put(canvas: Canvas, stake: Stake, at: Point, size: int, mark: str, side: int) -> None:
    """The amount is on the right if `side` is 1, and on the left if -1."""
    if side:
        length = _tag_width(stake, size)
        _tag(canvas, stake, (at[0] + side * (size + length - 2) / 2, at[1]), size, side * 16)
    if (stake.gain or 0) > 0:
        canvas.put(plaque(size + 6, size + 6, GOLD, radius=size // 2 + 3), at)
    canvas.put(_owner_chip(stake.seat, size, mark, lost=(stake.gain or 0) < 0), at)


def _tag(canvas: Canvas, stake: Stake, at: Point, size: int = _SIZES[-1], tucked: int = 0) -> None:
    """`tucked` lengthens it under a chip on its left or, if negative, on its right."""
    gain, length, letters = stake.gain or 0, _tag_width(stake, size), _LETTERS[size]
    fill, ink = (GOLD, INK) if gain > 0 else (darker(RED, 0.2), IVORY) if gain else (IVORY, INK)
    height = letters + (2 if letters == SMALL else 8)
    canvas.put(plaque(length + 2 + abs(tucked), height, fill), (at[0] - tucked / 2, at[1]))
    canvas.write(stake.tag, at, letters, ink)


def _tag_width(stake: Stake, size: int = _SIZES[-1]) -> int:
    return round(width(stake.tag, _LETTERS[size])) + _LETTERS[size] - 12


def _owner_chip(seat: Seat, size: int, mark: str, *, lost: bool) -> Image.Image:
    sprite = seat_chip(seat, size, mark)
    if not lost:
        return sprite
    return Image.blend(sprite, inked(sprite.getchannel(3), mix(DEEP_FELT, INK, 0.3)), 0.45)
