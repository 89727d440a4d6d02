"""Tarot: the trick table, with the contract, the chien, and a hand of up to 30 cards."""

from dataclasses import replace

from games.cards.tarot import controls
from games.cards.tarot.contract import contract_name, discard_choice
from games.cards.tarot.pack import in_order, label
from games.cards.tarot.state import Phase, State, View
from games.core import Draft, Scene, Speaker, Text
from games.kit.cards.pack import HIDDEN, Cards
from games.kit.tricks.partners import camp, holder
from render.cards.tarot.faces import tarot
from render.core.canvas import Canvas
from render.core.style import IVORY, SAGE, SMALL, Box
from render.kit.cards import panels
from render.kit.cards.panels import BOTTOM_RIGHT, LOW_RIGHT, STRIP, TOP_LEFT
from render.kit.cards.parts import fan, panel, places, tag
from render.kit.cards.trick_table import HAND, TrickTable

_MOST_IN_A_ROW = 15  # past it, the numbers of neighbouring trumps run together
_TWO_ROWS: Box = (28, 524, 772, 700)
_TWO_SHORT_ROWS: Box = (100, 524, 700, 700)  # too narrow for 16 cards to be squeezed into one
_MIDDLE: Box = (270, 160, 530, 392)


def paint(scene: Scene[View], say: Speaker, draft: Draft) -> Canvas:
    view, state = scene.view, scene.view.state
    # A poignée would not fit beside a name: the text beside the picture lists it.
    hands = tuple(
        hand if seat == view.seat else (HIDDEN,) * len(hand)
        for seat, hand in enumerate(state.deal.hands)
    )
    table = TrickTable(scene, say, replace(state.deal, hands=hands), tarot(say.language))
    _seats(table, state)
    panels.previous(table)
    _contract(table, state)
    if not table.crowded:
        sides = [[seat] for seat in range(state.deal.players)]
        panels.scores(table, table.deal_caption(state.deals), sides, state.totals)
    chosen: Cards = ()
    if state.phase is Phase.PLAYING:
        table.trick()
    elif state.phase is Phase.BIDDING:
        table.calls(state.auction.calls, lambda call: contract_name(call.level))
    elif state.phase is Phase.DISCARDING and view.seat == state.taker:
        chosen = controls.picked(view, draft)
        _in_the_middle(table, "tarot.ecart_title", in_order(chosen))
    else:
        _in_the_middle(table, "tarot.chien_title", state.chien)
    _aside(table, state)
    _hand(table, view, chosen)
    return table.canvas


def _seats(table: TrickTable, state: State) -> None:
    """Each with its role. Five players leave no room for a panel of scores."""
    say, attack = table.say, camp(state.taker, holder(state.deal, state.called))
    roles = dict(zip(attack, ("tarot.has_taken", "tarot.partner"), strict=False))
    roles = {} if state.phase is Phase.BIDDING else roles
    details = []
    for seat, total in enumerate(state.totals):
        role = [say(Text(roles[seat]))] if seat in roles else []
        if role and table.crowded and seat == (table.scene.seat or 0):  # its plate holds only one
            tag(table.canvas, role.pop(), (256, 493), anchor="rm")
        details.append(" · ".join(role + [say(total)] * table.crowded))
    table.seats(details)


def _contract(table: TrickTable, state: State) -> None:
    say, is_bidding = table.say, state.phase is Phase.BIDDING
    name = say(contract_name(state.times)).capitalize() if state.times else ""
    chelem = [say(Text("tarot.chelem"))] * state.chelem
    if not table.crowded:
        lines = [name, say.name(state.taker), *chelem] if name else [say(Text("tarot.no_bid"))]
        title = Text("tarot.auction_title" if is_bidding else "tarot.contract_title")
        panels.notes(table, say(title), lines, TOP_LEFT)
        return
    called = [say(Text("tarot.called", card=label(state.called)))] if state.called else []
    first = " · ".join(filter(None, (table.deal_caption(state.deals), *chelem)))
    second = ", ".join([name, *called]) if name else say(Text("tarot.auction_title"))
    left, top, right, _ = panel(table.canvas, (*STRIP[:2], 320, STRIP[3]))
    for line, (words, colour) in enumerate(((first, SAGE), (second, IVORY))):
        at = ((left + right) / 2, top + 14 + 30 * line)
        table.canvas.write(words, at, SMALL, colour, room=right - left)


def _in_the_middle(table: TrickTable, title: str, cards: Cards) -> None:
    room = panel(table.canvas, _MIDDLE, table.say(Text(title)))
    if len(cards) <= 3:
        fan(table.canvas, table.faces, cards, (*room[:3], room[3] - 36), widest=76)
        return
    middle = (room[1] + room[3]) / 2
    fan(table.canvas, table.faces, cards[:3], (*room[:3], middle - 3), widest=60)
    fan(table.canvas, table.faces, cards[3:], (room[0], middle + 3, *room[2:]), widest=60)


def _aside(table: TrickTable, state: State) -> None:
    """The chien once it has been seen, or for the taker the écart."""
    is_own = bool(state.ecart) and table.scene.seat == state.taker
    is_in_the_middle = state.phase is not Phase.PLAYING and table.scene.seat != state.taker
    if not state.is_chien_shown or is_in_the_middle:
        return
    cards = state.ecart if is_own else state.chien
    title = table.say(Text("tarot.ecart_title" if is_own else "tarot.chien_title"))
    if table.crowded:
        left, top, right, bottom = panel(table.canvas, LOW_RIGHT)
        table.canvas.write(title, (left, (top + bottom) / 2), SMALL, SAGE, "lm", room=76)
        fan(table.canvas, table.faces, cards, (left + 80, top, right, bottom), widest=40)
    else:
        left, top, right, bottom = panel(table.canvas, BOTTOM_RIGHT, title)
        fan(table.canvas, table.faces, cards, (left, top, right, bottom - 24), widest=40)


def _hand(table: TrickTable, view: View, chosen: Cards) -> None:
    """Past what one row can show, two rows of cards that are all index."""
    state, hand, allowed = view.state, view.hand, view.hand
    if view.seat in table.scene.waiting and state.phase is Phase.PLAYING:
        allowed = view.deal.playable
    elif view.seat in table.scene.waiting and state.phase is Phase.DISCARDING:
        allowed = sum(discard_choice(hand, len(state.chien)), ())
    rows = _TWO_ROWS if len(hand) > 18 else _TWO_SHORT_ROWS
    box, widest = (HAND, 112) if len(hand) <= _MOST_IN_A_ROW else (rows, 60)
    kept = tuple(card for card in hand if card not in chosen)
    dimmed = places(kept, set(hand) - set(allowed))
    fan(table.canvas, table.faces, kept, box, widest=widest, dimmed=dimmed)
