"""Around a `TrickTable`: the previous trick, the trump suit, the scores and notes.

Up to four players leave four corners for panels, and the game may draw its own there. More
players fill the corners, and get one strip along the top.
"""

from collections.abc import Sequence

from games.core import Seat, Text
from games.kit.cards.pack import Card, suit_name
from render.core.lettering import width as text_width
from render.core.sketch import plaque
from render.core.style import BODY, FELT, GOLD, IVORY, SAGE, SMALL, Box, Point
from render.kit.cards.faces import suit_sign
from render.kit.cards.parts import (
    MINI_CARD,
    fan,
    panel,
    put_card,
)
from render.kit.cards.trick_table import TrickTable
from render.kit.plates import seat_chip

TOP_LEFT: Box = (26, 26, 252, 178)
TOP_RIGHT: Box = (548, 26, 774, 178)
BOTTOM_LEFT: Box = (26, 366, 252, 514)
BOTTOM_RIGHT: Box = (548, 366, 774, 514)
LOW_LEFT: Box = (26, 444, 252, 518)  # with STRIP, what more than four players leave free
LOW_RIGHT: Box = (548, 444, 774, 518)
STRIP: Box = (26, 24, 774, 98)


def previous(table: TrickTable, box: Box = BOTTOM_LEFT) -> None:
    """The previous trick in the order of play, each card over its player's chip.

    Once the game is over that trick lies on the table, and the winners take its place.
    """
    trick = table.deal.previous
    if table.scene.outcome:
        _winners(table, table.scene.outcome.winners, box)
    if trick is None or table.scene.outcome:
        return
    key = "tricks.previous" if table.deal.past else "tricks.last_of_deal"
    title = table.say(Text(key, number=table.deal.number - 1))
    marked = [place for place, (seat, _) in enumerate(trick.plays) if seat == trick.winner]
    if table.crowded:
        box = (STRIP[2] - 44 * len(trick.cards) - 226, *STRIP[1:])
        left, top, right, bottom = panel(table.canvas, box)
        middle = (top + bottom) / 2
        table.canvas.write(title, (left + 4, middle), SMALL, SAGE, "lm", room=164)
        if trick.winner is not None:
            table.canvas.put(seat_chip(trick.winner, 32), (left + 188, middle))
        room = (left + 210, top, right, bottom)
        fan(table.canvas, table.faces, trick.cards, room, widest=MINI_CARD, marked=marked)
        return
    left, top, right, bottom = panel(table.canvas, box, title)
    room = (left, top + 2, right, bottom - 32)
    centres = fan(table.canvas, table.faces, trick.cards, room, widest=46, marked=marked)
    for (x, _), (seat, _) in zip(centres, trick.plays, strict=True):
        table.canvas.put(seat_chip(seat, 30), (x, bottom - 13))


def trump(table: TrickTable, box: Box = TOP_LEFT, turned: Card | None = None) -> None:
    """The trump suit, or the card that is `turned` up for it."""
    suit = table.deal.rules.trump
    left, top, right, bottom = panel(table.canvas, box, table.say(Text("tricks.trump")))
    middle = (top + bottom) / 2
    if suit is None:
        words = table.say(Text("tricks.no_trump"))
        table.canvas.write(words, ((left + right) / 2, middle), BODY, room=right - left)
        return
    if turned:
        put_card(table.canvas, table.faces, turned, (left + 40, middle), 68)
    else:
        table.canvas.put(plaque(76, 76, IVORY, radius=38), (left + 40, middle))
        table.canvas.put(suit_sign(suit, 48), (left + 40, middle))
    name = table.say(suit_name(suit))
    table.canvas.write(name, (left + 86, middle), BODY, IVORY, "lm", room=right - left - 86)


def scores(
    table: TrickTable,
    title: str,
    sides: Sequence[Sequence[Seat]],
    totals: Sequence[int],
    box: Box = TOP_RIGHT,
) -> None:
    """A line for each side, a team or a lone seat, with its total. `totals` are by seat."""
    left, top, right, bottom = panel(table.canvas, box, title)
    pitch = (bottom - top) / len(sides)
    size = min(34, round(pitch) - 1)
    if len(sides[0]) > 1:  # "us" comes before "them"
        sides = sorted(sides, key=lambda side: table.scene.seat not in side)
        size = min(size, 25 if max(totals) > 999 else size)  # or "Nous" would be cut
    for line, side in enumerate(sides):
        y = top + pitch * (line + 0.5)
        if line and len(side) > 1:
            table.canvas.fill((left, y - pitch / 2 - 1, right, y - pitch / 2 + 1), FELT)
        total, figures = table.say(totals[side[0]]), min(32, size)
        wide = text_width(total, figures) + 1
        if len(side) == 1:  # a long total is narrowed, to leave room for the name
            wide = min(wide, max(70, 12 * len(total)))
        _side(table, side, (left, y), size, right - wide - 8)
        table.canvas.write(total, (right - 2, y), figures, GOLD, "rm", room=wide)


def notes(table: TrickTable, title: str, lines: Sequence[str], box: Box = BOTTOM_RIGHT) -> None:
    """A panel of up to three short lines."""
    left, top, right, bottom = panel(table.canvas, box, title)
    for number, line in enumerate(lines):
        at = ((left + right) / 2, (top + bottom) / 2 + 33 * (number - (len(lines) - 1) / 2))
        table.canvas.write(line, at, SMALL + 2, room=right - left)


def _side(table: TrickTable, side: Sequence[Seat], at: Point, size: int, right: float) -> None:
    """Chips and a name. A spectator has no "us", so reads a team's names one over the other."""
    (x, y), viewer = at, table.scene.seat
    if len(side) > 1 and viewer is None:
        for place, seat in enumerate(side):
            _side(table, [seat], (x, y + 23 * (place - 0.5)), 23, right)
        return
    for seat in side:
        table.canvas.put(seat_chip(seat, size), (x + size / 2, y))
        x += size + 2
    team = Text("tricks.us" if viewer in side else "tricks.them")
    name = table.say(team) if len(side) > 1 else table.say.name(side[0])
    table.canvas.write(name, (x + 6, y), SMALL, IVORY, "lm", room=right - x - 6)


def _winners(table: TrickTable, winners: Sequence[Seat], box: Box) -> None:
    if table.crowded or not 0 < len(winners) < min(4, table.deal.players):
        return
    left, top, right, bottom = panel(table.canvas, box, table.say(Text("tricks.victory")))
    for line, seat in enumerate(winners):
        at = ((left + right) / 2, (top + bottom) / 2 + 35 * (line - (len(winners) - 1) / 2) - 3)
        table.canvas.write(table.say.name(seat), at, 30, GOLD, room=right - left)
