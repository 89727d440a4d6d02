"""Écarté: two players face to face, the trump on the left and the deal's five tricks right."""

from math import ceil

from games.cards.ecarte import Ecarte
from games.cards.ecarte.state import HAND, State, View
from games.core import Draft, Scene, Seat, Speaker, Text, joined
from games.kit.cards.pack import HIDDEN, rank_letter, suit_name, suit_of
from render.core.canvas import Canvas
from render.core.lettering import width
from render.core.sketch import plaque
from render.core.style import (
    BODY,
    DEEP_FELT,
    FELT,
    GOLD,
    INK,
    IVORY,
    RED,
    SAGE,
    SMALL,
    Box,
    Point,
    mix,
)
from render.kit.cards import panels
from render.kit.cards.exchange import own_discards, own_hand
from render.kit.cards.faces import card_height
from render.kit.cards.parts import MINI_CARD, panel, pile, put_card, slot, tag
from render.kit.cards.trick_table import TrickTable
from render.kit.plates import plate, seat_chip

_LEFT, _RIGHT = 26, 774
_TOP, _BOTTOM = 80, 460  # between the plates
_TRUMP_SIDE, _TRICKS_SIDE = 240, 584
_MIDDLE = (_TRUMP_SIDE + _TRICKS_SIDE) / 2
_CARD = 132
_MARKER = 38
_UNSCORED = mix(FELT, SAGE, 0.35)


class _Table(TrickTable):
    def plate_box(self, seat: Seat) -> Box:
        top = 472 if seat == self.near else 26
        return _LEFT, top, _RIGHT - _MARKER * self.target - 26, top + 42

    def card_place(self, seat: Seat) -> Point:
        side = 1 if seat == self.near else -1
        return _MIDDLE - side * 72, self.centre + side * (14 if self.scene.seat is None else 30)

    @property
    def trick_card(self) -> int:
        return _CARD

    @property
    def near(self) -> Seat:
        return self.scene.seat or 0

    @property
    def centre(self) -> int:
        """A spectator also sees the backs of the near hand."""
        return 270 if self.scene.seat is None else 296

    @property
    def target(self) -> int:
        state: State = self.scene.view.state
        most = 1 + state.options.number("plafond")  # the king, and the tricks
        return most if state.single_deal else state.options.number("cible")


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    view, state = scene.view, scene.view.state
    table = _Table(scene, say, state.deal)
    for seat in (0, 1):
        _seat(table, state, seat)
    if state.exchanging is None:
        table.trick()
    else:
        _stock(table, state)
    _trump(table, view)
    _tricks(table)
    own_hand(table, view, Ecarte().chosen(view, draft))
    return table.canvas


def _seat(table: _Table, state: State, seat: Seat) -> None:
    """A plate, the points as counters on the way to the target, and the backs of the hand."""
    canvas, say = table.canvas, table.say
    _, top, right, bottom = box = table.plate_box(seat)
    y = (top + bottom) / 2
    at_risk = seat == state.at_risk
    asking = state.exchanging is not None and state.step == "answer" and seat == state.deal.eldest
    words = say(Text(f"ecarte.{state.fault if at_risk else 'proposal'}")) * (at_risk or asking)
    # The spaces keep a long name clear of the tag.
    plate(canvas, box, table.scene, say, seat, " " * ceil(width(words, SMALL) / width(" ", BODY)))
    if words:
        tag(canvas, words, (right - 6, y), RED if at_risk else IVORY, "rm")
    canvas.put(plaque(round(_RIGHT - right - 8), 42, DEEP_FELT), (_RIGHT, y), "rm")
    for point in range(1, table.target + 1):
        at = (right + 17 + _MARKER * (point - 0.5), y)
        scored = point <= state.totals[seat]
        canvas.put(
            plaque(34, 34, GOLD if scored else None, GOLD if scored else _UNSCORED, 17, 2), at
        )
        canvas.write(str(point), at, SMALL, INK if scored else _UNSCORED)
    if seat != table.scene.seat:
        high = card_height(46)
        edge = _BOTTOM - high + 2 if seat == table.near else _TOP - 2
        room = (_TRUMP_SIDE, edge, _TRICKS_SIDE, edge + high)
        table.others_cards(state.deal.hands[seat], room, 46)


def _stock(table: _Table, state: State) -> None:
    canvas, say = table.canvas, table.say
    canvas.write(say(Text("exchange.stock")), (_MIDDLE, table.centre - 102), SMALL, SAGE)
    pile(canvas, table.faces, (_MIDDLE, table.centre + 10), len(state.stock.cards), width=_CARD)


def _trump(table: _Table, view: View) -> None:
    """The turned card, as large as the order of the cards and one's own discards leave room for."""
    state, say = view.state, table.say
    discards = 0 if view.seat is None else len(state.stock.discards[view.seat])
    foot = _BOTTOM - (0 if not discards else 116 if discards <= HAND else 190)
    own_discards(table, view, (_LEFT, foot + 8, _TRUMP_SIDE, _BOTTOM))
    if discards <= HAND:
        order = say(joined(" ", map(rank_letter, state.deal.rules.ranks[:8])))
        panels.notes(
            table, say(Text("ecarte.order")), [order], (_LEFT, foot - 76, _TRUMP_SIDE, foot)
        )
        foot -= 84
    title = say(Text("ecarte.trump_title", suit=suit_name(suit_of(state.turned))))
    left, top, right, bottom = panel(table.canvas, (_LEFT, _TOP, _TRUMP_SIDE, foot), title)
    at = ((left + right) / 2, (top + bottom) / 2)
    put_card(table.canvas, table.faces, state.turned, at, 88 if discards else _CARD)


def _tricks(table: _Table) -> None:
    """Who took each trick, with the latest face up. Until a card is played, the last deal's."""
    deal, canvas = table.deal, table.canvas
    lingering = deal.before and not deal.played
    tricks = deal.before if lingering else deal.past
    title = (
        Text("tricks.deal", number=deal.number - 1) if lingering else Text("ecarte.tricks_title")
    )
    left, top, _, bottom = panel(canvas, (_TRICKS_SIDE, _TOP, _RIGHT, _BOTTOM), table.say(title))
    for number in range(HAND):
        y = top + (bottom - top) * (number + 0.5) / HAND
        trick = tricks[number] if number < len(tricks) else None
        for place in (0, 1):
            at = (left + 90 + 48 * place, y)
            if trick is None:
                slot(canvas, at, MINI_CARD)
            elif number == len(tricks) - 1:
                seat, card = trick.plays[place]
                put_card(canvas, table.faces, card, at, MINI_CARD, marked=seat == trick.winner)
            else:
                put_card(canvas, table.faces, HIDDEN, at, MINI_CARD)
        if trick is None or trick.winner is None:
            canvas.write(str(number + 1), (left + 32, y), SMALL, SAGE)
        else:
            canvas.put(seat_chip(trick.winner, 44), (left + 32, y))
