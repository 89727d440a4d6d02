"""A turn: draw or take, lay in private, then discard, which shows the lays to everyone."""

from collections import Counter
from dataclasses import replace

from games.cards.rami import scoring
from games.cards.rami.lays import (
    DISCARD,
    DRAW,
    TAKE,
    UNDO,
    Add,
    Lay,
    Pose,
    holding,
    laid,
    parse,
)
from games.cards.rami.state import Deal, Pending, Private, State
from games.cards.rami.wording import melds_told
from games.core import Chance, Event, IllegalMove, Step, Who, for_all
from games.kit.cards.pack import JOKER, Card, Cards, long, short, shorts, take
from games.kit.seats import put

_ORDER = ("rami.takes", "rami.opens", "rami.swaps", "rami.lays", "rami.adds")


def play(state: State, move: str, chance: Chance) -> Step[State]:
    verb, _, rest = move.partition(" ")
    if state.phase == "first" and verb != DISCARD:
        raise IllegalMove("rami.first_turn_is_a_discard")
    if verb == UNDO:
        if not state.private.pending:
            raise IllegalMove("rami.nothing_to_undo")
        return _with_pending(state, state.private.pending.before), []
    if (verb in (DRAW, TAKE)) != state.must_draw:
        raise IllegalMove("rami.draw_first" if state.must_draw else "rami.already_drawn")
    if verb == DRAW:
        return _draw(state)
    if verb == DISCARD:
        return _discard(state, rest, chance)
    if verb == TAKE:
        if rule := state.bar_to_taking:
            raise IllegalMove(f"rami.{rule}", turns=state.deal.takes)
        if not state.form.modern and rest:
            raise IllegalMove("rami.take_then_lay")
        if not state.form.modern:
            return _take(state)
    return _lay(state, [] if move == TAKE else parse(move, state.form), chance)


def _draw(state: State) -> Step[State]:
    deal, card = state.deal, state.deal.stock[0]
    hands = put(deal.hands, deal.turn, holding(state.layout, card, state.form).hand)
    deal = replace(deal, hands=hands, stock=deal.stock[1:], takes=0)
    last_turn = not deal.stock and (deal.reshuffled or not state.form.modern)
    return replace(state, deal=deal, phase="lay", private=Private(drawn=card)), [
        Event("rami.draws", who=Who(deal.turn), last=last_turn),
        Event("rami.drawn", to=[deal.turn], card=long(card, article=True)),
    ]


def _take(state: State) -> Step[State]:
    deal, seat, card = state.deal, state.deal.turn, state.deal.discards[-1]
    deal = replace(
        deal,
        hands=put(deal.hands, seat, holding(state.layout, card, state.form).hand),
        known=put(deal.known, seat, (*deal.known[seat], card)),
        discards=deal.discards[:-1],
        taken=card,
        takes=deal.takes + 1,
    )
    return replace(state, deal=deal, phase="lay"), [_takes(deal, card)]


def _takes(deal: Deal, card: Card) -> Event:
    return Event("rami.takes", who=Who(deal.turn), card=long(card, article=True))


def _lay(state: State, lays: list[Lay], chance: Chance) -> Step[State]:
    layout, before = state.layout, state.private.pending
    taken = before.taken if before else None
    if state.must_draw:
        taken = state.deal.discards[-1]
        first = lays[0] if lays else None
        if not isinstance(first, Pose | Add) or taken not in first.cards:
            raise IllegalMove("rami.taken_card_is_tabled", card=short(taken), opened=layout.opened)
        if isinstance(first, Add) and len(first.cards) > 2:
            raise IllegalMove("rami.take_adds_two_at_most")
        layout = holding(layout, taken, state.form)
    for lay in lays:
        layout = laid(layout, lay, state.form)
    state = _with_pending(state, Pending(layout, before, taken))
    return (state, []) if layout.hand else _end(state, None, chance)


def _with_pending(state: State, pending: Pending | None) -> State:
    return replace(state, private=replace(state.private, pending=pending))


def _discard(state: State, card: Card, chance: Chance) -> Step[State]:
    take(state.layout.hand, [card])
    if card not in state.discardable:
        raise IllegalMove("rami.taken_card_stays", card=short(card))
    return _end(state, card, chance)


def _end(state: State, discard: Card | None, chance: Chance) -> Step[State]:
    before, layout, seat = state.deal, state.layout, state.deal.turn
    thrown = (discard,) if discard else ()
    events, known = _reveal(state)
    events += (Event("rami.discards", who=Who(seat), card=long(c, article=True)) for c in thrown)
    burnt = state.form.burns and state.phase != "first" and not state.private.drawn
    deal = replace(
        before,
        stock=before.stock[1:] if burnt else before.stock,
        turn=state.after(seat),
        hands=put(before.hands, seat, take(layout.hand, thrown)),
        known=put(before.known, seat, _less(known, thrown)),
        opened=put(before.opened, seat, layout.opened),
        discards=state.discards + thrown,
        melds=layout.melds,
        earlier_melds=before.melds,
        turns=before.turns + 1,
        taken=None,
    )
    state = replace(state, deal=deal, phase="draw", private=Private())
    if not deal.hands[seat]:
        events = for_all(events)  # how the hand was emptied is part of the deal's end
        state, more = scoring.end_deal(state, chance, seat, sec=not before.opened[seat])
    elif deal.stock:
        more = []
    elif state.form.modern and not deal.reshuffled:
        stock = chance.shuffled(f"reshuffle/{state.number}", deal.discards[:-1])
        deal = replace(deal, stock=stock, discards=deal.discards[-1:], reshuffled=True)
        state, more = replace(state, deal=deal), [Event("rami.reshuffled")]
    else:
        state, more = scoring.end_deal(state, chance)
    return state, events + more


def _reveal(state: State) -> tuple[list[Event], Cards]:
    """Tell the lays from what the table gained, so that neither their order nor an undo shows.

    Also gives the cards that everyone now knows the mover to hold.
    """
    deal, pending, who = state.deal, state.private.pending, Who(state.deal.turn)
    known = deal.known[deal.turn]
    if not pending:
        return [], known
    events = [_takes(deal, pending.taken)] if pending.taken else []
    known += (pending.taken,) if pending.taken else ()
    melds = pending.layout.melds
    new = melds[len(deal.melds) :]
    tabled = Pose(new).cards
    if new:
        key = "rami.lays" if deal.opened[deal.turn] else "rami.opens"
        events.append(Event(key, who=who, melds=melds_told(new)))
    for number, (was, meld) in enumerate(zip(deal.melds, melds, strict=False), 1):
        if added := _less(meld.cards, was.cards):
            freed = _less(was.cards, meld.cards)
            known, tabled = known + freed, tabled + added
            key = "rami.swaps" if JOKER in freed else "rami.adds"
            events.append(Event(key, who=who, cards=shorts(added), number=number))
    # A joker is told as taken before it is told as laid again.
    return sorted(events, key=lambda event: _ORDER.index(event.key)), _less(known, tabled)


def _less(cards: Cards, gone: Cards) -> Cards:
    """Like `without`, but the cards that are gone need not all be there."""
    return tuple((Counter(cards) - Counter(gone)).elements())
