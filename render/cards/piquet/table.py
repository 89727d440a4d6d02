"""The table: the talon and one's own combinations during the écart, then the trick."""

from PIL import Image

from games.cards.piquet import Piquet
from games.cards.piquet.state import View, informed
from games.core import Draft, Scene, Seat, Speaker, Text
from games.kit.cards.pack import Cards, face_up, without
from games.kit.tricks.annonces.count import Scale
from games.kit.tricks.annonces.holdings import CATEGORIES, holdings
from render.cards.piquet.sheet import draw_count, draw_scale, table_with_sheet
from render.core.canvas import Canvas
from render.core.style import BODY, GOLD, IVORY, SAGE, SMALL, Box, Point
from render.kit.cards import panels
from render.kit.cards.exchange import own_discards, own_hand
from render.kit.cards.parts import fan, panel
from render.kit.cards.trick_table import TrickTable
from render.kit.plates import plate

_LEFT, _RIGHT = 348, 774
_SIDE = 590  # where the panels beside the trick begin


class _Table(TrickTable):
    """The sheet takes the left of the felt, so the seats move over."""

    def background(self, height: int) -> Image.Image:
        return table_with_sheet(height)

    def plate_box(self, seat: Seat) -> Box:
        top = 472 if seat == self.near else 26
        return _LEFT, top, _RIGHT, top + 42

    def card_place(self, seat: Seat) -> Point:
        down = 0 if self.scene.seat is None else 20  # a spectator also sees the near hand's backs
        return (412, 326 + down) if seat == self.near else (524, 240 + down)

    @property
    def near(self) -> Seat:
        return self.scene.seat or 0


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    view = informed(scene.view)
    state, chosen = view.state, Piquet().chosen(view, draft)
    table = _Table(scene, say, view.deal)
    exchanging = state.exchanging is not None and not scene.outcome
    count = state.previous if exchanging else state.count
    if count is None:
        draw_scale(table.canvas, say, Scale.of(state.options))
    else:
        draw_count(table.canvas, say, state, count, table.near)
    _seats(table, view)
    if exchanging:
        _talon(table, view, len(chosen))
        _holdings(table, view, chosen)
    else:
        table.trick()
        panels.previous(table, (_SIDE, 142, _RIGHT, 282))
        _set_aside(table, view)
        at = (468, 443) if view.seat is not None else (682, 344)
        table.canvas.write(say(state.goal), at, SMALL, SAGE, face="plain", room=184)
    own_hand(table, view, chosen)
    return table.canvas


def _seats(table: _Table, view: View) -> None:
    for seat, hand in enumerate(view.deal.hands):
        won = view.deal.tricks_won[seat]
        detail = table.say(Text("tricks.tricks", count=won)) if won else ""
        plate(table.canvas, table.plate_box(seat), table.scene, table.say, seat, detail)
        if seat != view.seat:
            top = 407 if seat == table.near else 75
            table.others_cards(hand, (_LEFT, top, _RIGHT, top + 58), 40)


def _talon(table: _Table, view: View, drawing: int) -> None:
    """The cards that the draft would draw stand out."""
    talon, taken = view.state.stock.cards, range(drawing)
    down = 142 if view.seat is not None else 200
    title = f"{table.say(Text('exchange.stock'))} · {table.deal_caption(view.state.deals)}"
    left, top, right, bottom = panel(table.canvas, (_LEFT, down, _RIGHT, down + 140), title)
    room = (left + 4, top + 16, right - 4, bottom - 2)
    fan(table.canvas, table.faces, talon, room, widest=60, raised=taken, marked=taken)


def _holdings(table: _Table, view: View, chosen: Cards) -> None:
    """What the hand would score, category by category, if the opponent had nothing better."""
    if view.seat is None:
        return
    say, kept = table.say, without(view.hand, chosen)
    title = say(Text("piquet.you_keep" if chosen else "piquet.you_hold"))
    left, top, right, _ = panel(table.canvas, (_LEFT, 292, _RIGHT, 462), title)
    for number, category in enumerate(CATEGORIES):
        held, y = holdings(kept, category), top + 22 + 40 * number
        names = ", ".join(say(each.name(".short" if len(held) > 1 else ".line")) for each in held)
        words = names or say(Text("piquet.none", category=category))
        colour = IVORY if held else SAGE
        table.canvas.write(words, (left + 6, y), SMALL + 2, colour, "lm", face="plain", room=350)
        if held:
            points = str(sum(each.points for each in held))
            table.canvas.write(points, (right - 6, y), BODY, GOLD, "rm")


def _set_aside(table: _Table, view: View) -> None:
    """The cards that the viewer knows to be out of play."""
    talon = face_up(view.state.stock.cards)
    many = view.seat is not None and len(view.state.stock.discards[view.seat]) > 5
    own_discards(table, view, (_SIDE, 290 if many else 344, _RIGHT, 464))
    if talon:
        bottom = 258 if len(talon) > 3 else 215
        fan(table.canvas, table.faces, talon, (_LEFT + 4, 154, 464, bottom), widest=40)
        table.canvas.write(table.say(Text("exchange.stock")), (406, bottom + 13), SMALL, SAGE)
