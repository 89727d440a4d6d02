"""Coming and going at the house's open table."""

from dataclasses import replace

from games.core import Cash, Event, IllegalMove, Seat, Step, Who, whos
from games.kit.banking.state import Account, S, State

IDLE_WINDOWS = 3


def join(state: S, seat: Seat, stack: int) -> S:
    if len(state.seated) >= state.tapis.places:
        raise IllegalMove("bank.table_full", places=state.tapis.places)
    if state.to_throw:
        raise IllegalMove("bank.bets_are_closed")
    if seat == len(state.accounts):
        state = replace(state, accounts=(*state.accounts, Account(0, 0)), slips=(*state.slips, ()))
    before = state.accounts[seat]
    anew = Account(stack, before.net - stack, played=before.played)
    return state.with_account(seat, replace(anew, staked=before.staked, expected=before.expected))


def top_up(state: State, seat: Seat) -> int:
    """What a rebuy would bring the seat, given a large enough wallet; or why there is none."""
    cave = state.tapis.options.number("cave")
    if not state.tapis.house:
        raise IllegalMove("bank.closed_table")
    if state.point or state.to_throw:
        raise IllegalMove("bank.rebuy_between_coups")
    if state.accounts[seat].stack >= cave:
        raise IllegalMove("bank.stack_is_full", cave=cave)
    return cave - state.accounts[seat].stack


def may_rebuy(state: State, seat: Seat) -> bool:
    try:
        top_up(state, seat)
    except IllegalMove:
        return False
    return True


def rebuy(state: S, seat: Seat, amount: int) -> Step[S]:
    most = top_up(state, seat)
    if not 0 < amount <= most:
        raise IllegalMove("bank.rebuy_is_fixed", amount=most)
    account = state.accounts[seat]
    account = replace(account, stack=account.stack + amount, net=account.net - amount)
    cash = [Cash(seat, amount)]
    event = Event("bank.rebuys", who=Who(seat), amount=amount, stack=account.stack, cash=cash)
    return state.with_account(seat, account), [event]


def leave(state: S, seat: Seat) -> Step[S]:
    """Cash out at once or, as a confirmed stake is never handed back, once it is settled."""
    account = state.accounts[seat]
    if not state.tapis.house:
        raise IllegalMove("bank.closed_table")
    if account.leaving:
        raise IllegalMove("bank.already_leaving")
    if state.to_throw and seat == state.thrower:  # the table throws, then sees them out
        return state.with_account(seat, replace(account, leaving=True, answered=True)), []
    events = []
    if not account.answered and state.slips[seat]:
        state, events = state.with_slip(seat, ()), [Event("bank.clears", who=Who(seat))]
    if not state.slips[seat] and not account.standing:
        state, gone = _cash_out(state, seat, "bank.cashes_out")
        return state, events + gone
    state = state.with_account(seat, replace(account, leaving=True, answered=True))
    return state, [*events, Event("bank.will_leave", who=Who(seat))]


def see_out(state: S) -> Step[S]:
    """After a throw: cash out the leavers whose stakes are settled, and the idle."""
    events = []
    for seat in state.seated:
        account = state.accounts[seat]
        if (account.leaving and not account.standing) or account.idle >= IDLE_WINDOWS:
            key = "bank.cashes_out" if account.leaving else "bank.idles_out"
            state, gone = _cash_out(state, seat, key)
            events += gone
    if drowsy := [seat for seat in state.seated if state.accounts[seat].idle == IDLE_WINDOWS - 1]:
        events.append(Event("bank.idle_warning", who=whos(drowsy)))
    return state, events


def emptied(account: Account) -> Account:
    return replace(account, stack=0, net=account.net + account.stack)


def _cash_out(state: S, seat: Seat, key: str) -> Step[S]:
    stack, account = state.accounts[seat].stack, emptied(state.accounts[seat])
    state = state.with_account(seat, replace(account, seated=False))
    if seat == state.thrower:
        state = replace(state, thrower=state.next_ponte(seat))
    cash = [Cash(seat, -stack)] if stack else []
    return state, [Event(key, who=Who(seat), amount=stack, net=account.net, cash=cash)]
