"""La passe dix: two columns."""

from games.core import Draft, Scene, Speaker
from games.kit.banking import View
from render.core.canvas import Canvas
from render.kit.betting import paint_table
from render.kit.betting.columns import in_columns, side_column


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    tapis = scene.view.state.tapis
    columns = [side_column(tapis, spot) for spot in tapis.bets]
    return paint_table(scene, say, in_columns(say, columns))
