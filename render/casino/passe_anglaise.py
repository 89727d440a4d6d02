"""La passe anglaise: three fates and one spot or, with no bank, each player's throws."""

from typing import Any

from games.casino.passe_anglaise.knockout import DICE, Rounds
from games.core import Draft, Scene, Seat, Speaker, Text
from games.kit.banking.odds import pays
from games.kit.banking.point import POINTS
from render.core.canvas import Canvas
from render.core.style import BODY, GOLD, HEIGHT, IVORY, SAGE, WIDTH
from render.kit.betting import CLOTH_TOP, LEFT, RIGHT, paint_table
from render.kit.betting.band import paint_dice, paint_headline, paint_trail
from render.kit.betting.chips import shows_result
from render.kit.betting.columns import LOWEST, Column, in_columns, row
from render.kit.betting.panels import NAVY, SLATE, WINE
from render.kit.plates import plate
from render.kit.surfaces import table

_PLATE = 250
_FOOT = 22
_FIRST_THROW = [
    Column("", Text(f"passe-anglaise.{key}"), (Text(f"passe-anglaise.{key}.note"),), *look)
    for key, look in {
        "natural": ((7, 11), NAVY, 4),
        "point": (POINTS, SLATE, 6),
        "craps": ((2, 3, 12), WINE, 4),
    }.items()
]


def paint(scene: Scene[Any], say: Speaker, draft: Draft) -> Canvas:
    if isinstance(scene.view, Rounds):
        return _knockout(scene, say)
    state = scene.view.state
    (bet,) = state.tapis.bets.values()
    fates = row(say, _FIRST_THROW, CLOTH_TOP, CLOTH_TOP + 140)
    spot = Column(
        bet.spot, Text("bank.offer", kind=bet.label, pays=pays(state.tapis, bet.spot)), ()
    )
    canvas = paint_table(scene, say, in_columns(say, [spot], fates, bottom=LOWEST))
    if state.last and shows_result(state):
        first = sum(state.last.series[0])
        next(panel for panel in fates if first in panel.totals).light(canvas, first)
    return canvas


def _knockout(scene: Scene[Rounds], say: Speaker) -> Canvas:
    view = scene.view
    step = min(56, (HEIGHT - CLOTH_TOP - _FOOT) // len(view.throwers))
    canvas = Canvas(table(WIDTH, CLOTH_TOP + step * len(view.throwers) + _FOOT))
    caption = Text("passe-anglaise.round", number=view.round, count=len(view.survivors))
    caption = Text("passe-anglaise.over") if scene.outcome else caption
    if view.last is None:
        paint_dice(canvas, (5, 2))
        paint_headline(canvas, say(Text("passe-anglaise.name")), "", say(caption))
    else:
        last = view.throwers[view.last]
        paint_dice(canvas, last.throws[-1])
        verdict = say(DICE.verdict(last.point, last.throws[-1]))
        paint_headline(
            canvas, f"{sum(last.throws[-1])} · {verdict}", say.name(view.last), say(caption)
        )
    for seat, thrower in enumerate(view.throwers):
        top = CLOTH_TOP + seat * step
        middle = top + step / 2 - 2
        plate(canvas, (LEFT, top, LEFT + _PLATE, top + step - 4), scene, say, seat)
        totals = [sum(throw) for throw in thrower.throws]
        paint_trail(canvas, totals, (LEFT + _PLATE + 12, middle), min(44, step - 3), most=7)
        fate = _fate(view, seat)
        colour = {"won": GOLD, "out": SAGE}.get(fate, IVORY)
        canvas.write(say(Text(f"passe-anglaise.{fate}")), (RIGHT, middle), BODY, colour, "rm")
    return canvas


def _fate(view: Rounds, seat: Seat) -> str:
    if seat in view.to_throw:
        return "to_throw"
    thrower = view.throwers[seat]
    return "out" if thrower.fell_in else "won" if thrower.won else "lost"
