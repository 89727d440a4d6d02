"""The course of a match: opening a game, throwing, doubling, and scoring it."""

from dataclasses import replace

from games.core import Chance, Event, Seat, Step, Who
from games.core.events import for_all
from games.kit.boards.tablier.board import all_off, pips
from games.kit.boards.tablier.game import opening_throw, tell_throw, throw_dice
from games.kit.cube import TAKE, Cube
from games.kit.seats import put
from games.race.backgammon.state import START, State, multiplier

MOST_THROWS = 1000  # in a game


def open_game(state: State, chance: Chance) -> Step[State]:
    seat, (high, low) = opening_throw(chance, f"opening/{state.game}")
    state = replace(state, sides=(START, START), turn=seat, dice=(high, low), last=None)
    state = replace(state, cube=Cube(), throws=1, thrown=(0, 0))
    events = [Event("backgammon.new_game", game=state.game, crawford=state.crawford)]
    opens = Event("backgammon.opens", who=Who(seat), high=high, low=low)
    return state, [*events, opens] if state.game > 1 else [opens]


def throw(state: State, chance: Chance) -> Step[State]:
    seat = state.turn
    thrown = put(state.thrown, seat, state.thrown[seat] + 1)
    dice = throw_dice(chance, f"{state.game}/seat{seat}/{thrown[seat]}")
    state = replace(state, dice=dice, throws=state.throws + 1, thrown=thrown)
    return state, [tell_throw(state)] if state.by_hand else []


def answer(state: State, move: str, chance: Chance) -> Step[State]:
    cube, told = state.cube.answered_by(1 - state.turn, move)
    state = replace(state, cube=cube)
    state, events = _dice(state, chance) if move == TAKE else _score(state, state.turn, 1, chance)
    return state, [told, *events]


def close(state: State, chance: Chance) -> Step[State]:
    """What follows a play."""
    seat, other = state.turn, 1 - state.turn
    if all_off(state.sides[seat]):
        return _score(state, seat, multiplier(state.sides[other]), chance)
    if state.throws >= MOST_THROWS:
        left = [pips(side) for side in state.sides]
        told = Event("backgammon.too_long", throws=MOST_THROWS, least=min(left), most=max(left))
        if left[0] == left[1]:
            state, events = open_game(replace(state, game=state.game + 1), chance)
        else:
            state, events = _score(state, left.index(min(left)), 1, chance)
        return state, for_all([told, *events])
    return _dice(replace(state, turn=other, dice=()), chance)


def _dice(state: State, chance: Chance) -> Step[State]:
    """Throw them, or leave them in the hand of the seat to move."""
    return (state, []) if state.by_hand or state.may_double else throw(state, chance)


def _score(state: State, winner: Seat, times: int, chance: Chance) -> Step[State]:
    won, short = times * state.cube.value, state.goal - 1
    points = put(state.points, winner, state.points[winner] + won)
    told = Event(
        "backgammon.scores",
        who=Who(winner),
        times=times,
        won=won,
        own=points[winner],
        other=points[1 - winner],
        goal=state.goal,
    )
    if points[winner] > short or state.is_last_game:
        return replace(state, points=points, dice=(), is_over=True), for_all([told])
    crawford = state.has_cube and max(state.points) < short == points[winner]
    following = replace(state, points=points, game=state.game + 1, crawford=crawford)
    state, events = open_game(following, chance)
    return state, for_all([told, *events])
