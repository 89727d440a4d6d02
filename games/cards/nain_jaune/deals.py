"""A deal from the stakes to the settlement, and the end of the game."""

from dataclasses import replace
from itertools import takewhile

from games.cards.nain_jaune import wording
from games.cards.nain_jaune.runs import BELLES, Spell, bill, by_rank, play_run
from games.cards.nain_jaune.state import HAND_SIZES, STAKES, Settlement, State, Table, sorted_hand
from games.core import Chance, Event, Seat, Step, Who, for_all
from games.kit.cards.pack import PACK_52, SUITS, Card, Rank, deal, rank_of, without
from games.kit.jetons.pots import cash_out, share
from games.kit.seats import put, round_from


def new_deal(table: Table, eldest: Seat, chance: Chance) -> Step[State]:
    players, number, stake = len(table.stacks), table.deal + 1, sum(STAKES) * table.unit
    shuffled = chance.shuffled(f"deal/{number}", PACK_52)
    hands, talon = deal(shuffled, players, HAND_SIZES[players], first=eldest)
    boxes = zip(table.boxes, STAKES, strict=True)
    table = replace(
        table,
        stacks=tuple(stack - stake for stack in table.stacks),
        boxes=tuple(box + each * table.unit * players for box, each in boxes),
        deal=number,
        eldest=eldest,
        turn=eldest,
        runs=(),
        lacks=(frozenset(),) * players,
    )
    event = Event(
        "nain-jaune.deals", number=number, deals=table.deals, stake=stake, who=Who(eldest)
    )
    return State(table, tuple(map(sorted_hand, hands)), talon), for_all([event])


def start_run(state: State, rank: Rank, chance: Chance) -> Step[State]:
    table, hands = state.table, state.hands

    def pick(cards: list[Card]) -> Card:
        return chance.pick(f"card/{table.deal}/{len(table.runs)}/{rank_of(cards[0])}", cards)

    run = play_run([by_rank(hand) for hand in hands], table.turn, rank, pick)
    events = []
    for spell, after in zip(run, [*run[1:], None], strict=True):
        hands = put(hands, spell.seat, without(hands[spell.seat], spell.cards))
        out = not hands[spell.seat]
        events.append(wording.narrate(spell, out=out, stops=after is None))
        table = _win_boxes(table, spell, events)
        table = table if out else _note_gaps(table, spell, after.seat if after else None)
    state = State(
        replace(table, turn=run[-1].seat, runs=(*table.runs, tuple(run))), hands, state.talon
    )
    if all(hands):
        return state, events
    gone = max(n for n, event in enumerate(events) if event.key == "nain-jaune.goes_out")
    state, settled = _settle(state)
    table = state.table
    if table.deal == table.deals or min(table.stacks) < sum(STAKES) * table.unit:
        state, last = close(state)
    else:
        state, last = new_deal(table, (table.eldest + 1) % len(hands), chance)
    return state, [*events[:gone], *for_all([*events[gone:], *wording.settlement(settled), *last])]


def close(state: State) -> Step[State]:
    """Share what is left on the board, and pay everyone out."""
    table, left = state.table, sum(state.table.boxes)
    stacks = share(table.stacks, left, range(len(table.stacks)), table.eldest)
    table = replace(table, stacks=stacks, boxes=(0,) * len(STAKES), over=True)
    shared = [Event("nain-jaune.boxes_shared", count=left)] if left else []
    return replace(state, table=table), [*shared, cash_out(stacks)]


def _win_boxes(table: Table, spell: Spell, events: list[Event]) -> Table:
    for card in filter(BELLES.__contains__, spell.cards):
        box = BELLES.index(card)
        won = table.boxes[box]
        events.append(wording.box_won(spell.seat, card, won))
        stacks = put(table.stacks, spell.seat, table.stacks[spell.seat] + won)
        table = replace(table, stacks=stacks, boxes=put(table.boxes, box, 0))
    return table


def _note_gaps(table: Table, spell: Spell, following: Seat | None) -> Table:
    """What a spell shows: who lacks the next rank, and that its player kept no belle back."""
    lacks = list(table.lacks)
    ranks = set(map(rank_of, spell.cards))
    lacks[spell.seat] |= {card for card in BELLES if rank_of(card) in ranks}
    if spell.wanted:
        for seat in takewhile(lambda seat: seat != following, round_from(spell.seat, len(lacks))):
            lacks[seat] |= {spell.wanted + suit for suit in SUITS}
    return replace(table, lacks=tuple(lacks))


def _settle(state: State) -> tuple[State, Settlement]:
    table, players = state.table, len(state.hands)
    winner = table.turn
    opera = all(seat == winner for seat, _ in table.played[-HAND_SIZES[players] :])
    stacks, boxes = list(table.stacks), [0 if opera else box for box in table.boxes]
    stacks[winner] += sum(table.boxes) - sum(boxes)
    bills = []
    for seat in round_from(winner, players)[1:]:
        hand = state.hands[seat]
        bills.append(due := bill(seat, hand, table.price(hand), stacks[seat], table.boxes))
        stacks[winner] += due.paid
        stacks[seat] -= due.paid
        for card, fine in due.fines:
            stacks[seat] -= fine
            boxes[BELLES.index(card)] += fine
    settled = Settlement(table.deal, winner, sum(table.boxes) if opera else None, tuple(bills))
    table = replace(table, stacks=tuple(stacks), boxes=tuple(boxes), settled=settled)
    return replace(state, table=table), settled
