"""Dada: the horses on the cross, their last moves traced, and the choices lettered."""

from PIL import Image

from games.core import Draft, Scene, Seat, Speaker
from games.race.dada.state import LETTERS, State
from games.race.dada.track import CENTRE, FOOT, Stride, Track
from render.core.canvas import Canvas
from render.core.sketch import Sketch, plaque, with_shadow
from render.core.store import kept
from render.core.style import BODY, GOLD, INK, IVORY, Colour, Point, darker, lighter
from render.kit.boards.marks import ring
from render.kit.boards.trails import arrowhead, hop, trail
from render.kit.pieces import blank_die, die
from render.kit.plates import plate
from render.race.dada.board import CELL, MIDDLE, PAINTS, board, ecurie, horse, spot, stall


def paint(scene: Scene[State], say: Speaker, draft: Draft) -> Canvas:
    state, track = scene.view, scene.view.track
    seats = range(len(track.horses))
    canvas = Canvas(board(tuple(map(track.colour, seats)), len(track.horses[0])))
    for seat, stride in state.trails:
        _trace(canvas, track, seat, stride)
    for seat in seats:
        _ecurie(canvas, scene, say, seat)
        _horses(canvas, track, seat)
    for seat, stride in state.trails:
        if stride.target == CENTRE:
            canvas.put(horse(track.colour(seat), CELL + 8), MIDDLE)
    if not scene.outcome:
        for letter, stride in zip(LETTERS, state.strides.values(), strict=False):
            _choice(canvas, track, state.turn, stride, letter)
    return canvas


def _ecurie(canvas: Canvas, scene: Scene[State], say: Speaker, seat: Seat) -> None:
    state = scene.view
    colour = state.track.colour(seat)
    left, top, right, _ = ecurie(colour)
    plate(
        canvas, (left + 10, top + 10, right - 10, top + 56), scene, say, seat, "", horse(colour, 34)
    )
    at = (right - 68, top + 118)
    if seat in scene.waiting:
        canvas.put(plaque(104, 104, darker(PAINTS[colour], 0.5), GOLD, 20, 4), at)
        canvas.put(die(state.die, 78) if state.die else blank_die(72), at)
    elif state.last_dice[seat]:
        canvas.put(die(state.last_dice[seat], 50, 9), at)


def _horses(canvas: Canvas, track: Track, seat: Seat) -> None:
    colour, horses = track.colour(seat), track.horses[seat]
    for number, progress in enumerate(reversed(horses)):
        if progress == 0:
            canvas.put(horse(colour, 52), stall(colour, number, len(horses)))
        elif progress < CENTRE:
            canvas.put(horse(colour, CELL + 6), spot(colour, progress))
        else:
            # The centre is too small for a crowd: arrivals are shown back in their stalls.
            x, y = stall(colour, number, len(horses))
            canvas.put(plaque(56, 60, GOLD, darker(GOLD, 0.5), 10, 2), (x, y))
            canvas.write("★", (x, y - 1), 48, darker(GOLD, 0.6))


def _trace(canvas: Canvas, track: Track, seat: Seat, stride: Stride) -> None:
    """A ring on each square that the horse went by, and an arrow from each to the next."""
    colour = track.colour(seat)
    paint = PAINTS[colour]
    if stride.victim is not None:
        victim = track.colour(stride.victim)
        home = stall(victim, 0, len(track.horses[seat]))
        trail(
            canvas, hop(spot(colour, stride.target), home, MIDDLE), lighter(PAINTS[victim], 0.5), 10
        )
    for progress in range(max(1, stride.origin), min(stride.target, FOOT) + 1):
        canvas.put(ring(CELL, darker(paint, 0.1), 5), spot(colour, progress))
    for progress in range(max(1, stride.origin), stride.target):
        (x, y), (next_x, next_y) = spot(colour, progress), spot(colour, progress + 1)
        heading = 0 if next_x > x else 180 if next_x < x else 90 if next_y > y else 270
        arrow = arrowhead(paint if progress < FOOT else IVORY, 20, heading)
        canvas.put(arrow, ((x + next_x) / 2, (y + next_y) / 2))


def _choice(canvas: Canvas, track: Track, seat: Seat, stride: Stride, letter: str) -> None:
    colour, horses = track.colour(seat), track.horses[seat]
    start = _beside(spot(colour, stride.origin))
    if stride.origin == 0:
        x, y = stall(colour, horses.count(0) - 1, len(horses))
        start = x + 20, y - 26
    end = spot(colour, stride.target)
    canvas.put(ring(CELL + 12, INK, 7), end)
    canvas.put(ring(CELL + 9, GOLD, 4), end)
    canvas.put(_tag(letter, GOLD), start)
    if not stride.origin or stride.target - stride.origin > 1:
        canvas.put(_tag(letter, IVORY), _beside(end))


def _beside(at: Point) -> Point:
    """Off the track, towards the écurie that it runs along."""
    across, down = at[0] - MIDDLE[0], at[1] - MIDDLE[1]
    if abs(across) > abs(down):
        return at[0], at[1] + (33 if down > 0 else -33)
    return at[0] + (33 if across > 0 else -33), at[1]


@kept
def _tag(letter: str, colour: Colour) -> Image.Image:
    sketch = Sketch(34, 34)
    sketch.disc((17, 17), 17, colour, INK, 2)
    sketch.write(letter, (17, 17), BODY - 2, INK)
    return with_shadow(sketch.sprite(), 2)
