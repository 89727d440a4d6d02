"""The whole picture of a banked game."""

from games.core import Scene, Speaker
from games.kit.banking import View
from render.core.canvas import Canvas
from render.core.company import company
from render.core.style import Colour
from render.kit.betting.band import paint_band
from render.kit.betting.chips import lay_chips, shows_result, stakes_by_spot
from render.kit.betting.cloth import BANK, Cloth, background
from render.kit.betting.panels import Panel
from render.kit.betting.players import paint_players, plates_height, shown_seats
from render.kit.betting.wheel import Wheel
from render.kit.portraits import initials


def paint_table(
    scene: Scene[View], say: Speaker, cloth: Cloth, wheel: Wheel | None = None
) -> Canvas:
    state, seats = scene.view.state, shown_seats(scene)
    top = cloth.bottom + 12
    canvas = Canvas(background(cloth, top + plates_height(len(seats)) + 22))
    paint_band(canvas, scene, say, wheel, wheel.pockets if wheel else _sides(cloth))
    if state.last and shows_result(state):
        bets, wins = state.tapis.bets, state.last.wins
        won = [field for field in cloth.fields if field.spot in bets and wins(bets[field.spot])]
        for field in won or (field for field in cloth.fields if field.spot == BANK):
            field.light(canvas, sum(state.last.throws[-1]))
    stakes = stakes_by_spot(state)
    staking = (stake.seat for heap in stakes.values() for stake in heap)
    marks = initials(company().names, frozenset((*seats, *staking)))
    lay_chips(canvas, stakes, cloth.places, marks)
    paint_players(canvas, scene, say, seats, marks, top)
    return canvas


def _sides(cloth: Cloth) -> dict[int, Colour]:
    """The colour of the panel that has each total."""
    panels = (field for field in cloth.fields if isinstance(field, Panel))
    return {total: panel.fill for panel in panels for total in panel.totals}
