"""La passe monégasque: the pontes' column, and the bank's."""

from games.core import Draft, Scene, Speaker, Text
from games.kit.banking import View
from render.core.canvas import Canvas
from render.kit.betting import paint_table
from render.kit.betting.columns import LOWEST, bank_column, in_columns, side_column


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    tapis = scene.view.state.tapis
    pair, bank = Text("passe-monegasque.with_a_pair"), bank_column(*range(11, 19))
    columns = [
        side_column(tapis, "manque", pair),
        bank._replace(
            title=Text("bank.passe.label"), notes=(pair, Text("bank.to_the_bank")), share=5
        ),
    ]
    return paint_table(scene, say, in_columns(say, columns, bottom=LOWEST))
