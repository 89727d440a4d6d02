"""Filling in a slip, within the table's limits."""

from bisect import bisect_right
from dataclasses import replace

from games.core import IllegalMove, Seat, Step, Text
from games.kit.banking.odds import best_gain
from games.kit.banking.state import AGAIN, CLEAR, DOUBLE, REPEAT, S, State, added, as_slip, total
from games.kit.banking.tapis import Slip
from games.kit.banking.words import tell_slip


def edit(state: S, seat: Seat, move: str) -> Step[S]:
    """Bet, repeat, double or clear. Against a player's bank, only the ponte hears of it."""
    before, slip = dict(state.slips[seat]), slip_after(state, seat, move)
    state, tapis = state.with_slip(seat, slip), state.tapis
    if tapis.house and slip:
        state = replace(state, hurried=True)
    # What is told is the change, whichever button made it.
    more = tuple((s, stake - before.get(s, 0)) for s, stake in slip if stake > before.get(s, 0))
    if more and sum(before.values()) + total(more) == total(slip):
        key, bets = "bank.bets", more
    else:
        key, bets = "bank.repeats" if slip else "bank.clears", slip
    to = None if tapis.house else [seat]
    return state, [tell_slip(tapis, key, seat, bets, to)]


def slip_after(state: State, seat: Seat, move: str) -> Slip:
    """The slip that a move would leave, or the refusal of the whole move."""
    slip, last = state.slips[seat], state.accounts[seat].played[bool(state.point)]
    if move == CLEAR:
        if not slip:
            raise IllegalMove("bank.nothing_to_clear")
        return ()
    if move == DOUBLE:
        if not (slip or last):
            raise IllegalMove("bank.nothing_to_double")
        return _checked(state, seat, slip, slip or added(last, last))
    if move == AGAIN and slip:  # it is final, and might mean either set of bets
        raise IllegalMove("bank.slip_begun")
    if move in (REPEAT, AGAIN):
        if not last:
            raise IllegalMove("bank.nothing_to_repeat")
        if move == AGAIN:
            check_complete(state, seat, last)
        return _checked(state, seat, (), last)
    return _checked(state, seat, slip, as_slip(move))


def most_on(state: State, seat: Seat, spot: str) -> int:
    """The largest stake that the seat may add on a spot."""
    tapis, slip = state.tapis, state.slips[seat]
    room = min(state.unstaked(seat), tapis.options.number("mise_max")) - total(slip)
    stakes = range(0, room + 1, tapis.bets[spot].step)
    if tapis.house:
        return stakes[-1]

    def too_much(stake: int) -> bool:
        return best_gain(tapis, state.point, added(slip, ((spot, stake),))) > state.allowance

    return stakes[bisect_right(stakes, False, key=too_much) - 1]


def owed_spot(state: State, seat: Seat) -> str | None:
    """The spot on which the seat must bet in this window, if any."""
    obliged = seat == state.thrower and not state.point and not state.tapis.house
    return state.tapis.thrower_bets if obliged else None


def check_complete(state: State, seat: Seat, slip: Slip) -> None:
    if (owed := owed_spot(state, seat)) and owed not in dict(slip):
        raise IllegalMove("bank.thrower_must_bet", spot=state.tapis.bets[owed].name)


def _checked(state: State, seat: Seat, kept: Slip, bets: Slip) -> Slip:
    tapis, slip = state.tapis, added(kept, bets)
    for spot, stake in bets:
        bet = tapis.bets[spot]
        if spot not in tapis.on_offer(state.point):
            offered = tuple(tapis.bets[other].name for other in tapis.on_offer(state.point))
            raise IllegalMove("bank.spot_closed", spot=bet.name, offered=offered)
        if stake < 1:
            raise IllegalMove("amounts.at_least_one", typed=stake)
        if stake % bet.step:
            raise IllegalMove("bank.even_stakes_only", spot=bet.name)
    if tapis.one_spot and len(slip) > 1:
        raise IllegalMove("bank.one_spot_only")
    unstaked, most = state.unstaked(seat), tapis.options.number("mise_max")
    if not unstaked and tapis.house and not state.point:
        raise IllegalMove("bank.rebuy_first")
    if total(slip) > unstaked and unstaked <= most:
        raise IllegalMove("bank.over_stack", asked=total(bets), left=unstaked - total(kept))
    if total(slip) > most:
        raise IllegalMove("bank.over_limit", most=most, total=total(slip))
    if not tapis.house and (gain := best_gain(tapis, state.point, slip)) > state.allowance:
        spot = bets[0][0]
        room = most_on(state.with_slip(seat, kept), seat, spot)
        advice = Text("bank.room_on", spot=tapis.bets[spot].name, room=room)
        raise IllegalMove("bank.over_allowance", gain=gain, most=state.allowance, advice=advice)
    return slip
