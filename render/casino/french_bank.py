"""French bank: three aces between the two columns."""

from games.core import Draft, Scene, Speaker
from games.kit.banking import View
from render.core.canvas import Canvas
from render.kit.betting import paint_table
from render.kit.betting.columns import bank_column, bet_column, in_columns, side_column


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    tapis = scene.view.state.tapis
    aces = bank_column()
    if "as" in tapis.bets:
        aces = bet_column(tapis, "as", tapis.bets["as"].label)
    aces = aces._replace(dice=(1, 1, 1), share=4)
    columns = [side_column(tapis, "manque"), aces, side_column(tapis, "passe")]
    return paint_table(scene, say, in_columns(say, columns))
