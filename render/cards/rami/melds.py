"""The melds on the table, numbered, in rows of the largest cards that fit."""

from collections.abc import Sequence

from games.cards.rami.melds import Meld
from render.core.canvas import Canvas
from render.core.sketch import plaque
from render.core.style import INK, IVORY, SMALL, Box
from render.kit.cards.faces import Faces, card_height, index_width
from render.kit.cards.parts import panel, put_card

_WIDTHS = (140, 112, 100, 88, 76, 60, 52, 46, 40, 36, 32)
_NUMBER, _GAP, _LEADING = 40, 18, 5


def lay_out_melds(
    canvas: Canvas, faces: Faces, melds: Sequence[Meld], earlier: Sequence[Meld], box: Box
) -> None:
    """Cards that were not yet in the `earlier` melds have a gold edge."""
    left, top, right, bottom = panel(canvas, box)
    for width in _WIDTHS:
        rows = _rows(melds, width, right - left)
        if len(rows) * (card_height(width) + _LEADING) - _LEADING <= bottom - top:
            break
    pitch = (bottom - top + _LEADING) / len(rows)
    for line, row in enumerate(rows):
        y = top + pitch * (line + 0.5) - _LEADING / 2
        x = (left + right + _GAP - sum(_length(melds[place], width) for place in row)) / 2
        for place in row:
            old = earlier[place].cards if place < len(earlier) else ()
            canvas.put(plaque(36, 36, IVORY, radius=18), (x + 18, y))
            canvas.write(str(place + 1), (x + 18, y), SMALL, INK)
            for number, card in enumerate(melds[place].cards):
                at = (x + _NUMBER + width / 2 + number * _step(width), y)
                put_card(canvas, faces, card, at, width, marked=card not in old)
            x += _length(melds[place], width)


def _rows(melds: Sequence[Meld], width: int, room: float) -> list[list[int]]:
    rows: list[list[int]] = []
    free = 0.0
    for place, meld in enumerate(melds):
        if _length(meld, width) > free:
            rows.append([])
            free = room + _GAP
        rows[-1].append(place)
        free -= _length(meld, width)
    return rows


def _step(width: int) -> float:
    return index_width(width) + (5 if width > 60 else 1)


def _length(meld: Meld, width: int) -> float:
    return _NUMBER + width + (len(meld.cards) - 1) * _step(width) + _GAP
