"""Piquet voleur: the trick table, with who won each declaration and the deal's count."""

from games.core import Draft, Scene, Speaker, Text
from games.kit.tricks.annonces.scoring import CountingState
from games.kit.tricks.game import PARTNERS, TrickView
from render.core.canvas import Canvas
from render.core.style import GOLD, IVORY, SAGE, SMALL
from render.kit.cards import panels
from render.kit.cards.panels import BOTTOM_RIGHT, TOP_LEFT
from render.kit.cards.parts import panel
from render.kit.cards.trick_table import TrickTable
from render.kit.plates import seat_chip


def paint(scene: Scene[TrickView[CountingState]], say: Speaker, draft: Draft) -> Canvas:
    state = scene.view.state
    table = TrickTable(scene, say, state.deal)
    table.seats()
    table.trick()
    table.hand()
    panels.previous(table)
    _declarations(table.canvas, say, state)
    panels.scores(table, say(state.goal), PARTNERS, state.totals)
    counts = [state.count.of(side) for side in (0, 1)]
    panels.scores(table, say(Text("annonces.this_deal")), PARTNERS, counts, BOTTOM_RIGHT)
    return table.canvas


def _declarations(canvas: Canvas, say: Speaker, state: CountingState) -> None:
    left, top, right, _ = panel(canvas, TOP_LEFT, say(Text("piquet-voleur.declarations")))
    for number, verdict in enumerate(state.count.verdicts):
        y, won = top + 17 + 35 * number, verdict.side is not None
        name = say(verdict.title).capitalize()
        canvas.write(name, (left, y), SMALL, IVORY if won else SAGE, "lm", face="plain", room=114)
        canvas.write(
            str(verdict.points or "–"), (right + 2, y), SMALL + 2, GOLD if won else SAGE, "rm"
        )
        if verdict.side is not None:
            for place, seat in enumerate(PARTNERS[verdict.side]):
                canvas.put(seat_chip(seat, 26), (left + 129 + 25 * place, y))
