"""Belote: the trick table, with the turned card or the auction, then the points made."""

from games.cards.belote.bidding import bid_move
from games.cards.belote.state import State, View
from games.core import Draft, Scene, Seat, Speaker, Text, Words
from games.kit.cards.pack import suit_name, suit_of
from games.kit.tricks.auction import Call
from games.kit.tricks.game import PARTNERS
from render.core.canvas import Canvas
from render.kit.cards import panels
from render.kit.cards.panels import BOTTOM_RIGHT, TOP_LEFT
from render.kit.cards.parts import put_card
from render.kit.cards.trick_table import TrickTable


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    state = scene.view.state
    table = TrickTable(scene, say, state.deal)
    table.seats([say(_role(state, seat)) for seat in range(4)])
    table.hand(playing=bool(state.contract))
    panels.previous(table)
    panels.scores(
        table, table.goal(state.target, state.options.number("donnes")), PARTNERS, state.totals
    )
    if not state.contract:
        _bidding(table, state)
        return table.canvas
    panels.trump(table)
    table.trick()
    made, title = state.count, say(Text("belote.count_title", held=state.held))
    panels.scores(table, title, PARTNERS, [made.total(seat % 2) for seat in range(4)], BOTTOM_RIGHT)
    return table.canvas


def _role(state: State, seat: Seat) -> Words:
    contract = state.contract
    if not contract or seat != contract.taker:
        return ""
    if not contract.bid:
        return Text("belote.has_taken")
    return bid_move(contract.bid, contract.trump) + f" ×{contract.times}" * (contract.times > 1)


def _bidding(table: TrickTable, state: State) -> None:
    say, auction, second = table.say, state.auction, state.is_second_round
    if state.turned:
        asked = Text("belote.round", second=second, suit=suit_name(suit_of(state.turned)))
        panels.notes(table, say(Text("belote.round_title", second=second)), [say(asked)], TOP_LEFT)
        put_card(table.canvas, table.faces, state.turned, (400, 270), 76)
        table.calls(auction.calls[4 * second :], _name)
        return
    best = auction.best
    lines = [_name(best), say.name(best.seat)] if best else [say(Text("belote.no_bid"))]
    panels.notes(table, say(Text("belote.auction_title")), lines, TOP_LEFT)
    table.calls([call for call in auction.latest if call.seat != state.coincher], _name)
    if state.coincher is not None:
        table.bubble(state.coincher, say(Text("belote.bubble_coinche")))


def _name(call: Call) -> str:
    return bid_move(call.level, call.suit)
