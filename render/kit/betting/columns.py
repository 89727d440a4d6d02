"""The tapis of a dice game: a few panels side by side."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from games.core import Speaker, Text, Words
from games.kit.banking import Tapis
from games.kit.banking.odds import pays
from render.core.style import Colour
from render.kit.betting.cloth import BANK, CLOTH_TOP, LEFT, RIGHT, Cloth, Field, cloth
from render.kit.betting.panels import MOSS, NAVY, SLATE, WINE, Panel

GAP = 8
LOWEST = 528  # with twelve plates under it, the picture is at its full height
_BOTTOM = 490


class Column(NamedTuple):
    spot: str
    title: Words
    notes: tuple[Words, ...]
    totals: tuple[int, ...] = ()
    fill: Colour = MOSS
    share: int = 5  # of the width
    dice: tuple[int, ...] = ()


def bet_column(tapis: Tapis, spot: str, title: Words, *notes: Words) -> Column:
    return Column(spot, title, (*notes, Text("bank.pays", pays=pays(tapis, spot))))


def side_column(tapis: Tapis, spot: str, *notes: Words) -> Column:
    """Manque or passe, with the totals that it covers."""
    column = bet_column(tapis, spot, Text(f"bank.{spot}.label"), *notes)
    fill = NAVY if spot == "manque" else WINE
    return column._replace(totals=winning_totals(tapis, spot), fill=fill)


def bank_column(*totals: int) -> Column:
    notes = (Text("bank.panel.note"),)
    return Column(BANK, Text("bank.panel"), notes, totals, SLATE, share=3)


def winning_totals(tapis: Tapis, spot: str, point: int = 0) -> tuple[int, ...]:
    rate = tapis.bets[spot].rate
    return tuple(sorted({sum(throw) for throw in tapis.throws if (rate(point, throw) or 0) > 0}))


def row(say: Speaker, columns: Sequence[Column], top: float, bottom: float) -> list[Panel]:
    panels, shares = [], 0
    unit = (RIGHT - LEFT + GAP) / sum(column.share for column in columns)
    for spot, title, notes, totals, fill, share, dice in columns:
        left, right = round(LEFT + unit * shares), round(LEFT + unit * (shares + share)) - GAP
        box, lines = (left, top, right, bottom), tuple(map(say, notes))
        panels.append(Panel(spot, box, say(title), lines, fill, totals=totals, dice=dice))
        shares += share
    return panels


def in_columns(
    say: Speaker, columns: Sequence[Column], above: Sequence[Field] = (), bottom: int = _BOTTOM
) -> Cloth:
    top = max((field.box[3] + GAP for field in above), default=CLOTH_TOP)
    return _printed((*above, *row(say, columns, top, bottom)))


@lru_cache(maxsize=32)
def _printed(fields: tuple[Field, ...]) -> Cloth:
    return cloth(fields)
