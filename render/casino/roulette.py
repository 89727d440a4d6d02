"""Roulette: the wheel, and the tapis laid sideways with the zero on the left."""

from functools import cache
from statistics import fmean

from games.casino.roulette.layout import NUMBERS, RED, bets
from games.core import Draft, Scene, Speaker, Text
from games.kit.banking import View
from render.core import style
from render.core.canvas import Canvas
from render.core.style import Box
from render.kit.betting import CLOTH_TOP, LEFT, RIGHT, Cloth, Field, Place, cloth, paint_table
from render.kit.betting.players import shown_seats
from render.kit.betting.wheel import GREEN, Wheel

_ORDER = (
    *(0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10),
    *(5, 24, 16, 33, 1, 20, 14, 31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26),
)
_WHEEL = Wheel({n: style.RED if n in RED else style.INK if n else GREEN for n in _ORDER})

_ACROSS, _DOWN = 54, 72
_GRID_LEFT, _GRID_RIGHT = LEFT + 48, RIGHT - 48
_DOZENS_TOP = CLOTH_TOP + 3 * _DOWN
_CHANCES_TOP = _DOZENS_TOP + 44
_CHANCES = {
    "manque": None,
    "pair": None,
    "rouge": style.RED,
    "noir": style.INK,
    "impair": None,
    "passe": None,
}


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    # What a few players' plates leave free goes to the chances simples, where most chips land.
    chances_height = 112 if len(shown_seats(scene)) <= 6 else 72
    return paint_table(scene, say, _cloth(say.language, chances_height), _WHEEL)


@cache
def _cloth(language: str, chances_height: int) -> Cloth:
    say = Speaker(language)
    fields = [Field(str(n), _cell(n), str(n), fill=_WHEEL.pockets[n]) for n in NUMBERS]
    between = {}
    for n in (1, 2, 3):
        _, top, _, bottom = _cell(n)
        box: Box = (_GRID_RIGHT, top, RIGHT, bottom)
        fields.append(Field(f"colonne{n}", box, f"C{n}", size=24))
        left, dozen = _cell(12 * n - 11)[0], f"{12 * n - 11}-{12 * n}"
        box = (left, _DOZENS_TOP, left + 4 * _ACROSS, _CHANCES_TOP)
        fields.append(Field(dozen, box, dozen.replace("-", "–"), size=24))
        if n > 1:
            between[f"colonnes{n - 1}-{n}"] = Place((RIGHT - 24, bottom))
            between[f"{12 * n - 23}-{12 * n}"] = Place((left, _DOZENS_TOP + 22), sides=(-1,))
    across = (RIGHT - LEFT) // len(_CHANCES)
    for place, (spot, fill) in enumerate(_CHANCES.items()):
        left = LEFT + place * across
        box = (left, _CHANCES_TOP, left + across, _CHANCES_TOP + chances_height)
        fields.append(Field(spot, box, say(Text(f"bank.{spot}.label")), fill=fill, size=24))
    own = {field.spot for field in fields} | between.keys()
    for spot, bet in bets(partage=False).items():
        if spot not in own:
            between[spot] = _astride([n for n in NUMBERS if bet.rate(0, (n,)) != -1])
    return cloth(fields, between)


def _cell(number: int) -> Box:
    if not number:
        return LEFT, CLOTH_TOP, _GRID_LEFT, _DOZENS_TOP
    row, column = divmod(number - 1, 3)
    left, top = _GRID_LEFT + row * _ACROSS, CLOTH_TOP + (2 - column) * _DOWN
    return left, top, left + _ACROSS, top + _DOWN


def _astride(numbers: list[int]) -> Place:
    """On the line or the corner that the numbers share; whole rows are played from the edge."""
    cells = [_cell(number) for number in numbers if number]
    x = _GRID_LEFT if 0 in numbers else fmean(side for cell in cells for side in cell[::2])
    y = CLOTH_TOP if len(cells) % 3 == 0 else fmean(side for cell in cells for side in cell[1::2])
    return Place((x, y), sides=()) if (y - CLOTH_TOP) % _DOWN else Place((x, y))
