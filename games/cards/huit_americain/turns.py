"""Dealing, playing a card, drawing, and counting the hands."""

from dataclasses import replace

from games.cards.huit_americain.state import (
    DRAW,
    HAND_SIZE,
    MOST_MOVES,
    NO_POWER,
    State,
    Table,
    in_packets,
    penalty,
)
from games.core import Chance, Event, IllegalMove, Seat, Step, Text, Who, Words, for_all, joined
from games.kit.cards.pack import (
    JOKER,
    Card,
    Cards,
    Suit,
    deal,
    in_order,
    long,
    rank_name,
    rank_of,
    short,
    shorts,
    suit_label,
    suit_of,
    take,
    without,
)
from games.kit.cards.shedding import PASS, dealt
from games.kit.seats import put


def new_manche(table: Table, chance: Chance) -> Step[State]:
    players, eldest = len(table.totals), table.eldest
    plain = [card for card in table.pack if rank_of(card) != "8" and table.power(card) == NO_POWER]
    first = chance.pick(f"first/{table.manche}", plain)
    shuffled = chance.shuffled(f"deal/{table.manche}", without(table.pack, [first]))
    hands, stock = deal(shuffled, players, HAND_SIZE, first=eldest)
    table = replace(table, pile=(first,), suit=suit_of(first), rank=rank_of(first))
    table = replace(table, turn=eldest, direction=1, debt=0, has_drawn=False, moves=0)
    event = dealt(table, Event("huit-americain.dealt", card=short(first)))
    return State(table, hands, in_packets(stock, players)), [event]


def play(state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
    state = replace(state, table=replace(state.table, moves=state.table.moves + 1))
    if move == DRAW:
        state, events = _take_from_stock(state, seat, chance)
    elif move == PASS:
        if not state.table.has_drawn:
            raise IllegalMove("huit-americain.draw_first")
        state, events = _hand_over(state), [Event("shedding.passes", who=Who(seat))]
    else:
        card, _, suit = move.partition(" ")
        _check(state, seat, card, suit)
        state, events = _lay(state, seat, card, suit, chance)
    if all(state.hands) and state.table.moves < MOST_MOVES:
        return state, events
    state, counted = _count(state, chance)
    return state, for_all(events + counted)


def wanted(table: Table) -> Text:
    """What the pile takes, wild cards aside."""
    named = {"suit": suit_label(table.suit), "rank": rank_name(table.rank)}
    return Text("huit-americain.wanted", id=table.rank, vowel=table.rank in ("A", "8"), **named)


def spoken(card: Card) -> Words:
    """In a sentence, a joker needs its article."""
    return long(card, article=True) if card == JOKER else short(card)


def _check(state: State, seat: Seat, card: Card, suit: Suit) -> None:
    table = state.table
    take(state.hands[seat], [card])
    if table.has_drawn and card != state.drawn:
        raise IllegalMove("huit-americain.only_drawn", card=short(state.drawn))
    if not table.takes(card):
        if table.debt:
            raise IllegalMove("huit-americain.answer_the_ace", count=table.debt)
        raise IllegalMove("huit-americain.no_match", card=short(card), wanted=wanted(table))
    if rank_of(card) == "8" and not suit:
        raise IllegalMove("huit-americain.name_a_suit", card=card)
    if rank_of(card) != "8" and suit:
        raise IllegalMove("huit-americain.only_eights_name")


def _hand_over(state: State, steps: int = 1) -> State:
    table = state.table
    table = replace(table, turn=table.after(table.turn, steps), has_drawn=False)
    return replace(state, table=table, drawn="")


def _take_from_stock(state: State, seat: Seat, chance: Chance) -> Step[State]:
    table = state.table
    if table.has_drawn:
        raise IllegalMove("huit-americain.one_draw")
    state, cards, events = _draw(state, seat, table.debt or 1, chance)
    if table.debt or not cards:
        return _hand_over(replace(state, table=replace(state.table, debt=0))), events
    return replace(state, table=replace(state.table, has_drawn=True), drawn=cards[0]), events


def _lay(state: State, seat: Seat, card: Card, named: Suit, chance: Chance) -> Step[State]:
    before, hand = state.table, take(state.hands[seat], [card])
    power = before.power(card)
    table = replace(
        before,
        pile=(*before.pile, card),
        suit=named or suit_of(card) or before.suit,
        rank=before.rank if card == JOKER else rank_of(card),
        direction=-before.direction if power.reverses else before.direction,
        debt=before.debt + power.owed if power.owed else 0,
    )
    state = replace(state, table=table, hands=put(state.hands, seat, hand))
    effect = _effect(before, table, card, named) if hand else ""
    events = [
        Event(
            "huit-americain.plays", who=Who(seat), card=spoken(card), effect=effect, left=len(hand)
        )
    ]
    if draws := power.draws if hand else power.draws + table.debt:
        state, _, told = _draw(state, table.after(seat), draws, chance, skipped=bool(hand))
        events += told
    return _hand_over(state, power.steps), events


def _effect(before: Table, table: Table, card: Card, named: Suit) -> Text | str:
    power, following = table.power(card), Who(table.after(table.turn))
    if named:
        return Text("huit-americain.names", suit=suit_label(named), cancels=bool(before.debt))
    if power.owed:
        return Text("huit-americain.threatens", who=following, count=table.debt)
    if power.reverses:
        return Text("huit-americain.reverses")
    if not power.steps:
        return Text("huit-americain.again")
    return Text("huit-americain.skips", who=following) if power.steps > 1 > power.draws else ""


def _draw(
    state: State, seat: Seat, count: int, chance: Chance, *, skipped: bool = False
) -> tuple[State, Cards, list[Event]]:
    table, stock, events = state.table, state.stock, []
    cards: Cards = ()
    for _ in range(count):
        if not any(stock) and len(table.pile) > 1:
            remade = chance.shuffled(f"stock/{table.manche}/{table.moves}", table.pile[:-1])
            table, stock = replace(table, pile=table.pile[-1:]), in_packets(remade, len(stock))
            events.append(Event("huit-americain.remade").about())
        if stock[seat]:
            cards, stock = (*cards, stock[seat][0]), put(stock, seat, stock[seat][1:])
        elif fullest := max(stock, key=len):
            cards, stock = (*cards, fullest[-1]), put(stock, stock.index(fullest), fullest[:-1])
    events.append(Event("huit-americain.draws", who=Who(seat), count=len(cards), skipped=skipped))
    if cards:
        drawn = shorts(in_order(cards)) if len(cards) > 1 else spoken(cards[0])
        events.append(Event("huit-americain.you_draw", to=[seat], cards=drawn))
    hands = put(state.hands, seat, in_order(state.hands[seat] + cards))
    return replace(state, table=table, hands=hands, stock=stock), cards, events


def _count(state: State, chance: Chance) -> Step[State]:
    points = [penalty(hand) for hand in state.hands]
    table = replace(state.table.counted(points), closing=state.table.pile[-1], has_drawn=False)
    held = joined(", ", (joined(" ", (Who(seat), n)) for seat, n in enumerate(points) if n))
    counted = Event("huit-americain.counted", held=held, stalled=all(points), most=MOST_MOVES)
    if table.over:
        return replace(state, table=table, drawn=""), [counted]
    state, events = new_manche(replace(table, eldest=(table.eldest + 1) % len(points)), chance)
    return state, [counted, *events]
