"""Manille: the trick table, with the bids, the contract and the points taken in the deal."""

from games.cards.manille.state import Phase, State, View, taken
from games.core import Draft, Scene, Speaker, Text
from games.kit.tricks.game import PARTNERS, team_of
from render.core.canvas import Canvas
from render.kit.cards.trick_table import BOTTOM_RIGHT, TOP_LEFT, TrickTable

_FEW_DEALS = 3  # so close to the last deal, it matters more than the target


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    state = scene.view.state
    deal, alone = state.deal, state.form == "encheres"
    table = TrickTable(scene, say, deal)
    table.seats([""] * 4)
    table.hand(playing=state.phase is Phase.PLAYING)
    table.previous()
    sides = [[seat] for seat in range(4)] if alone else PARTNERS
    deals, goal = state.options.number("donnes"), say(Text("tricks.score_to", target=state.target))
    ends_soon = deals - deal.number < _FEW_DEALS
    table.scores(table.deal_caption(deals) if ends_soon else goal, sides, state.totals)
    if state.phase in (Phase.BIDDING, Phase.NAMING):
        table.notes(say(Text("tricks.trump")), [say(Text("manille.undecided"))], TOP_LEFT)
        _bids(table, state)
    else:
        table.trump()
    if state.phase is Phase.PLAYING:
        table.trick()
    if not alone:
        points = [taken(deal, *team_of(seat)) for seat in range(4)]
        title = say(Text("manille.taken_title", times=state.multiplier))
        table.scores(title, PARTNERS, points, BOTTOM_RIGHT)
    elif state.demandeur is not None and state.phase is not Phase.BIDDING:
        made = Text("manille.contract", points=taken(deal, state.demandeur), bid=max(state.bids))
        table.notes(say(Text("manille.contract_title")), [say.name(state.demandeur), say(made)])
    return table.canvas


def _bids(table: TrickTable, state: State) -> None:
    handed_over = state.form == "coinchee" and not state.may_pass_trumps
    for seat, bid in enumerate(state.bids):
        if seat in state.passed or (handed_over and seat == state.deal.dealer):
            table.bubble(seat, table.say(Text("manille.bubble_pass")))
        elif bid:
            table.bubble(seat, str(bid))
