"""Craps: the row of points with the postillon on one, above premier jet and the two bandes."""

from PIL import Image

from games.casino.craps.rules import BANDE_A, BANDE_B, PREMIER_JET
from games.core import Draft, Scene, Speaker, Text
from games.kit.banking import State, Tapis, View
from games.kit.banking.point import POINTS
from render.core.canvas import Canvas
from render.core.sketch import plaque, with_shadow
from render.core.store import kept
from render.core.style import BODY, GOLD, INK, IVORY, SAGE, Colour
from render.kit.betting import CLOTH_TOP, LEFT, RIGHT, paint_table
from render.kit.betting.chips import shows_result
from render.kit.betting.columns import LOWEST, Column, bet_column, in_columns, winning_totals
from render.kit.betting.panels import NAVY, SLATE, WINE, Panel
from render.kit.betting.players import shown_seats

_TRACK = Panel("", (LEFT, CLOTH_TOP, RIGHT, CLOTH_TOP + 56), "", fill=SLATE)
_MIDDLE = CLOTH_TOP + 28
_POINTS_LEFT = LEFT + 144


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    state, tapis = scene.view.state, scene.view.state.tapis
    columns = [_bande(tapis, BANDE_A, NAVY), _premier_jet(state), _bande(tapis, BANDE_B, WINE)]
    # What a few players' plates leave free goes to the trays.
    bottom = LOWEST + 40 * (len(shown_seats(scene)) <= 6)
    canvas = paint_table(scene, say, in_columns(say, columns, [_TRACK], bottom))
    canvas.write(say(Text("craps.point")), (LEFT + 24, _MIDDLE), anchor="lm")
    for place, point in enumerate(POINTS):
        at = (_POINTS_LEFT + (place + 0.5) * (RIGHT - _POINTS_LEFT) / len(POINTS), _MIDDLE)
        if point == state.point:
            canvas.put(_postillon(), at)
        canvas.write(str(point), at, BODY + 4, INK if point == state.point else SAGE)
    return canvas


def _premier_jet(state: State) -> Column:
    """It shows what wins it, for as long as its chips lie there: the point, or else 7 or 11."""
    point = state.point or (state.last.points[-1] if state.last and shows_result(state) else 0)
    note = Text("craps.premier_jet.on_point" if point else "craps.premier_jet.note")
    column = bet_column(state.tapis, PREMIER_JET, Text("craps.premier_jet.label"), note)
    return column._replace(totals=winning_totals(state.tapis, PREMIER_JET, point))


def _bande(tapis: Tapis, spot: str, fill: Colour) -> Column:
    title = Text("craps.bande.title", letter=spot[-1].upper())
    when = Text("craps.bande.note" if tapis.pauses else "craps.bande.second")
    column = bet_column(tapis, spot, title, when)
    if spot == BANDE_A and tapis.options["bande_a"] == "champ":
        column = column._replace(notes=(when, Text("craps.double")))
    return column._replace(totals=winning_totals(tapis, spot, POINTS[0]), fill=fill)


@kept
def _postillon() -> Image.Image:
    return with_shadow(plaque(64, 64, IVORY, GOLD, radius=32, line=5))
