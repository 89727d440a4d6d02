"""The steps of a turn: throw, mark, hold or go, move, and mark what the opponent is owed."""

from dataclasses import replace

from games.core import Chance, Event, Seat, Setup, Sided, Step, Who
from games.kit.boards.tablier.board import all_off
from games.kit.boards.tablier.game import opening_throw, tell_throw, throw_dice
from games.kit.dice.faces import spelt
from games.kit.seats import put
from games.race.trictrac.jans import Jan, total
from games.race.trictrac.state import TALONS, TROU, Marks, Phase, State

MOST_THROWS = 1000


def open_game(setup: Setup, chance: Chance) -> Step[State]:
    seat, (high, low) = opening_throw(chance, "opening")
    state = State(
        options=setup.options,
        sides=TALONS,
        turn=seat,
        dice=(high, low),
        by_hand=setup.by_hand,
        dice_by_turn=setup.revision > 1,
    )
    state, events = _begin(state)
    return state, [Event("trictrac.opens", who=Who(state.turn), high=high, low=low), *events]


def throw(state: State, chance: Chance) -> Step[State]:
    seat, number = state.turn, state.throws + 1
    thrown = put(state.thrown, seat, state.thrown[seat] + 1)
    dice = throw_dice(chance, f"seat{seat}/{thrown[seat]}" if state.dice_by_turn else str(number))
    state, events = _begin(replace(state, dice=dice, throws=number, thrown=thrown))
    return state, [tell_throw(state), *events] if state.by_hand else events


def declare(state: State, declared: int) -> Step[State]:
    true = total(state.jans, gifts=False)
    state = replace(state, ecole=abs(declared - true))
    said = Event(
        "trictrac.miscounts" if state.ecole else "trictrac.declares",
        who=Who(state.turn),
        dice=spelt(state.dice),
        declared=declared,
        true=true,
        marked=min(declared, true),
    )
    state, events = _mark_thrower(state, min(declared, true))
    return state, [said, *events]


def hold(state: State) -> Step[State]:
    return replace(state, phase=Phase.MOVE), [Event("trictrac.holds", who=Who(state.turn))]


def go(state: State, chance: Chance) -> Step[State]:
    cleared = replace(_releve(state), marks=Marks(state.marks.trous))
    following, events = _next_dice(cleared, chance)
    return following, [Event("trictrac.goes", who=Who(state.turn)), *events]


def close(state: State, thrown: tuple[Jan, ...], chance: Chance) -> Step[State]:
    """End the turn once the dames have moved. `thrown` are the jans as judged before they did."""
    seat, other = state.turn, 1 - state.turn
    events = [_explain(state, jan) for jan in thrown if jan.is_gift]
    if state.ecole:
        events.append(Event("trictrac.ecole", who=Who(seat), other=Who(other), points=state.ecole))
    state, marked = _mark(state, other, total(thrown, gifts=True) + state.ecole)
    events += marked
    if state.is_over:
        return state, events
    if all_off(state.sides[seat]):
        state = _releve(state)
        events.append(Event("trictrac.releve", who=Who(seat)))
    else:
        state = replace(state, turn=other)
    state, next_throw = _next_dice(state, chance)
    return state, [*events, *next_throw]


def _releve(state: State) -> State:
    return replace(state, sides=TALONS, since_releve=(0, 0), last=None)


def _next_dice(state: State, chance: Chance) -> Step[State]:
    if state.throws >= MOST_THROWS:
        return replace(state, capped=True), []
    if state.by_hand:
        return replace(state, dice=(), phase=Phase.MOVE, ecole=0), []
    return throw(state, chance)


def _begin(state: State) -> Step[State]:
    since = put(state.since_releve, state.turn, state.since_releve[state.turn] + 1)
    state = replace(state, since_releve=since, ecole=0)
    if state.options.on("ecoles"):
        return replace(state, phase=Phase.DECLARE), []
    return _mark_thrower(state, total(state.jans, gifts=False))


def _mark_thrower(state: State, points: int) -> Step[State]:
    explained = [_explain(state, jan) for jan in state.jans if not jan.is_gift]
    state, trous = _mark(state, state.turn, points)
    may_go = trous and not (state.ecole or state.throw.finishes or state.is_over)
    return replace(state, phase=Phase.HOLD_OR_GO if may_go else Phase.MOVE), [*explained, *trous]


def _mark(state: State, seat: Seat, points: int) -> Step[State]:
    """Mark points. The events tell of the trous won, if any."""
    before = state.marks
    marks = before.plus(seat, points, doubling=state.options.on("bredouille"))
    won = marks.trous[seat] - before.trous[seat]
    event = Event(
        "trictrac.takes_trous",
        who=Who(seat),
        points=before.points[seat] + points,
        won=won,
        doubled=won > (before.points[seat] + points) // TROU,
        trous=marks.trous[seat],
    )
    return replace(state, marks=marks), [event] if won else []


def _explain(state: State, jan: Jan) -> Event:
    return Event(
        f"trictrac.jan_{jan.kind}",
        who=Who(state.turn),
        other=Who(1 - state.turn),
        dice=spelt(state.dice),
        points=jan.points,
        target=_fleche(state, jan.target),
        origins=tuple(_fleche(state, origin) for origin in dict.fromkeys(jan.origins)),
        ways=len(jan.origins),
        quarter=jan.quarter,
    )


def _fleche(state: State, number: int) -> Sided:
    return Sided(state.turn, number, state.across(number))
