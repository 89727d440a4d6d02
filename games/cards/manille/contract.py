"""Before the play: the deal, the bids, the choice of trumps and the coinche."""

from dataclasses import replace

from games.cards.manille.state import (
    BIDS,
    COINCHE,
    NO_TRUMP,
    POINTS,
    RANKS,
    TRUMP,
    Phase,
    Rules,
    State,
)
from games.core import (
    Chance,
    Event,
    IllegalMove,
    Options,
    Seat,
    Step,
    Text,
    Who,
    whole_number,
    whos,
)
from games.kit.cards.pack import PACK_32, SUITS, rank_of, suit_label
from games.kit.tricks.auction import PASS, Auction, Call, Manner
from games.kit.tricks.deal import Deal
from games.kit.tricks.game import credit, dealt, end, new_deal, team_of, turn_up


def deal_cards(
    options: Options, totals: tuple[int, ...], chance: Chance, previous: Deal | None = None
) -> Step[State]:
    form = options["forme"]
    rules = Rules(PACK_32, RANKS, trump_partner=options["coupe"] == "toujours")
    deal, shuffled = new_deal(chance, rules, 4, 8, previous)
    auction = Auction(BIDS, Manner.UNTIL_IT_PASSES, 4, deal.eldest)
    state = State(options=options, deal=deal, totals=totals, auction=auction)
    if form == "encheres":
        return replace(state, phase=Phase.BIDDING, speaker=deal.eldest), [dealt(deal)]
    if form == "coinchee":
        return replace(state, phase=Phase.NAMING, speaker=deal.dealer), [dealt(deal)]
    card, team = shuffled[-1], team_of(deal.dealer)
    deal, turned = turn_up(deal, card)
    state, events = replace(state, deal=deal), [turned]
    if POINTS[card] and (rank_of(card) == "10" or options["retourne"] == "toute"):
        state = credit(state, team, POINTS[card])
        events.append(Event("manille.turn_up_scores", who=whos(team), points=POINTS[card]))
    return check_target(state), events


def next_deal(state: State, chance: Chance) -> Step[State]:
    state = check_target(state)
    if state.ended:
        return state, []
    if state.last_deal or state.deal.number == state.options.number("donnes"):
        return end(state, Text("tricks.last_deal")), []
    return deal_cards(state.options, state.totals, chance, state.deal)


def check_target(state: State) -> State:
    there = [seat for seat, total in enumerate(state.totals) if total >= state.target]
    reason = Text("manille.target", who=whos(there), count=len(there), target=state.target)
    return end(state, reason) if there else state


def bid(state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
    amount = whole_number(move)
    if move == PASS:
        events = [Event("tricks.passes", who=Who(seat))]
    elif amount is None:
        raise IllegalMove("manille.bidding_first")
    elif amount not in state.auction.open_levels:
        raise IllegalMove(
            "manille.bid_out_of_range", least=state.auction.open_levels[0], most=BIDS[-1]
        )
    else:
        events = [Event("manille.bids", who=Who(seat), points=amount)]
    state = replace(state, auction=state.auction.after(Call(seat, amount or 0)))
    speaker, demandeur = state.auction.speaker, state.demandeur
    if speaker is not None:
        return replace(state, speaker=speaker), events
    if demandeur is None:
        state, told = next_deal(state, chance)
        return state, [*events, Event("manille.passed_out"), *told]
    deal = replace(state.deal, rules=Rules(PACK_32, RANKS, demandeur=demandeur), leader=demandeur)
    events.append(Event("manille.wins_bidding", who=Who(demandeur), points=state.bid))
    return replace(state, deal=deal, phase=Phase.NAMING, speaker=demandeur), events


def trump_moves(state: State) -> list[str]:
    moves = [f"{TRUMP} {suit}" for suit in SUITS]
    return moves + [NO_TRUMP] * (state.form == "coinchee") + [PASS] * state.may_pass_trumps


def name_trumps(state: State, seat: Seat, move: str) -> Step[State]:
    if move not in trump_moves(state):
        raise IllegalMove("manille.trumps_first", bare=state.form == "coinchee")
    if move == PASS:
        partner = (seat + 2) % 4
        event = Event("manille.passes_trumps", who=Who(seat), partner=Who(partner))
        return replace(state, speaker=partner), [event]
    if move == NO_TRUMP:
        trump, event = None, Event("manille.names_no_trump", who=Who(seat))
    else:
        trump, event = move[-1], Event("manille.names", who=Who(seat), suit=suit_label(move[-1]))
    deal = replace(state.deal, rules=replace(state.deal.rules, trump=trump))
    phase = Phase.COINCHING if state.form == "coinchee" else Phase.PLAYING
    return replace(state, deal=deal, phase=phase), [event]


def coinche(state: State, seat: Seat, move: str) -> Step[State]:
    if move not in (COINCHE, PASS):
        raise IllegalMove("manille.coinche_first")
    if state.answered is None:
        noted = Event("manille.sealed", to=[seat], coinche=move == COINCHE)
        return replace(state, answered=seat, sealed=move), [noted]
    said = {state.answered: state.sealed, seat: move}
    coinchers = tuple(sorted(other for other in said if said[other] == COINCHE))
    state = replace(state, phase=Phase.PLAYING, answered=None, sealed="", coinchers=coinchers)
    return state, [Event("manille.coinches", who=whos(coinchers), count=len(coinchers))]
