"""Le jeu du sept: the bank's 7 between the two columns."""

from games.core import Draft, Scene, Speaker
from games.kit.banking import View
from render.core.canvas import Canvas
from render.kit.betting import paint_table
from render.kit.betting.columns import bank_column, in_columns, side_column


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    tapis = scene.view.state.tapis
    columns = [side_column(tapis, "manque"), bank_column(7), side_column(tapis, "passe")]
    return paint_table(scene, say, in_columns(say, columns))
