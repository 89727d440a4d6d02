"""The players under the tapis: their jetons, and what the last throw did to them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil

from games.core import Scene, Seat, Speaker
from games.kit.banking import View
from games.kit.banking.state import total
from games.kit.banking.table import V
from render.core.canvas import Canvas
from render.core.lettering import width
from render.core.sketch import plaque
from render.core.style import GOLD, INK, IVORY, RED, SMALL, Box
from render.kit.betting.chips import shows_result, signed
from render.kit.betting.cloth import LEFT, RIGHT
from render.kit.plates import plate

_GAP = 4


def shown_seats(scene: Scene[V]) -> list[Seat]:
    """Those at the table and, while there is room, whoever the last throw saw out."""
    state, places = scene.view.state, scene.view.state.tapis.places
    if scene.outcome:
        return sorted(range(len(state.accounts)), key=scene.outcome.ranks.__getitem__)[:places]
    paid = state.last.paid if state.last and shows_result(state) else ()
    gone = [seat for seat, bets in enumerate(paid) if bets and seat not in state.seated]
    return sorted([*state.seated, *gone][:places])


def plates_height(players: int) -> int:
    columns, step = _grid(players)
    return ceil(players / columns) * step - _GAP


def plate_boxes(players: int, top: int) -> list[Box]:
    columns, step = _grid(players)
    across = (RIGHT - LEFT + 2 * _GAP) / columns
    corners = ((LEFT + n % columns * across, top + n // columns * step) for n in range(players))
    return [(x, y, x + across - 2 * _GAP, y + step - _GAP) for x, y in corners]


def paint_players(
    canvas: Canvas,
    scene: Scene[View],
    say: Speaker,
    seats: Sequence[Seat],
    marks: Mapping[Seat, str],
    top: int,
) -> None:
    state = scene.view.state
    if state.point:  # those whose bets only ride are not lit
        busy = {state.thrower, *(s for s in state.seated if state.is_keen(s) or state.slips[s])}
        scene = replace(scene, waiting=tuple(seat for seat in scene.waiting if seat in busy))
    for seat, box in zip(seats, plate_boxes(len(seats), top), strict=True):
        paint_player(canvas, scene, say, seat, box, marks[seat])


def paint_player(
    canvas: Canvas, scene: Scene[V], say: Speaker, seat: Seat, box: Box, mark: str = ""
) -> None:
    state, (left, upper, right, lower) = scene.view.state, box
    height, middle = round(lower - upper), (upper + lower) / 2
    gain = state.last.gain(seat) if state.last and shows_result(state) else 0
    detail = str(state.unstaked(seat) - total(state.slips[seat]))
    if scene.outcome:
        gain, detail = 0, signed(scene.outcome.scores[seat])
    elif not state.accounts[seat].seated:
        detail = "–"
    if gain:
        length = round(width(signed(gain), SMALL)) + 12
        fill, ink = (IVORY, INK) if gain > 0 else (RED, IVORY)
        canvas.put(plaque(length, height, fill), (right, upper), "rt")
        canvas.write(signed(gain), (right - length / 2, middle), SMALL, ink)
        right -= length + 2
    box = (left, upper, right, lower)
    plate(canvas, box, scene, say, seat, detail, mark=mark)
    if seat == state.banker and not scene.outcome:
        canvas.put(plaque(round(right - left), height, None, GOLD), (left, upper), "lt")


def _grid(players: int) -> tuple[int, int]:
    """So many columns, and the step from row to row."""
    return (min(2, players), 52) if players <= 4 else (2 if players <= 8 else 3, 40)
