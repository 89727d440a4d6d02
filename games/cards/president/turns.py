"""Dealing, the exchange, tricks, and the places at the end of a manche."""

from collections import Counter
from dataclasses import replace

from games.cards.president import wording
from games.cards.president.state import GIVE, Play, State, Table, by_height, ranks_of
from games.core import Chance, Event, IllegalMove, Seat, Step, Who, for_all
from games.kit.cards.pack import PACK_52, Cards, Rank, deal, rank_name, rank_of, shorts, without
from games.kit.cards.shedding import PASS, dealt
from games.kit.seats import put, round_from


def new_manche(table: Table, dealer: Seat, chance: Chance) -> Step[State]:
    players = len(table.totals)
    eldest = (dealer + 1) % players
    shuffled = chance.shuffled(f"deal/{table.manche}", PACK_52)
    hands, _ = deal(shuffled, players, first=eldest, ranks=None)
    table = replace(table, turn=dealer if table.places else eldest, giving=tuple(table.exchanges))
    table = replace(table, gone=(), out=(), out_on_two=())
    state = State(table, tuple(map(by_height, hands)), ((),) * players)
    events = [dealt(table, Event("president.dealt", who=Who(dealer)))]
    for high, (low, count) in table.exchanges.items():
        state, told = _hand(state, low, high, state.hands[low][-count:], "president.pays")
        events += told
    return state, events


def play(state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
    table, ranks = state.table, ranks_of(move)
    if table.giving:
        low, count = table.exchanges[seat]
        if not move.startswith(GIVE) or len(ranks) != count:
            raise IllegalMove("president.give_first", who=Who(low), count=count)
        cards = _held(state.hands[seat], ranks)
        table = replace(table, giving=tuple(other for other in table.giving if other != seat))
        return _hand(replace(state, table=table), seat, low, cards, "president.returns")
    if move.startswith(GIVE):
        raise IllegalMove("president.nothing_to_give")
    if move == PASS:
        return _pass(state, seat)
    _check(table, ranks)
    state, events = _lay(state, Play(seat, _held(state.hands[seat], ranks)))
    if sum(map(bool, state.hands)) > 1:
        return state, events
    state, counted = _count(state, chance)
    return state, for_all(events + counted)


def _held(hand: Cards, ranks: list[Rank]) -> Cards:
    cards: list[str] = []
    for rank, count in Counter(ranks).items():
        held = [card for card in hand if rank_of(card) == rank]
        if len(held) < count:
            name = rank_name(rank, plural=len(held) > 1)
            raise IllegalMove("president.not_held", rank=name, count=len(held))
        cards += held[:count]
    return tuple(cards)


def _hand(state: State, giver: Seat, taker: Seat, cards: Cards, key: str) -> Step[State]:
    hands = put(state.hands, giver, without(state.hands[giver], cards))
    hands = put(hands, taker, by_height(hands[taker] + cards))
    return replace(state, hands=hands, given=put(state.given, giver, cards)), [
        Event(key, who=Who(giver), other=Who(taker), count=len(cards)),
        Event("president.you_give", to=[giver], cards=shorts(cards)),
        Event("president.you_get", to=[taker], cards=shorts(cards)),
    ]


def _check(table: Table, ranks: list[Rank]) -> None:
    if len(set(ranks)) > 1:
        raise IllegalMove("president.one_rank")
    if table.trick and len(ranks) != len(table.trick[-1].cards):
        raise IllegalMove("president.as_many", count=len(table.trick[-1].cards))
    if not table.takes(ranks[0]):
        raise IllegalMove("president.does_not_fit", wanted=wording.wanted(table))


def _pass(state: State, seat: Seat) -> Step[State]:
    table = state.table
    if not table.trick:
        raise IllegalMove("president.leader_plays")
    event = Event("president.skipped" if table.must_match else "shedding.passes", who=Who(seat))
    passed = table.passed if table.must_match else (*table.passed, seat)
    table = replace(table, passed=passed, must_match=False)
    state, events = _next(replace(state, table=table))
    return state, [event, *events]


def _lay(state: State, play: Play) -> Step[State]:
    before, (seat, cards) = state.table, play
    hand = without(state.hands[seat], cards)
    equal = bool(before.trick) and before.trick[-1].rank == play.rank
    table = replace(before, trick=(*before.trick, play), gone=before.gone + cards, must_match=equal)
    closing = "two" if play.rank == "2" else "four" if table.ou_rien and table.run == 4 else ""
    if not hand and play.rank == "2":
        table = replace(table, out_on_two=(*table.out_on_two, seat))
    elif not hand:
        table = replace(table, out=(*table.out, seat))
    state = replace(state, table=table, hands=put(state.hands, seat, hand))
    events = [wording.played(table, closing, opens=not before.trick)]
    events += [] if hand else [wording.went_out(table, seat)]
    if closing or sum(map(bool, state.hands)) == 1:
        return _close(state), events
    state, told = _next(state)
    return state, events + told


def _next(state: State) -> Step[State]:
    """On to the next seat in the trick, unless that comes back round to whoever played last."""
    table = state.table
    master = table.trick[-1].seat
    for seat in round_from(table.turn + 1, len(state.hands)):
        if seat == master:
            break
        if state.hands[seat] and seat not in table.passed:
            return replace(state, table=replace(table, turn=seat)), []
    state = _close(state)
    leader = state.table.turn
    return state, [Event("president.leads", who=Who(leader), won=leader == master)]


def _close(state: State) -> State:
    table, hands = state.table, state.hands
    leader = next(seat for seat in round_from(table.trick[-1].seat, len(hands)) if hands[seat])
    table = replace(table, turn=leader, closed=table.trick, tricks=table.tricks + 1)
    return replace(state, table=replace(table, trick=(), passed=(), must_match=False))


def _count(state: State, chance: Chance) -> Step[State]:
    table = state.table
    places = (*table.out, table.turn, *reversed(table.out_on_two))
    points = [len(places) - 1 - places.index(seat) for seat in range(len(places))]
    table = replace(table.counted(points), places=places)
    if table.over:
        return replace(state, table=table, given=((),) * len(places)), [wording.placed(table)]
    state, events = new_manche(table, places[-1], chance)
    return state, [wording.placed(table), *events]
