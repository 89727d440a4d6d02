"""The bank that goes round a closed table, and never promises more than it holds."""

from dataclasses import replace

from games.core import Event, Step, Who, whos
from games.kit.banking.state import State, total


def give_bank(state: State, turn: int) -> Step[State]:
    """Start this bank turn, or the first after it whose banker can pay; or else end the game."""
    players = len(state.accounts)
    events: list[Event] = []
    for number in range(turn, players * state.tapis.options.number("tours")):
        banker = number % players
        given = replace(state, banker=banker, bank_turn=number, coups_banked=0, late=None)
        if allowance(given):
            thrower = given.next_ponte(banker) if state.tapis.ponte_throws else banker
            return replace(given, thrower=thrower), [*events, Event("bank.banks", who=Who(banker))]
        if state.accounts[banker].stack:
            events.append(Event("bank.cannot_bank", who=Who(banker)))
    return replace(state, over=True), events


def after_coup(state: State, *, may_go_on: bool) -> Step[State]:
    """Put out the ruined, then keep the bank or pass it on."""
    ruined = [s for s, held in enumerate(state.accounts) if not held.stack and not held.ruined_in]
    for seat in ruined:
        state = state.with_account(seat, replace(state.accounts[seat], ruined_in=state.coup))
    events = [Event("bank.ruined", who=whos(ruined), count=len(ruined))] if ruined else []
    if sum(account.stack > 0 for account in state.accounts) < 2:
        return replace(state, over=True), events
    state = replace(state, coups_banked=state.coups_banked + 1)
    if may_go_on and state.coups_banked < state.tapis.bank_turn and state.banker not in ruined:
        if not allowance(state):
            events.append(Event("bank.cannot_bank", who=Who(state.bank_turn % len(state.accounts))))
        elif state.thrower in ruined:
            return replace(state, thrower=state.next_ponte(state.thrower)), events
        else:
            return state, events
    state, passed = give_bank(state, state.bank_turn + 1)
    return state, events + passed


def allowance(state: State) -> int:
    """The most that one ponte may win: an equal share of what the bank has not yet promised."""
    sharers = sum(state.unstaked(seat) > 0 for seat in state.pontes)
    if state.banker is None or not sharers:
        return 0
    promised = sum(total(account.standing) for account in state.accounts)
    return (state.accounts[state.banker].stack - promised) // sharers
