"""A coup: the deal, the pontes' moves, the croupier's cards, and the payment.

A move that adds a stake draws no card and settles nothing: what follows is a forced move, so that
a table can hold the stake to its limits first.
"""

from dataclasses import replace

from games.casino.blackjack import strategy, wording
from games.casino.blackjack.hands import (
    CROUPIER_STANDS,
    DECLINE,
    DOUBLE,
    HIT,
    INSURE,
    MOST_HANDS,
    SPLIT,
    STAND,
    Box,
    Hand,
    pips,
)
from games.casino.blackjack.state import SPOT, State
from games.core import Chance, Event, IllegalMove, Seat, Step, Who, for_all
from games.kit.banking import house, standings
from games.kit.banking.coup import ask, credited, lay_stakes, open_window, pay_out
from games.kit.banking.state import Paid, Result, total
from games.kit.cards.pack import Card, short
from games.kit.seats import put


def proceed(state: State, events: list[Event], chance: Chance) -> Step[State]:
    """Play on until somebody has a decision to make, or the game is over."""
    while state.seated and not state.over and not state.waiting:
        if state.insuring:
            state = _ask_boxes(replace(state, insuring=False))
        elif not state.to_throw and any(state.slips):
            state, told = _deal(state, chance)
            events = events + told
        else:
            state, told = _end(state, chance)
            events = for_all(events + told)
    return pay_out(state, events) if state.over or not state.seated else (state, events)


def stop(state: State, chance: Chance) -> Step[State]:
    """Hand back the open window's bets, or let the hands stand; then pay the stacks."""
    state = replace(state, slips=((),) * len(state.slips), insuring=False)
    return pay_out(*_settle(state, chance)) if state.to_throw else pay_out(state, [])


def decide(state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
    _check(state, seat, move)
    alone, insuring = state.waiting == [seat], state.insuring
    state, events = _make(state, seat, move, chance)
    if insuring or state.box(seat).playing is None:
        state = state.with_account(seat, replace(state.accounts[seat], answered=True))
    elif alone:  # a new window, so that a double tap draws one card
        state = ask(state, [seat])
    return proceed(state, events, chance)


def _check(state: State, seat: Seat, move: str) -> None:
    hand = state.box(seat).hand
    if move in state.moves(seat):
        return
    if move in state.by_the_cards(seat):
        raise IllegalMove(
            "blackjack.too_dear", cost=state.cost(seat, move), left=state.unstaked(seat)
        )
    if state.insuring:
        raise IllegalMove("blackjack.insurance_first")
    if move in (INSURE, DECLINE):
        raise IllegalMove("blackjack.no_insurance")
    if move not in (HIT, STAND, DOUBLE, SPLIT):
        raise IllegalMove("blackjack.in_play")
    if hand.is_owed_a_card:
        raise IllegalMove("blackjack.card_first")
    if move == SPLIT:
        key = "blackjack.most_hands" if hand.is_pair else "blackjack.no_pair"
        raise IllegalMove(key, most=MOST_HANDS)
    if HIT in state.moves(seat):
        raise IllegalMove("blackjack.double_on_two")
    raise IllegalMove("blackjack.split_ace" if hand.is_split_ace else "blackjack.stands_on_21")


def _card(state: State, chance: Chance) -> Card:
    return chance.pick(f"card/{state.coup}/{len(state.seen)}", state.shoe)


def _with_box(state: State, box: Box) -> State:
    boxes = tuple(box if each.seat == box.seat else each for each in state.boxes)
    account = replace(state.accounts[box.seat], standing=((SPOT, box.staked),))
    return replace(state, boxes=boxes).with_account(box.seat, account)


def _to_croupier(state: State, chance: Chance) -> State:
    return replace(state, croupier=Hand((*state.croupier.cards, _card(state, chance))))


def _ask_boxes(state: State) -> State:
    return ask(state, [box.seat for box in state.boxes if not state.accounts[box.seat].leaving])


def _lay_stakes(state: State) -> State:
    return lay_stakes(state, lambda slip: total(slip) * strategy.mean_gain())


def _deal(state: State, chance: Chance) -> Step[State]:
    boxes = tuple(Box(s, (Hand((), total(slip)),)) for s, slip in enumerate(state.slips) if slip)
    state = replace(_lay_stakes(state), boxes=boxes, croupier=Hand(), to_throw=True, hurried=False)
    for box in boxes:
        for _ in range(2):
            state, _ = _make(state, box.seat, HIT, chance)
    state = _to_croupier(state, chance)
    (card,) = state.croupier.cards
    events = [*map(wording.dealt, state.boxes), Event("blackjack.shows", card=short(card))]
    return _ask_boxes(replace(state, insuring=pips(card) == 1)), events


def _make(state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
    box, cost = state.box(seat), state.cost(seat, move)
    if move in (INSURE, DECLINE):
        key = "blackjack.insures" if cost else "blackjack.declines"
        return _with_box(state, box._replace(insurance=cost)), [
            Event(key, who=Who(seat), cost=cost)
        ]
    hand, place = box.hand, box.playing or 0
    if move == SPLIT:
        halves = (Hand((card,), hand.stake, split=True) for card in hand.cards)
        hands = (*box.hands[:place], *halves, *box.hands[place + 1 :])
        event = Event("blackjack.splits", who=Who(seat), cost=cost)
        return _with_box(state, box._replace(hands=hands)), [event]
    if move == DOUBLE:
        hand = hand._replace(stake=hand.stake + cost, doubled=True)
    elif move == HIT:
        hand = hand._replace(cards=(*hand.cards, _card(state, chance)))
    hand = hand._replace(done=move == STAND or hand.is_bust or (hand.doubled and move == HIT))
    box = box._replace(hands=put(box.hands, place, hand))
    return _with_box(state, box), [wording.moved(box, place, move)]


def _end(state: State, chance: Chance) -> Step[State]:
    if state.to_throw:
        state, events = _settle(state, chance)
    else:
        state, events = _lay_stakes(state), [Event("blackjack.no_stakes")]
    state = replace(
        state, coup=state.coup + 1, over=state.coup == state.tapis.options.number("coups")
    )
    if not state.over:
        state, gone = house.see_out(state)
        state, events = open_window(state), events + gone
    return state, events


def _settle(state: State, chance: Chance) -> Step[State]:
    events = []
    for seat in [box.seat for box in state.boxes]:
        while state.box(seat).playing is not None:  # its ponte has left
            state, told = _make(state, seat, state.moves(seat)[0], chance)
            events += told
    while state.croupier.total < CROUPIER_STANDS:
        state = _to_croupier(state, chance)
    paid: list[tuple[Paid, ...]] = [() for _ in state.accounts]
    for box in state.boxes:
        gain = box.gain(state.croupier)
        paid[box.seat] = (Paid(SPOT, box.staked, gain),)
        state = state.with_account(box.seat, credited(state.accounts[box.seat], gain, ()))
    result = Result((), (), None, None, tuple(paid), ())
    state = replace(state, last=result, to_throw=False)
    return state, [*events, *wording.results(state), *standings.call_outs(state, result)]
