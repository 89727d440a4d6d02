"""A coup from the first throw to the penalty, and the manche that it may end."""

from dataclasses import replace

from games.core import (
    Chance,
    Event,
    IllegalMove,
    Seat,
    Step,
    Text,
    Who,
    for_all,
    whole_number,
    whos,
)
from games.dice.bidou.scale import ACES, BIDOU, best_first, called
from games.dice.bidou.state import BID, FOLD, HOLD, JETONS, MOST_COUPS, Betting, Result, State
from games.kit.dice.rethrows import RETHROW
from games.kit.dice.three_dice import STOP, Hand
from games.kit.dice.throwing import THROW
from games.kit.seats import put, round_from


def begin(state: State, chance: Chance) -> Step[State]:
    state = replace(state, coup=state.coup + 1, throwing=state.playing, betting=None)
    thrown_for = () if state.by_hand else state.playing
    hands = tuple(
        Hand().thrown(state.label(seat), chance) if seat in thrown_for else Hand()
        for seat in range(len(state.held))
    )
    events = [Event("bidou.coup_begins", number=state.coup)]
    events += (_tell_throw(seat, hands[seat]) for seat in thrown_for)
    return replace(state, hands=hands), events


def throw(state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
    hand = state.hands[seat]
    if not hand.dice and move != THROW:
        raise IllegalMove("dice.throw_first")
    if move == RETHROW or not hand.dice:
        hand = hand.thrown(state.label(seat), chance)
        events = [_tell_throw(seat, hand)]
    elif move == STOP:
        hand = hand.stopped()
        events = [Event("bidou.you_stop", to=[seat], hand=called(hand.dice))]
    else:
        raise IllegalMove("bidou.dice_come_first")
    throwing = tuple(other for other in state.throwing if other != seat or hand.left)
    state = replace(state, hands=put(state.hands, seat, hand), throwing=throwing)
    if throwing:
        return state, events
    counts = tuple(
        Text("bidou.count", who=Who(other), throws=state.hands[other].throws)
        for other in state.still_in
    )
    events.append(Event("bidou.all_stopped", counts=counts))
    if state.ceiling > 1:
        return replace(state, betting=Betting(state.opener)), events
    state, told = _settle(state, Betting(state.opener, bid=1), chance)
    return state, [*events, Event("bidou.no_betting"), *told]


def bet(state: State, betting: Betting, move: str, chance: Chance) -> Step[State]:
    seat = betting.turn
    betting, event = _speak(betting, move, state.ceiling)
    state = replace(state, betting=betting)
    still_in = state.still_in
    to_speak = [
        other
        for other in round_from(seat, len(state.held))
        if other in still_in and betting.staked.get(other, 0) < betting.bid
    ]
    if to_speak and len(still_in) > 1:
        return replace(state, betting=replace(betting, turn=to_speak[0])), [event]
    state, told = _settle(state, betting, chance)
    return state, [event, *told]


def _tell_throw(seat: Seat, hand: Hand) -> Event:
    return Event("bidou.you_throw", to=[seat], hand=called(hand.dice), throws=hand.throws)


def _speak(betting: Betting, move: str, ceiling: int) -> tuple[Betting, Event]:
    seat, bid = betting.turn, betting.bid
    if move in (HOLD, FOLD) and not bid:
        raise IllegalMove("bidou.opener_must_bid", ceiling=ceiling)
    if move == FOLD:
        folded = {**betting.folded, seat: betting.fold_cost}
        return replace(betting, folded=folded), Event("bidou.folds", who=Who(seat))
    stake = bid if move == HOLD else whole_number(move.removeprefix(f"{BID} "))
    if stake is None:
        raise IllegalMove("bidou.dice_are_final")
    if not 1 <= stake <= ceiling:
        raise IllegalMove("bidou.beyond_the_ceiling", ceiling=ceiling)
    if move != HOLD and stake <= bid:
        raise IllegalMove("bidou.raise_must_rise", bid=bid)
    key = "bidou.holds" if move == HOLD else "bidou.raises" if bid else "bidou.opens"
    betting = replace(betting, bid=stake, staked={**betting.staked, seat: stake})
    return betting, Event(key, who=Who(seat), bid=stake)


def _settle(state: State, betting: Betting, chance: Chance) -> Step[State]:
    still_in, owed = state.still_in, dict(betting.folded)
    shown = {seat: state.hands[seat] for seat in still_in if len(still_in) > 1}
    if shown:
        winner, *_, loser = best_first(shown)
        owed[loser] = betting.bid
        events = _tell_showdown(shown, winner)
    else:
        winner = still_in[0]
        events = [Event("bidou.wins_unseen", who=Who(winner))]
    for debtor, debt in owed.items():
        state, event = _serve(state, debtor, debt, winner)
        events.append(event)
    state = replace(state, opener=winner, betting=None, last=Result(winner, shown, owed))
    if max(state.held) == JETONS or state.coup == MOST_COUPS:
        state, told = _end_manche(state)
        events += told
    if state.over:
        return state, for_all(events)
    state, told = begin(state, chance)
    return state, for_all(events) + told


def _tell_showdown(shown: dict[Seat, Hand], winner: Seat) -> list[Event]:
    dice = [hand.dice for hand in shown.values()]
    hands = tuple(Text("dice.has", who=Who(seat), what=called(shown[seat].dice)) for seat in shown)
    return [
        Event("bidou.showdown", hands=hands),
        *([Event("bidou.aces_beat_bidou")] if {ACES, BIDOU} <= set(dice) else []),
        *([Event("bidou.tie")] if len(set(dice)) < len(dice) else []),
        Event("bidou.wins", who=Who(winner)),
    ]


def _serve(state: State, debtor: Seat, debt: int, winner: Seat) -> tuple[State, Event]:
    """The debtor receives from the pot, then from the winner, then from the remaining player."""
    held, taken = list(state.held), min(debt, state.pot)
    sources = [Text("bidou.from_pot", count=taken)] if taken else []
    for giver in (winner, *(seat for seat in state.playing if seat not in (winner, debtor))):
        if given := min(debt - taken, held[giver]):
            held[giver] -= given
            taken += given
            sources.append(Text("bidou.from_player", count=given, who=Who(giver)))
    held[debtor] += taken
    state = replace(state, held=tuple(held), receivers=(*state.receivers, debtor))
    return state, Event(
        "bidou.receives", who=Who(debtor), sources=tuple(sources), held=held[debtor]
    )


def _end_manche(state: State) -> Step[State]:
    loser = max(reversed(state.receivers), key=state.held.__getitem__)
    key = "bidou.loses_manche" if state.held[loser] == JETONS else "bidou.out_of_coups"
    events = [Event(key, who=Who(loser), coups=MOST_COUPS)]
    losers = (*state.losers, loser)
    if losers.count(loser) == state.manches:
        return replace(state, losers=losers, over=True), events
    belle = len(losers) == state.manches
    playing = tuple(sorted(losers)) if belle else state.playing
    events.append(Event("bidou.belle" if belle else "bidou.second_manche", who=whos(playing)))
    held = (0,) * len(state.held)
    state = replace(state, losers=losers, playing=playing, held=held, opener=playing[0])
    return replace(state, coup=0, receivers=()), events
