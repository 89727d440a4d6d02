"""Before the play: the deal, then the take of classique or the auction of coinche."""

from dataclasses import replace

from games.cards.belote.pack import Rules
from games.cards.belote.scoring import CAPOT, Contract
from games.cards.belote.state import BIDS, COINCHE, SURCOINCHE, TAKE, TRUMP, State
from games.core import (
    Chance,
    Event,
    IllegalMove,
    Options,
    Seat,
    Step,
    Text,
    Who,
    Words,
    for_all,
    joined,
    whole_number,
    whos,
)
from games.kit.cards.pack import SUITS, Suit, short, suit_label, suit_name, suit_of
from games.kit.seats import round_from
from games.kit.tricks.auction import PASS, Auction, Call, Manner
from games.kit.tricks.deal import Deal
from games.kit.tricks.game import dealt, end, is_dealt_again, new_deal, team_of


def deal_cards(
    options: Options, chance: Chance, previous: Deal | None = None, *, again: bool = False
) -> Step[State]:
    coinche = options["forme"] == "coinche"
    rules = Rules(undertrump=not coinche)
    deal, pack = new_deal(chance, rules, 4, 8 if coinche else 5, previous, again=again)
    levels, manner = (BIDS, Manner.UNTIL_ALL_PASS) if coinche else ((1,), Manner.TWO_ROUNDS)
    auction = Auction(levels, manner, 4, deal.eldest)
    state = State(options=options, deal=deal, totals=(0,) * 4, auction=auction)
    if coinche:
        return state, [dealt(deal)]
    turns = Event("belote.turns", card=short(pack[20]))
    return replace(state, turned=pack[20], stock=pack[21:]), [dealt(deal), turns]


def next_deal(state: State, chance: Chance, *, again: bool = False) -> Step[State]:
    if not again and (state.last_deal or state.deal.number == state.options.number("donnes")):
        return end(state, Text("tricks.last_deal")), []
    fresh, events = deal_cards(state.options, chance, state.deal, again=again)
    return replace(fresh, totals=state.totals, held=state.held, last_deal=state.last_deal), events


def bid_move(level: int, suit: Suit | None) -> str:
    return f"{'capot' if level == CAPOT else level} {suit}"


def bid_name(level: int, suit: Suit | None) -> Words:
    return joined("\xa0", bid_move(level, suit).split())


def call_of(state: State, move: str) -> Call | None:
    """The bid that a move names, allowed or not."""
    word, _, suit = move.partition(" ")
    if state.turned:
        named = suit_of(state.turned) if move == TAKE else suit if word == TRUMP else ""
        return Call(state.speaker, 1, named) if named else None
    level = CAPOT if word == "capot" else whole_number(word)
    return Call(state.speaker, level, suit) if level and suit else None


def moves(state: State) -> list[str]:
    if state.to_answer:
        return [PASS, SURCOINCHE]
    if state.turned:
        others = [f"{TRUMP} {suit}" for suit in SUITS if suit != suit_of(state.turned)]
        return [PASS, *(others if state.is_second_round else [TAKE])]
    best = state.auction.best
    doubling = [COINCHE] if best and best.seat % 2 != state.speaker % 2 else []
    bids = (bid_move(level, suit) for suit in SUITS for level in state.auction.open_levels)
    return [PASS, *bids, *doubling]


def speak(state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
    if move not in moves(state):
        raise _refusal(state, move)
    if move == COINCHE:
        takers = tuple(round_from(seat + 1, 4)[::2])
        event = Event("belote.coinches", who=Who(seat))
        return replace(state, coincher=seat, to_answer=takers), [event]
    call = call_of(state, move) or Call(seat)
    if state.to_answer:
        state = replace(state, to_answer=state.to_answer[1:] if move == PASS else ())
        goes_on = bool(state.to_answer)
    else:
        state = replace(state, auction=state.auction.after(call))
        goes_on = state.auction.speaker is not None
    events, best = [_told(state, call, move)], state.auction.best
    if goes_on:
        return state, events
    if best is None:
        state, told = next_deal(state, chance, again=is_dealt_again(state.deal))
        return state, events + for_all([Event("tricks.thrown_in"), *told])
    times = 4 if move == SURCOINCHE else 1 if state.coincher is None else 2
    contract = contract_of(state, best, times)
    if state.is_coinche:
        name, team = bid_name(best.level, best.suit), whos(team_of(best.seat))
        events += for_all([Event("belote.contract", who=team, bid=name, times=times)])
    return begin_play(state, contract), events


def contract_of(state: State, call: Call, times: int = 1) -> Contract:
    return Contract(call.seat, call.suit or "", call.level * state.is_coinche, times)


def begin_play(state: State, contract: Contract) -> State:
    """Trumps are set. In classique the hands are made up, the taker's with the turned card."""
    deal = state.deal
    rules, hands = replace(deal.rules, trump=contract.trump), list(deal.hands)
    if state.turned:
        # The last three are served alike whoever takes, so that duplicates meet the same hands.
        thirds = [*state.stock[8:], state.turned]
        order = round_from(deal.eldest, 4)
        place = order.index(contract.taker)
        thirds[place], thirds[3] = thirds[3], thirds[place]
        for turn, seat in enumerate(order):
            hands[seat] += (*state.stock[2 * turn : 2 * turn + 2], thirds[turn])
        deal = replace(deal, shown=(state.turned,))
    deal = replace(deal, rules=rules, hands=tuple(map(rules.in_order, hands)))
    return replace(state, deal=deal, stock=(), contract=contract)


def _told(state: State, call: Call, move: str) -> Event:
    who = Who(call.seat)
    if not call.level:
        return Event("belote.surcoinches" if move == SURCOINCHE else "tricks.passes", who=who)
    if state.turned:
        suit, card = suit_label(call.suit or ""), short(state.turned)
        return Event("belote.takes_up", who=who, suit=suit, card=card).about(*range(4))
    return Event("belote.bids", who=who, bid=bid_name(call.level, call.suit))


def _refusal(state: State, move: str) -> IllegalMove:
    if state.to_answer:
        return IllegalMove("belote.answer_the_coinche")
    if state.turned:
        key = "belote.another_suit" if state.is_second_round else "belote.take_or_pass"
        return IllegalMove(key, suit=suit_name(suit_of(state.turned)))
    if move in (COINCHE, SURCOINCHE):
        return IllegalMove("belote.nothing_to_double")
    if not state.auction.open_levels:
        return IllegalMove("belote.nothing_over_capot")
    return IllegalMove("belote.bid_or_pass", least=state.auction.open_levels[0])
