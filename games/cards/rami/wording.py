"""Rami in words: the labels of moves, and the text form of a view."""

from games.cards.rami.form import OPENING
from games.cards.rami.lays import (
    BUY_BACK,
    DISCARD,
    DRAW,
    RETIRE,
    TAKE,
    UNDO,
    Add,
    Lay,
    Pose,
    additions,
    parse,
)
from games.cards.rami.melds import Meld
from games.cards.rami.state import State, View
from games.core import Seat, Text, Who, Words, joined, whos
from games.kit.cards.pack import JOKER, hand_line, short, shorts


def label(view: View, move: str) -> Words:
    state = view.state
    if move == DRAW:
        return Text("rami.draw_button")
    if move == TAKE:
        return Text("rami.take_button", card=short(state.discards[-1]))
    if move == UNDO:
        return Text("rami.undo_button")
    if move == BUY_BACK and view.seat is not None:
        return Text("rami.buy_button", price=state.rachat_price(view.seat))
    if move == RETIRE:
        return Text("rami.retire_button")
    if move.startswith(DISCARD):
        return Text("rami.discard_label", card=short(move.split()[1]))
    return lay_label(state, parse(move, state.form)[0], taking=move.startswith(TAKE))


def lay_label(state: State, lay: Lay, *, taking: bool) -> Text:
    if isinstance(lay, Pose):
        return Text("rami.pose_button", melds=melds_told(lay.melds), taking=taking)
    meld = state.layout.melds[lay.number - 1]
    if not isinstance(lay, Add):
        return Text("rami.swap_button", card=short(lay.card), number=lay.number)
    cards = shorts(lay.cards)
    if meld.suit and JOKER in lay.cards:
        (stands_for,) = additions(meld, lay.number, lay.cards, state.form)[lay].jokers_cards
        joker = Text("rami.joker_as", card=short(stands_for))
        cards = joined(" ", (joker if card == JOKER else short(card) for card in lay.cards))
    return Text("rami.add_button", cards=cards, number=lay.number, meld=_brief(meld), taking=taking)


def melds_told(melds: tuple[Meld, ...]) -> Words:
    return joined(" + ", (shorts(meld.cards) for meld in melds))


def status(view: View) -> list[Text]:
    """The picture leaves the rachats out, and they decide who wins after the last deal."""
    state = view.state
    bought = [
        Text("rami.rachats_line.each", who=Who(seat), count=count)
        for seat in state.active
        if (count := state.players[seat].rachats)
    ]
    lines = [Text("rami.rachats_line", players=joined(", ", bought))] if bought else []
    return [*lines, *_turn_lines(view)]


def _turn_lines(view: View) -> list[Text]:
    state = view.state
    if state.phase in ("rachat", "over"):
        return []
    lines = []
    if state.form.modern:
        unopened = [seat for seat in state.active if not has_opened(view, seat)]
        if unopened:
            lines.append(Text("rami.unopened", who=whos(unopened), points=OPENING))
    if state.private.pending:
        lines.append(Text("rami.still_private"))
    return lines


def has_opened(view: View, seat: Seat) -> bool:
    state = view.state
    return state.layout.opened if seat == state.deal.turn else state.deal.opened[seat]


def hand_size(view: View, seat: Seat) -> int:
    return len(view.hand if seat == view.seat else view.state.deal.hands[seat])


def describe(view: View) -> list[Text]:
    state = view.state
    lines = [Text("rami.deal_line", number=state.number, deals=state.deals, pot=state.cagnotte)]
    lines += (_seat_line(view, seat) for seat in range(len(state.players)))
    if state.phase in ("rachat", "over"):
        hands = state.showdown.hands if state.showdown else ()
        shown = ((seat, hand) for seat, hand in enumerate(hands) if hand)
        return [*lines, *(Text("rami.shown_line", who=Who(s), cards=shorts(h)) for s, h in shown)]
    latest = shorts(state.discards[:-9:-1])
    lines.append(Text("rami.piles_line", stock=len(state.deal.stock), discards=latest))
    lines += (
        Text("rami.meld_line", number=number, cards=shorts(meld.cards))
        for number, meld in enumerate(state.layout.melds, 1)
    )
    lines += _turn_lines(view)
    if view.hand:
        lines.append(hand_line(view.hand))
    step = "draw" if state.must_draw else "first" if state.phase == "first" else "lay"
    return [*lines, Text("rami.step_line", step=step)]


def _seat_line(view: View, seat: Seat) -> Text:
    player = view.state.players[seat]
    if player.eliminated:
        return Text("rami.out_line", who=Who(seat), total=player.total)
    return Text(
        "rami.seat_line",
        who=Who(seat),
        cards=Text("cards.count", count=hand_size(view, seat)),
        total=player.total,
        stack=player.stack,
        rachats=player.rachats,
    )


def _brief(meld: Meld) -> Words:
    """A long run by its ends."""
    if len(meld.cards) <= 4:
        return shorts(meld.cards)
    return joined("…", (short(meld.cards[0]), short(meld.cards[-1])))
