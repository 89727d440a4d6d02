"""Polignac: the trick table, with each player's penalties and the jacks still to avoid."""

from games.cards.polignac.rules import PENALTIES, jacks_left
from games.core import Draft, Scene, Speaker, Text
from games.kit.cards.pack import shorts
from games.kit.tricks.game import TrickState, TrickView
from render.core.canvas import Canvas
from render.core.style import GOLD, SAGE, SMALL
from render.kit.cards import panels
from render.kit.cards.panels import LOW_LEFT, LOW_RIGHT, TOP_LEFT, TOP_RIGHT
from render.kit.cards.parts import fan, panel
from render.kit.cards.trick_table import TrickTable


def paint(scene: Scene[TrickView[TrickState]], say: Speaker, draft: Draft) -> Canvas:
    state = scene.view.state
    table = TrickTable(scene, say, state.deal)
    table.seats([say(Text("polignac.points", points=total)) for total in state.totals])
    table.trick()
    table.hand()
    panels.previous(table)
    limit = say(Text("polignac.limit", target=state.options.number("cible")))
    caption = table.deal_caption(state.options.number("donnes"))
    panels.notes(table, caption, [limit], LOW_RIGHT if table.crowded else (*TOP_RIGHT[:3], 104))
    title, left = say(Text("polignac.jacks_title")), jacks_left(state.deal)
    if table.crowded:
        panels.notes(table, title, [say(shorts(left))], LOW_LEFT)
        return table.canvas
    *room, bottom = panel(table.canvas, TOP_LEFT, title)
    gone = [place for place, jack in enumerate(PENALTIES) if jack not in left]
    box = (room[0], room[1], room[2], bottom - 32)
    centres = fan(table.canvas, table.faces, list(PENALTIES), box, widest=46, dimmed=gone)
    for (x, _), (jack, penalty) in zip(centres, PENALTIES.items(), strict=True):
        words, colour = (f"+{penalty}", GOLD) if jack in left else ("✗", SAGE)
        table.canvas.write(words, (x, bottom - 13), SMALL, colour)
    return table.canvas
