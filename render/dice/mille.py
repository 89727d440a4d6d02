"""Mille: the coup being thrown, and everyone's way to the target."""

from games.core import Draft, Scene, Seat, Speaker, Text
from games.dice.mille.state import POINTS, State, kind, points
from games.kit.dice.three_dice import Hand
from render.core.canvas import Canvas
from render.core.sketch import plaque
from render.core.style import DEEP_FELT, GOLD, IVORY, SAGE, lighter, seat_colour
from render.kit.dice.table import DiceTable, Example

_KINDS = {
    "sixes": (6, 6, 6),
    "fives": (5, 5, 5),
    "alike": (3, 3, 3),
    "two_sixes": (6, 6, 0),
    "high_run": (6, 5, 4),
    "run": (4, 3, 2),
    "six": (6, 0, 0),
}
_EXAMPLES = [
    Example(faces, Text(f"mille.card_{name}"), str(POINTS[name])) for name, faces in _KINDS.items()
]
_BAR, _LENGTH = 332, 226


def paint(scene: Scene[State], say: Speaker, draft: Draft) -> Canvas:
    state = scene.view
    seat, hand = _on_show(state)
    name = kind(hand.dice) if hand.dice else None
    lit = list(_KINDS).index(name) if name in _KINDS else None
    table = DiceTable(scene, say, len(state.scores), _EXAMPLES, lit)
    table.throw(seat, hand, None if hand.left else Text("dice.threw") if hand.dice else "")
    if name:
        worth = points(hand.dice)
        table.verdict(Text(f"mille.kind_{name}"), Text("dice.points", count=worth) if worth else "")
    goal = Text("mille.goal", target=state.target)
    table.headings({410: goal, 672: Text("mille.last_coup") if any(state.chains) else ""})
    for other, chain in enumerate(state.chains):
        y = table.row(other)
        _progress(table, state, other, y)
        if chain:
            table.dice(chain[-1], (640, y))
            worth = points(chain[-1])
            table.note(f"+{worth}" if worth else "0", (739, y), GOLD if worth else SAGE)
    return table.canvas


def _on_show(state: State) -> tuple[Seat, Hand]:
    """The hand being made, or else the last one scored."""
    if state.hand.dice or not any(state.chains):
        return state.turn, state.hand
    seat = state.turn if state.in_a_run else (state.turn - 1) % len(state.scores)
    return seat, Hand(state.chains[seat][-1], limit=0)


def _progress(table: DiceTable, state: State, seat: Seat, y: float) -> None:
    """A bar to the target, whose pale end is the seat's latest turn."""
    score = state.scores[seat]
    table.note(str(score), (_BAR - 10, y), IVORY, "rm")
    table.canvas.put(plaque(_LENGTH + 6, 26, DEEP_FELT, radius=8), (_BAR - 3, y), "lm")
    own = seat_colour(seat)
    for reached, colour in ((score, lighter(own, 0.6)), (score - state.gain(seat), own)):
        length = min(1, reached / state.target) * _LENGTH
        table.canvas.fill((_BAR, y - 9, _BAR + length, y + 9), colour)
