"""The life of a table: open a window, close it, throw, pay, and open the next."""

from collections.abc import Callable, Collection
from dataclasses import replace
from fractions import Fraction
from functools import partial

from games.core import Cash, Chance, Event, Seat, Setup, Step, for_all
from games.kit.banking import house, rotation, standings, words
from games.kit.banking.odds import expectation
from games.kit.banking.state import Account, Paid, Result, S, State, added, total
from games.kit.banking.tapis import Slip, Tapis

MOST_THROWS = 200
_HISTORY = 8


def start(tapis: Tapis, setup: Setup) -> Step[State]:
    accounts = tuple(Account(stack, -stack) for stack in setup.stacks)
    state = State(tapis, accounts, ((),) * len(accounts), by_hand=setup.by_hand)
    if tapis.house:
        return open_window(replace(state, thrower=0 if tapis.ponte_throws else None)), []
    state, events = rotation.give_bank(state, 0)
    return open_window(state), events


def proceed(
    state: State, events: list[Event], chance: Chance, mover: Seat | None = None
) -> Step[State]:
    """Play on until somebody has a decision to make, or the game is over.

    A `mover` who has the dice and is the last to confirm throws them by that same move.
    """
    while state.seated and not state.over and not state.waiting:
        if not state.to_throw:
            state, told = _close(state)
            events = events + told
            if _awaits_thrower(state) and state.thrower not in (mover, state.ready):
                state = ask(replace(state, to_throw=True, hurried=True), [state.thrower])
                return state, [*events, Event("bank.bets_are_in")]
        state, told = _resolve(replace(state, to_throw=False), chance)
        events, mover = events + told, None
        if not state.over:
            state = open_window(state)
    if state.over or not state.seated:
        return pay_out(state, events)
    return state, events


def stop(state: State, chance: Chance) -> Step[State]:
    """Hand back the open window's bets, throw the standing ones out, and pay the stacks."""
    state = replace(state, slips=((),) * len(state.slips), to_throw=False)
    if not any(account.standing for account in state.accounts):
        return pay_out(state, [])
    state, result = _throw(state, chance, pauses=False)
    return pay_out(state, words.result_events(state.tapis, result))


def open_window(state: S) -> S:
    # A standing stake counts as the window's first bet.
    hurried = state.tapis.house and any(account.standing for account in state.accounts)
    state = replace(state, allowance=rotation.allowance(state), hurried=hurried, ready=None)
    return ask(state, _asked(state))


def ask(state: S, seats: Collection[Seat | None]) -> S:
    accounts = tuple(replace(a, answered=s not in seats) for s, a in enumerate(state.accounts))
    return replace(state, accounts=accounts, window=state.window + 1)


def _awaits_thrower(state: State) -> bool:
    """At a fixed stake there are no bets to wait for, and the banker's move came first."""
    if not state.by_hand or state.tapis.fixed_stake or state.thrower is None:
        return False
    return state.thrower != state.late and not state.accounts[state.thrower].leaving


def _asked(state: State) -> list[Seat]:
    tapis = state.tapis
    if tapis.fixed_stake:
        at_once = tapis.plays_itself and not state.by_hand
        clicks = not state.window if at_once else not state.coups_banked
        return [state.banker] if clicks and state.banker is not None else []
    if not tapis.house and not state.allowance:
        return []
    return [
        seat
        for seat in state.pontes
        if not state.accounts[seat].leaving and (not state.point or state.unstaked(seat))
    ]


def _close(state: State) -> Step[State]:
    tapis = state.tapis
    # Other secret slips need no line of their own: their result comes at once.
    events = [
        words.tell_slip(tapis, "bank.had_bet", seat, slip)
        for seat, slip in enumerate(state.slips)
        if slip and not tapis.house and tapis.pauses and not state.point
    ]
    return lay_stakes(state, partial(expectation, tapis, state.point)), for_all(events)


def _resolve(state: State, chance: Chance) -> Step[State]:
    tapis = state.tapis
    state, result = _throw(state, chance, pauses=tapis.pauses)
    events = words.result_events(tapis, result)
    if not tapis.fixed_stake:  # a bank's turn is then told as one run
        events += standings.call_outs(state, result)
    if not state.thrown:
        state, told = _end_coup(state, result)
        events += told
    if tapis.house and not state.over:
        state, told = house.see_out(state)
        events += told
    return state, for_all(events)


def lay_stakes(state: S, worth: Callable[[Slip], Fraction]) -> S:
    """Turn the slips into standing stakes, given what one is worth on average."""
    tapis = state.tapis
    for seat in state.pontes:
        account, slip = state.accounts[seat], state.slips[seat]
        if tapis.fixed_stake:
            (spot,) = tapis.bets
            slip = ((spot, min(tapis.fixed_stake, account.stack, state.allowance)),)
        opening, on_point = account.played
        played = (opening, slip or on_point) if state.point else (slip or opening, on_point)
        standing = added(account.standing, slip)
        idle = 0 if standing else account.idle + 1
        keen = (account.keen[0], bool(slip)) if state.point else (bool(slip), account.keen[1])
        account = replace(account, standing=standing, played=played, keen=keen, idle=idle)
        state = _reckon(state.with_account(seat, account), seat, slip, worth(slip))
    return replace(state, slips=((),) * len(state.slips))


def _reckon(state: S, ponte: Seat, slip: Slip, mean: Fraction) -> S:
    """Note what a slip is worth on average, to its ponte and to their banker."""
    for seat, worth in ((ponte, mean), (state.banker, -mean)):
        if slip and seat is not None:
            held = state.accounts[seat]
            held = replace(held, staked=held.staked + total(slip), expected=held.expected + worth)
            state = state.with_account(seat, held)
    return state


def credited(account: Account, gain: int, standing: Slip) -> Account:
    run = 0 if gain < 0 else account.run + (gain > 0)
    return replace(account, stack=account.stack + gain, standing=standing, run=run)


def _throw(state: State, chance: Chance, *, pauses: bool) -> tuple[State, Result]:
    """Throw up to the next window, settling each stake as soon as a throw decides it."""
    tapis, bets = state.tapis, state.tapis.bets
    standing = [dict(account.standing) for account in state.accounts]
    paid: list[list[Paid]] = [[] for _ in standing]
    points, thrown = [state.point], list(state.thrown)
    while True:
        point, throw = points[-1], tapis.throw(chance, f"coup/{state.coup}/{len(thrown) + 1}")
        thrown.append(throw)
        following = tapis.point_after(point, throw)
        void = following is not None and len(thrown) == MOST_THROWS
        for stakes, settled in zip(standing, paid, strict=True):
            for spot, stake in list(stakes.items()):
                gain = bets[spot].gain(stake, point, throw)
                if gain is not None or void:
                    settled.append(Paid(spot, stakes.pop(spot), gain or 0))
        if following is None or void or pauses:
            break
        points.append(following)
    result = Result(
        throws=tuple(thrown[len(state.thrown) :]),
        points=tuple(points),
        thrower=state.thrower,
        banker=state.banker,
        paid=tuple(map(tuple, paid)),
        series=tuple(thrown),
        void=void,
    )
    accounts = tuple(
        credited(account, result.gain(seat), tuple(stakes.items()))
        for seat, (account, stakes) in enumerate(zip(state.accounts, standing, strict=True))
    )
    state = replace(state, accounts=accounts, last=result)
    if following is None or void:
        history = (sum(throw), *state.history)[:_HISTORY]
        return replace(state, point=0, thrown=(), history=history), result
    return replace(state, point=following, thrown=tuple(thrown)), result


def _end_coup(state: State, result: Result) -> Step[State]:
    tapis, ending = state.tapis, result.ending
    if state.thrower is not None and tapis.ponte_throws and not tapis.keeps_dice(*ending):
        state = replace(state, thrower=state.next_ponte(state.thrower))
    if tapis.house:
        over = state.coup == tapis.options.number("coups")
        return replace(state, coup=state.coup + 1, over=over), []
    state, events = rotation.after_coup(state, may_go_on=tapis.keeps_bank(*ending))
    return replace(state, coup=state.coup + 1), events


def pay_out(state: S, events: list[Event]) -> Step[S]:
    cash = [Cash(seat, -held.stack) for seat, held in enumerate(state.accounts) if held.stack]
    state = replace(state, accounts=tuple(map(house.emptied, state.accounts)), over=True)
    return state, [*events, Event("pots.cash_out", cash=cash)] if cash else events
