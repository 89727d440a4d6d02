"""La boule: the bowl, and nine numbers between the chances simples."""

from functools import cache

from games.casino.boule.rules import CHANCES, NUMBERS
from games.core import Draft, Scene, Speaker, Text
from games.kit.banking import View
from render.core.canvas import Canvas
from render.core.style import INK, RED
from render.kit.betting import CLOTH_TOP, LEFT, RIGHT, Cloth, Field, cloth, paint_table
from render.kit.betting.wheel import GREEN, Wheel

_COLOURS = {"rouge": RED, "noir": INK}
_BOWL = Wheel(
    dict.fromkeys(NUMBERS, GREEN)
    | {number: colour for spot, colour in _COLOURS.items() for number in CHANCES[spot]}
)
_COVERS = {**CHANCES, "manque": NUMBERS[:4], "passe": NUMBERS[5:]}
_SIDE, _CELL, _HEIGHT = 174, 132, 330


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    rows = 3 if "manque" in scene.view.state.tapis.bets else 2
    return paint_table(scene, say, _cloth(say.language, rows), _BOWL)


@cache
def _cloth(language: str, rows: int) -> Cloth:
    say, fields = Speaker(language), []
    for number in NUMBERS:
        row, column = divmod(number - 1, 3)
        left, top = LEFT + _SIDE + column * _CELL, CLOTH_TOP + row * _HEIGHT // 3
        box = (left, top, left + _CELL, top + _HEIGHT // 3)
        fields.append(Field(str(number), box, str(number), fill=_BOWL.pockets[number], size=36))
    sides = {LEFT: ("rouge", "impair", "manque"), RIGHT - _SIDE: ("noir", "pair", "passe")}
    for left, spots in sides.items():
        for row, spot in enumerate(spots[:rows]):
            top = CLOTH_TOP + row * _HEIGHT // rows
            box = (left, top, left + _SIDE, top + _HEIGHT // rows)
            title, numbers = say(Text(f"bank.{spot}.label")), " · ".join(map(str, _COVERS[spot]))
            fields.append(Field(spot, box, title, (numbers,), _COLOURS.get(spot)))
    return cloth(fields)
