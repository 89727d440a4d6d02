"""Sept familles: a player's own rack of cards, or the table as everyone sees it."""

from games.cards.sept_familles.state import View
from games.core import Draft, Scene, Speaker
from render.cards.sept_familles.rack import paint_rack
from render.cards.sept_familles.table import paint_table
from render.core.canvas import Canvas


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    if scene.view.hand and not scene.outcome:
        return paint_rack(scene, say, draft)
    return paint_table(scene, say)
