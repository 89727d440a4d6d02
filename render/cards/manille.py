"""Manille: the trick table, with the bids, the contract and the points taken in the deal."""

from games.cards.manille.state import Phase, State, View, taken
from games.core import Draft, Scene, Speaker, Text
from games.kit.tricks.auction import Call
from games.kit.tricks.game import PARTNERS, team_of
from render.core.canvas import Canvas
from render.kit.cards import panels
from render.kit.cards.panels import BOTTOM_RIGHT, TOP_LEFT
from render.kit.cards.trick_table import TrickTable


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    state = scene.view.state
    deal, alone = state.deal, state.form == "encheres"
    table = TrickTable(scene, say, deal)
    table.seats([""] * 4)
    table.hand(playing=state.phase is Phase.PLAYING)
    panels.previous(table)
    sides = [[seat] for seat in range(4)] if alone else PARTNERS
    panels.scores(
        table, table.goal(state.target, state.options.number("donnes")), sides, state.totals
    )
    if state.phase in (Phase.BIDDING, Phase.NAMING):
        panels.notes(table, say(Text("tricks.trump")), [say(Text("manille.undecided"))], TOP_LEFT)
        _bids(table, state)
    else:
        panels.trump(table)
    if state.phase is Phase.PLAYING:
        table.trick()
    if not alone:
        points = [taken(deal, *team_of(seat)) for seat in range(4)]
        title = say(Text("manille.taken_title", times=state.multiplier))
        panels.scores(table, title, PARTNERS, points, BOTTOM_RIGHT)
    elif state.demandeur is not None and state.phase is not Phase.BIDDING:
        made = Text("manille.contract", points=taken(deal, state.demandeur), bid=state.bid)
        panels.notes(
            table, say(Text("manille.contract_title")), [say.name(state.demandeur), say(made)]
        )
    return table.canvas


def _bids(table: TrickTable, state: State) -> None:
    handed_over = state.form == "coinchee" and not state.may_pass_trumps
    table.calls([Call(state.deal.dealer)] if handed_over else state.auction.latest, _amount)


def _amount(call: Call) -> str:
    return str(call.level)
