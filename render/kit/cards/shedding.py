"""What the shedding games' pictures share: the hand, and the score sheet at the end."""

from collections.abc import Collection, Mapping
from typing import Any

from games.core import Scene, Seat, Speaker, Text
from games.kit.cards.hands import HandView
from games.kit.cards.pack import Card
from games.kit.cards.shedding import Table
from render.core.canvas import Canvas
from render.core.style import BODY, GOLD, IVORY, SAGE, SMALL, WIDTH
from render.kit.cards.parts import places
from render.kit.cards.round_table import MARGIN, fan_hand
from render.kit.plates import plate
from render.kit.surfaces import table as felt_table

_ROW = 58


def show_playable(
    canvas: Canvas,
    say: Speaker,
    view: HandView[Any],
    playable: Collection[Card] | None,
    raised: Collection[int] = (),
) -> None:
    """The viewer's hand, dimming what cannot be played. With None, no play is asked for."""
    dimmed = () if playable is None else places(view.hand, set(view.hand) - set(playable))
    fan_hand(canvas, say, view.hand, raised, dimmed)


def show_progress(canvas: Canvas, say: Speaker, table: Table, top: int) -> None:
    if table.manches > 1:
        canvas.write(say(table.progress), (WIDTH - MARGIN - 8, top + 20), SMALL, SAGE, "rm")


def score_sheet(scene: Scene[Any], say: Speaker, notes: Mapping[Seat, str]) -> Canvas:
    """A line a seat, best first: the last manche's points, and the total."""
    table: Table = scene.view.table
    seats = list(range(len(table.totals)))
    if scene.outcome:
        seats.sort(key=scene.outcome.ranks.__getitem__)
    canvas = Canvas(felt_table(WIDTH, 2 * MARGIN + 48 + _ROW * len(seats)))
    columns = [(710, "shedding.total_column", table.totals, GOLD)]
    if table.manches > 1:
        columns.append((600, "shedding.last_column", table.scored, IVORY))
    for x, title, figures, colour in columns:
        canvas.write(say(Text(title)), (x, MARGIN + 24), SMALL, SAGE)
        for row, seat in enumerate(seats):
            canvas.write(str(figures[seat]), (x, MARGIN + 72 + _ROW * row), BODY + 4, colour)
    for row, seat in enumerate(seats):
        top = MARGIN + 48 + _ROW * row
        plate(canvas, (MARGIN + 8, top, 545, top + 48), scene, say, seat, notes.get(seat, ""))
    return canvas
