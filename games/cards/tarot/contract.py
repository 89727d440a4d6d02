"""Before the play: the deal, the bids, the call, the écart, the chelem and the poignées."""

from dataclasses import replace
from itertools import combinations

from games.cards.tarot.pack import (
    BOUTS,
    DISCARDABLE,
    EXCUSE,
    HALVES,
    HAND,
    PETIT,
    RANKS,
    Rules,
    in_order,
    labels,
    name,
    trumps_in,
)
from games.cards.tarot.scoring import CONTRACTS, GARDE, POIGNEES
from games.cards.tarot.state import CALL, CHELEM, DISCARD, PLAY, POIGNEE, Phase, State
from games.core import Chance, Event, IllegalMove, Options, Seat, Step, Text, Who, for_all
from games.kit.cards.pack import SUITS, Cards, take
from games.kit.seats import put
from games.kit.tricks.auction import PASS, Auction, Call, Manner
from games.kit.tricks.deal import Deal
from games.kit.tricks.game import dealt, end, is_dealt_again, new_deal


def deal_cards(
    options: Options,
    players: int,
    chance: Chance,
    previous: Deal | None = None,
    *,
    again: bool = False,
) -> Step[State]:
    """A hand whose only trump is the Petit voids the deal, as often as that happens."""
    events: list[Event] = []
    while True:
        deal, pack = new_deal(chance, Rules(), players, HAND[players], previous, again=again)
        events.append(dealt(deal))
        lone = [seat for seat, hand in enumerate(deal.hands) if _has_lone_petit(hand)]
        if not lone:
            break
        events.append(
            Event("tarot.lone_petit", who=Who(lone[0]), cards=labels(deal.hands[lone[0]]))
        )
        previous, again = deal, True
    auction = Auction(tuple(CONTRACTS.values()), Manner.ONE_ROUND, players, deal.eldest)
    chien = in_order(pack[players * HAND[players] :])
    totals = (0,) * players
    return State(options=options, deal=deal, totals=totals, auction=auction, chien=chien), events


def next_deal(state: State, chance: Chance, *, again: bool = False) -> Step[State]:
    if not again and (state.last_deal or state.deal.number == state.deals):
        return end(state, Text("tricks.last_deal")), []
    fresh, events = deal_cards(state.options, state.deal.players, chance, state.deal, again=again)
    kept = replace(fresh, totals=state.totals, last_deal=state.last_deal, settled=state.settled)
    return kept, events


def _has_lone_petit(hand: Cards) -> bool:
    return trumps_in(hand) == (PETIT,) and EXCUSE not in hand


# The bids


def contract_name(times: int) -> Text:
    return Text("tarot.contract", times=times)


def bids(state: State) -> list[str]:
    return [PASS, *(bid for bid, times in CONTRACTS.items() if times > state.times)]


def bid(state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
    if move not in bids(state):
        key = "tarot.must_outbid" if move in CONTRACTS else "tarot.bidding_first"
        raise IllegalMove(key, contract=contract_name(state.times))
    times = CONTRACTS.get(move, 0)
    state = replace(state, auction=state.auction.after(Call(seat, times)))
    key = "tarot.bids" if times else "tricks.passes"
    events = [Event(key, who=Who(seat), contract=contract_name(times))]
    if state.auction.speaker is not None:
        return state, events
    if not state.times:
        state, told = next_deal(state, chance, again=is_dealt_again(state.deal))
        return state, events + for_all([Event("tricks.thrown_in"), *told])
    if state.deal.players == 5:
        return replace(state, phase=Phase.CALLING), events
    state, told = _turn_chien(state)
    return state, events + told


# The call


def calls(hand: Cards) -> list[str]:
    """Any roi; with all four, any dame too; and so on."""
    moves: list[str] = []
    for rank in RANKS:
        moves += (f"{CALL} {rank}{suit}" for suit in SUITS)
        if any(rank + suit not in hand for suit in SUITS):
            break
    return moves


def call(state: State, move: str) -> Step[State]:
    if move not in calls(state.deal.hands[state.taker]):
        raise IllegalMove("tarot.call_a_king")
    card = move.split()[1]
    deal = replace(state.deal, rules=Rules(called=card))
    event = Event("tarot.calls", who=Who(state.taker), card=name(card))
    state, told = _turn_chien(replace(state, called=card, deal=deal))
    return state, [*for_all([event]), *told]


# The chien and the écart


def _turn_chien(state: State) -> Step[State]:
    taker, deal, contract = state.taker, state.deal, contract_name(state.times)
    if state.times > GARDE:
        event = Event("tarot.leaves_chien", who=Who(taker), contract=contract, times=state.times)
        return replace(state, phase=Phase.OPENING), for_all([event])
    hands = put(deal.hands, taker, in_order(deal.hands[taker] + state.chien))
    event = Event("tarot.takes_chien", who=Who(taker), contract=contract, cards=labels(state.chien))
    return replace(state, phase=Phase.DISCARDING, deal=replace(deal, hands=hands)), for_all([event])


def discard_choice(hand: Cards, size: int) -> tuple[Cards, Cards]:
    """The cards that must go, and those from which the rest of the écart is chosen."""
    plain = tuple(card for card in hand if card in DISCARDABLE)
    if len(plain) >= size:
        return (), plain
    return plain, tuple(card for card in trumps_in(hand) if card not in BOUTS)


def discard_move(cards: Cards) -> str:
    """Trumps come last, where a number cannot be read as a rank of the next suit."""
    return " ".join((DISCARD, *sorted(in_order(cards), key=str.isdigit)))


def some_discards(hand: Cards, size: int) -> list[str]:
    """A few of the lowest."""
    forced, free = discard_choice(hand, size)
    height, wanted = Rules().height, size - len(forced)
    lowest = sorted(free, key=lambda card: (HALVES[card], height(card)))[: wanted + 1]
    return [discard_move(forced + cards) for cards in combinations(lowest, wanted)]


def discard(state: State, move: str) -> Step[State]:
    verb, *cards = move.split()
    taker, deal, size = state.taker, state.deal, len(state.chien)
    if verb != DISCARD or len(cards) != size:
        raise IllegalMove("tarot.discard_so_many", count=size)
    hand = take(deal.hands[taker], cards)
    forced, free = discard_choice(deal.hands[taker], size)
    for card in cards:
        if card not in DISCARDABLE and (card in BOUTS or not card.isdigit()):
            raise IllegalMove("tarot.never_discarded", card=name(card))
    if not set(forced) <= set(cards) <= {*forced, *free}:
        raise IllegalMove("tarot.trumps_go_last")
    ecart, who = in_order(cards), Who(taker)
    # Everyone knows where these cards of the chien now are.
    kept = tuple(card for card in state.chien if card not in DISCARDABLE and card in hand)
    deal = replace(deal, hands=put(deal.hands, taker, hand), shown=kept)
    events = [Event("tarot.discards", who=who)]
    if trumps_in(ecart):
        events += for_all([Event("tarot.discards_trumps", cards=labels(trumps_in(ecart)))])
    return replace(state, phase=Phase.OPENING, deal=deal, ecart=ecart), events


# The chelem and the poignées


def open_play(state: State, move: str) -> Step[State]:
    if move not in (PLAY, CHELEM):
        raise IllegalMove("tarot.open_first")
    state, who = replace(state, phase=Phase.PLAYING), Who(state.taker)
    if move == PLAY:
        return state, [Event("tarot.opens", who=who)]
    state = replace(state, chelem=True, deal=replace(state.deal, leader=state.taker))
    return state, for_all([Event("tarot.announces_chelem", who=who)])


def poignees(state: State) -> dict[str, Cards]:
    """The moves of the seat on turn, with what each shows."""
    deal, seat = state.deal, state.deal.turn
    if deal.past or any(shower == seat for shower, _ in state.poignees):
        return {}
    held = in_order(deal.hands[seat] + (trumps_in(state.ecart) if seat == state.taker else ()))
    trumps = trumps_in(held) + (EXCUSE,) * (EXCUSE in held)
    return {f"{POIGNEE} {n}": trumps[:n] for n in POIGNEES[deal.players] if n <= len(trumps)}


def show_poignee(state: State, seat: Seat, move: str) -> Step[State]:
    deal = state.deal
    if not (cards := poignees(state).get(move)):
        simple, double, triple = POIGNEES[deal.players]
        raise IllegalMove("tarot.no_poignee", simple=simple, double=double, triple=triple)
    deal = replace(deal, shown=(*deal.shown, *cards))
    state = replace(state, deal=deal, poignees=(*state.poignees, (seat, cards)))
    return state, for_all(
        [Event("tarot.shows", who=Who(seat), count=len(cards), cards=labels(cards))]
    )
