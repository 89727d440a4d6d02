"""The scores, the last catch with what fell beside it, and a card for each choice."""

from PIL import Image

from games.core import Draft, Scene, Speaker, Text
from games.dice.osselets import odds, wording
from games.dice.osselets.state import ALL, State, Toss
from render.core.canvas import Canvas
from render.core.lettering import Face
from render.core.sketch import plaque, raised
from render.core.store import kept
from render.core.style import (
    BODY,
    DEEP_FELT,
    GOLD,
    HEIGHT,
    INK,
    IVORY,
    PAPER,
    RED,
    RIM,
    SAGE,
    SMALL,
    WIDTH,
    Point,
    lighter,
    seat_colour,
)
from render.dice.osselets.sprites import hand, osselet
from render.kit.dice.dial import dial
from render.kit.dice.table import LEFT, RIGHT, ROW_FELT
from render.kit.plates import plate
from render.kit.surfaces import table

_ON_HAND = ((222, 134), (306, 98), (140, 106), (300, 168), (148, 168))
_TILTS = (-8, 14, -16, 10, 20)
_CATCH, _STRIP, _CARD = 232, 68, 256  # heights
_PANEL = 436  # its left edge


def paint(scene: Scene[State], say: Speaker, draft: Draft) -> Canvas:
    state, playing = scene.view, scene.outcome is None and not scene.view.over
    players = len(state.scores)
    lines = -(-players // 3)
    step = 38 if playing and lines > 2 else 48  # the odds leave a third line little room
    top = 24 + lines * step
    strip = top + _CATCH
    canvas = Canvas(table(WIDTH, min(HEIGHT, strip + (_STRIP + _CARD + 34 if playing else 22))))
    across = -(-players // lines)
    pitch = (RIGHT - LEFT + 6) // across
    for seat, score in enumerate(state.scores):
        left, y = LEFT + seat % across * pitch, 24 + seat // across * step
        plate(
            canvas, (left, y, left + pitch - 6, y + step - step // 13), scene, say, seat, str(score)
        )
    _catch(canvas, state, say, top)
    if playing:
        canvas.put(plaque(RIGHT - LEFT, _STRIP, DEEP_FELT), (LEFT, strip), "lt")
        (_in_hand if state.simple else _lying)(canvas, state, say, strip + _STRIP / 2)
        moves = odds.moves(state)
        width = 240 if state.simple else 177
        for place, move in enumerate(moves):
            x = WIDTH / 2 + (place - (len(moves) - 1) / 2) * (width + 12)
            _card(canvas, state, say, move, (x, strip + _STRIP + 8), width)
    return canvas


def _catch(canvas: Canvas, state: State, say: Speaker, top: int) -> None:
    """What the last toss left on the hand, each osselet with its points, and what it did not."""
    toss, middle = state.last, (_PANEL + RIGHT) / 2
    sleeve = seat_colour(toss.seat if toss else state.turn)
    canvas.put(hand(sleeve, palm=state.palm or not state.simple), (RIM - 10, top - 6), "lt")
    on_hand = [(x, top + 4 + y) for x, y in _ON_HAND]
    canvas.put(plaque(RIGHT - _PANEL, _CATCH - 12, ROW_FELT), (_PANEL, top + 4), "lt")
    title = say(Text("osselets.round", round=state.round, rounds=state.rounds))
    canvas.write(title, (middle, top + 24), SMALL, SAGE)
    if toss is None:
        name = say(Text("osselets.name"))
        canvas.write(name, (middle, top + 118), 44, GOLD, face="serif", room=RIGHT - _PANEL - 24)
        for place in range(ALL.size if state.simple else 1):
            canvas.put(osselet(80, _TILTS[place], pere=not place), on_hand[place])
        return
    canvas.write(say.name(toss.seat), (_PANEL + 18, top + 64), BODY + 2, IVORY, "lm", room=170)
    what, won = wording.verdict(state, toss)
    canvas.write(say(what), (_PANEL + 18, top + 96), BODY, SAGE, "lm", room=160)
    colour = GOLD if won else lighter(RED, 0.55)
    canvas.write(f"+{won}" if won else "0", (RIGHT - 16, top + 80), 60, colour, "rm", room=130)
    turned = state.variant == "retournette" and toss.points > 0
    caught, aside = _fates(toss, simple=state.simple, turned=turned)
    for place, pere in enumerate(caught):
        canvas.put(osselet(80, _TILTS[place], "", pere=pere), on_hand[place])
        if points := (2 * state.simple if pere else 1):
            canvas.write(f"+{points}", on_hand[place], BODY, IVORY if pere else INK)
    canvas.put(plaque(RIGHT - _PANEL - 12, 96, DEEP_FELT), (middle, top + 170))
    caption = say(Text("osselets.turned" if turned else "osselets.fallen", count=len(aside)))
    canvas.write(caption, (middle, top + (140 if aside else 170)), SMALL, SAGE)
    for place, pere in enumerate(aside):
        at = (middle + (place - (len(aside) - 1) / 2) * 63, top + 184)
        face = state.goal if turned else "dos"
        canvas.put(osselet(62, 0 if turned else -2 * _TILTS[place], face, pere=pere), at)


def _fates(toss: Toss, *, simple: bool, turned: bool) -> tuple[list[bool], list[bool]]:
    """The osselets on the hand and those on the felt, each as whether it is the père."""
    if turned:
        return [True], [False] * toss.tossed.others
    caught = [True] * toss.caught.pere + [False] * toss.caught.others
    dropped = [True] * (toss.tossed.pere - toss.caught.pere)
    return caught, dropped + [False] * (toss.tossed.others - toss.caught.others) * simple


def _in_hand(canvas: Canvas, state: State, say: Speaker, y: float) -> None:
    held = state.held
    canvas.write(say(wording.toss_number(state)), (LEFT + 14, y), BODY, IVORY, "lm", room=170)
    for place in range(held.size):
        x = 392 + (place - (held.size - 1) / 2) * 68
        canvas.put(osselet(62, _TILTS[place], pere=held.pere and not place), (x, y))
    gain = say(Text("osselets.gain", gain=state.gain))
    canvas.write(gain, (RIGHT - 14, y), BODY, GOLD if state.gain else SAGE, "rm", room=190)


def _lying(canvas: Canvas, state: State, say: Speaker, y: float) -> None:
    """Each osselet of the table, over the first card that takes it in."""
    named = state.variant == "retournette"
    for place, lying in enumerate(state.lying):
        x = WIDTH / 2 + (place - 1.5) * 189
        canvas.put(osselet(72, _TILTS[place], lying.face), (x - 50, y))
        cost = say(Text("dice.percent", chance=lying.cost))
        canvas.write(f"−{cost}", (x + 34, y + 15 * named), SMALL + 2, GOLD)
        if named:
            face = say(Text(f"osselets.face_{lying.face}"))
            canvas.write(face, (x + 34, y - 16), SMALL, IVORY, face="plain")


def _card(canvas: Canvas, state: State, say: Speaker, move: str, at: Point, width: int) -> None:
    """`at` is the middle of its top edge."""
    figures, (x, top) = odds.figures(state, move), at
    if state.simple:
        title = wording.gesture(move)
        lines = [
            Text(f"osselets.card_{move if state.held.size > 1 else 'lone'}", rest=figures[-1]),
            wording.mean(state, move),
            Text("osselets.card_risk", risk=odds.drop_all(state, move)),
        ]
    else:
        title = Text("osselets.osselets", count=int(move))
        lines = [Text("dice.points", count=int(move)), wording.mean(state, move)]
    canvas.put(_blank_card(width), (x, top + _CARD / 2))
    canvas.write(say(title), (x, top + 24), BODY + 4, RED, face="serif", room=width - 12)
    chance = say(Text("dice.percent", chance=figures[0]))
    size = 118 if state.simple else 138
    canvas.put(dial(figures[0], size, chance), (x, top + 47), "mt")
    for number, line in enumerate(lines):
        middle = (x, top + _CARD - 19 - 27 * (len(lines) - 1 - number))
        face: Face = "plain" if number else "bold"
        canvas.write(say(line), middle, SMALL, INK, face=face, room=width - 10)


@kept
def _blank_card(width: int) -> Image.Image:
    return raised(plaque(width, _CARD, PAPER, radius=8))
