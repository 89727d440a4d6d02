"""Whist: the trick table, with each team's points and tricks."""

from games.cards.whist.rules import State, team_tricks
from games.core import Draft, Scene, Speaker, Text
from games.kit.tricks.game import PARTNERS, TrickView
from render.core.canvas import Canvas
from render.kit.cards import panels
from render.kit.cards.panels import BOTTOM_RIGHT
from render.kit.cards.trick_table import TrickTable


def paint(scene: Scene[TrickView[State]], say: Speaker, draft: Draft) -> Canvas:
    state = scene.view.state
    table = TrickTable(scene, say, state.deal)
    table.seats([""] * 4)
    table.trick()
    table.hand()
    panels.previous(table)
    panels.trump(table)
    points = Text("whist.points_title", target=state.options.number("cible"))
    manches = Text("whist.manches_title", a=state.manches[0], b=state.manches[1])
    panels.scores(table, say(manches if any(state.manches) else points), PARTNERS, state.totals)
    panels.scores(
        table, say(Text("whist.tricks_title")), PARTNERS, team_tricks(state.deal), BOTTOM_RIGHT
    )
    return table.canvas
