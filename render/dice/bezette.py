"""Bézette: the last throw, the pot, and the jetons that each player still has."""

from games.core import Draft, Scene, Speaker, Text
from games.dice.bezette.rules import BEZETTE, State
from games.kit.dice.three_dice import Hand
from render.core.canvas import Canvas
from render.core.style import GOLD, SAGE
from render.kit.dice.table import DiceTable, Example

_EXAMPLES = [
    Example((1,), Text("bezette.each_ace"), Text("bezette.legend_ace")),
    Example((6,), Text("bezette.each_six"), Text("bezette.legend_six")),
    Example((6, 5, 4), Text("bezette.cry"), Text("bezette.legend_bezette")),
]


def paint(scene: Scene[State], say: Speaker, draft: Draft) -> Canvas:
    state = scene.view
    latest = state.last[state.previous]
    table = DiceTable(scene, say, len(state.held), _EXAMPLES, 2 if latest.dice == BEZETTE else None)
    if latest.dice:
        table.throw(state.previous, Hand(latest.dice, limit=0), Text("dice.threw"))
    else:
        table.throw(state.turn, Hand(), "")
    table.verdict(Text("bezette.pot"), Text("dice.jetons", count=state.pot))
    table.headings(
        {300: Text("bezette.held"), 672: Text("bezette.last_throw") if state.turns else ""}
    )
    for seat, (held, throw) in enumerate(zip(state.held, state.last, strict=True)):
        y = table.row(seat)
        received = latest.given if seat == state.turn else 0
        table.jetons(held, (254, y), 310, new=received)
        if throw.dice:
            table.dice(throw.dice, (646, y))
            shed = throw.to_pot + throw.given
            table.note(f"−{shed}" if shed else "0", (742, y), GOLD if shed else SAGE)
    return table.canvas
