"""Mistigri: the trick table, with the pot, the stacks, and the flush that ended the last deal."""

from games.cards.mistigri import Mistigri
from games.cards.mistigri.state import State, View
from games.core import Draft, Scene, Speaker, Text, Who
from render.core.canvas import Canvas
from render.core.style import GOLD, IVORY, LARGE, SAGE, SMALL
from render.kit.cards import panels
from render.kit.cards.exchange import own_hand, stock
from render.kit.cards.panels import BOTTOM_LEFT, BOTTOM_RIGHT
from render.kit.cards.parts import fan, panel, tag
from render.kit.cards.trick_table import TrickTable
from render.kit.plates import seat_chip


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    view, state = scene.view, scene.view.state
    seats = range(state.deal.players)
    table = TrickTable(scene, say, state.deal)
    table.seats()
    if not state.deal.played:
        _exchanges(table, state)
    if state.exchanging is None:
        table.trick()
    else:
        stock(table, state)
    own_hand(table, view, Mistigri().chosen(view, draft))
    if state.flushes:
        holder, flush = state.flushes[0]
        room = panel(table.canvas, BOTTOM_LEFT, say(Text("mistigri.flush_of", who=Who(holder))))
        fan(table.canvas, table.faces, flush, (*room[:3], room[3] - 16), widest=52)
    else:
        panels.previous(table)
    panels.trump(table, turned=state.turned)
    panels.scores(table, say(Text("mistigri.stacks")), [(seat,) for seat in seats], state.totals)
    _pot(table, state)
    return table.canvas


def _exchanges(table: TrickTable, state: State) -> None:
    """How many cards each has changed, on the table's side of their plate."""
    to_come = [] if state.exchanging is None else [state.exchanging, *state.after(state.exchanging)]
    for seat, discards in enumerate(state.stock.discards):
        if seat not in to_come:
            left, top, right, bottom = table.plate_box(seat)
            y = top - 42 if seat == (table.scene.seat or 0) else bottom + 44
            words = table.say(Text("mistigri.exchanged", count=len(discards)))
            tag(table.canvas, words, ((left + right) / 2, y), IVORY)


def _pot(table: TrickTable, state: State) -> None:
    """The pot, and the tricks of the whole game, which decide who gets the last of it."""
    canvas, say = table.canvas, table.say
    left, top, right, bottom = panel(canvas, BOTTOM_RIGHT, table.deal_caption(state.deals))
    middle, room = (left + right) / 2, right - left
    canvas.write(
        say(Text("mistigri.pot", pot=state.pot)), (middle, top + 16), LARGE, GOLD, room=room
    )
    canvas.write(say(Text("mistigri.taken")), (middle, top + 54), SMALL, SAGE, face="plain")
    pitch = room / len(state.taken)
    for seat, tricks in enumerate(state.tricks_so_far):
        x = left + pitch * (seat + 0.5)
        canvas.put(seat_chip(seat, 24), (x - 14, bottom - 14))
        canvas.write(str(tricks), (x + 1, bottom - 14), SMALL, IVORY, "lm", room=pitch / 2)
