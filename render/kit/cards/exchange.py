"""What the pictures of games with an écart share."""

from typing import Any

from games.core import Text
from games.kit.cards.pack import Cards
from games.kit.tricks.exchange import ExchangeState
from games.kit.tricks.game import TrickView
from render.core.style import SAGE, SMALL, Box
from render.kit.cards.parts import fan, panel, pile
from render.kit.cards.trick_table import TrickTable


def own_hand(table: TrickTable, view: TrickView[Any], chosen: Cards) -> None:
    """While choosing, the cards to be discarded stand out; afterwards, those just drawn."""
    state: ExchangeState = view.state
    if view.seat is None:
        return
    waiting_to_play = view.seat != state.exchanging and not view.deal.past and not state.ended
    raised = state.stock.drawn[view.seat] if waiting_to_play else chosen
    table.hand(raised=raised, playing=state.exchanging is None)


def own_discards(table: TrickTable, view: TrickView[Any], box: Box) -> None:
    if view.seat is not None and (discards := view.state.stock.discards[view.seat]):
        room = panel(table.canvas, box, table.say(Text("exchange.discards")))
        fan(table.canvas, table.faces, view.deal.rules.in_order(discards), room, widest=52)


def stock(table: TrickTable, state: ExchangeState) -> None:
    """In the middle of the table, until the play begins."""
    table.canvas.write(table.say(Text("exchange.stock")), (400, 172), SMALL, SAGE)
    pile(table.canvas, table.faces, (400, 264), len(state.stock.cards))
