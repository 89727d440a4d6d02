"""The life of a table: open a window, close it, throw, pay, and open the next."""

from dataclasses import replace

from games.core import Cash, Chance, Event, Seat, Step, for_all
from games.kit.banking import house, rotation, words
from games.kit.banking.state import Account, Paid, Result, State, added
from games.kit.banking.tapis import Tapis

MOST_THROWS = 200
_HISTORY = 8


def start(tapis: Tapis, stacks: tuple[int, ...]) -> Step[State]:
    state = State(tapis, tuple(Account(stack, -stack) for stack in stacks), ((),) * len(stacks))
    if tapis.house:
        return _open(replace(state, thrower=0 if tapis.ponte_throws else None)), []
    state, events = rotation.give_bank(state, 0)
    return _open(state), events


def proceed(state: State, events: list[Event], chance: Chance) -> Step[State]:
    """Play on until somebody has a decision to make, or the game is over."""
    while state.seated and not state.over and not state.waiting:
        state, told = _close(state, chance)
        events = events + told
        if not state.over:
            state = _open(state)
    if state.over or not state.seated:
        return _pay_out(state, events)
    return state, events


def stop(state: State, chance: Chance) -> Step[State]:
    """Hand back the open window's bets, throw the standing ones out, and pay the stacks."""
    state = replace(state, slips=((),) * len(state.slips))
    if not any(account.standing for account in state.accounts):
        return _pay_out(state, [])
    state, result = _throw(state, chance, pauses=False)
    return _pay_out(state, words.result_events(state.tapis, result))


def _open(state: State) -> State:
    state = replace(state, allowance=rotation.allowance(state))
    asked = _asked(state)
    return replace(
        state,
        accounts=tuple(replace(a, answered=s not in asked) for s, a in enumerate(state.accounts)),
        window=state.window + 1,
        # A standing stake counts as the window's first bet.
        hurried=state.tapis.house and any(account.standing for account in state.accounts),
    )


def _asked(state: State) -> list[Seat]:
    tapis = state.tapis
    if tapis.fixed_stake:
        clicks = not state.window if tapis.options.on("auto") else not state.coups_banked
        return [state.banker] if clicks and state.banker is not None else []
    if not tapis.house and not state.allowance:
        return []
    return [
        seat
        for seat in state.pontes
        if not state.accounts[seat].leaving and (not state.point or state.unstaked(seat))
    ]


def _close(state: State, chance: Chance) -> Step[State]:
    tapis = state.tapis
    # Other secret slips need no line of their own: their result comes at once.
    events = [
        words.tell_slip(tapis, "bank.had_bet", seat, slip)
        for seat, slip in enumerate(state.slips)
        if slip and not tapis.house and tapis.pauses and not state.point
    ]
    state, result = _throw(_stake(state), chance, pauses=tapis.pauses)
    events += words.result_events(tapis, result)
    if not state.thrown:
        state, told = _end_coup(state, result)
        events += told
    if tapis.house and not state.over:
        state, told = house.see_out(state)
        events += told
    return state, for_all(events)


def _stake(state: State) -> State:
    """Turn the slips into standing stakes."""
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
        account = replace(account, standing=standing, played=played, idle=idle)
        state = state.with_account(seat, account)
    return replace(state, slips=((),) * len(state.slips))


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
        replace(account, stack=account.stack + result.gain(seat), standing=tuple(stakes.items()))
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


def _pay_out(state: State, events: list[Event]) -> Step[State]:
    cash = [Cash(seat, -held.stack) for seat, held in enumerate(state.accounts) if held.stack]
    state = replace(state, accounts=tuple(map(house.emptied, state.accounts)), over=True)
    return state, [*events, Event("pots.cash_out", cash=cash)] if cash else events
