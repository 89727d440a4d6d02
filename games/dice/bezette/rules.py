"""A turn: one throw, and the jetons that it sends away."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from games.core import (
    Chance,
    Event,
    Option,
    Outcome,
    Seat,
    Setup,
    Step,
    Text,
    Who,
    ranks_by,
)
from games.kit.dice.faces import Dice, high_first, in_order
from games.kit.dice.throwing import AUTO, ThrowGame
from games.kit.seats import put, tally

BEZETTE = (4, 5, 6)
MOST_TURNS = 100


class Throw(NamedTuple):
    dice: Dice = ()
    to_pot: int = 0
    given: int = 0


@dataclass(frozen=True)
class State:
    auto: bool
    held: tuple[int, ...]
    last: tuple[Throw, ...]  # by seat
    pot: int = 0
    turns: int = 0  # finished, by everyone together
    by_hand: bool = False

    @property
    def turn(self) -> Seat:
        return self.turns % len(self.held)

    @property
    def previous(self) -> Seat:
        return (self.turns - 1) % len(self.held)


def shed(dice: Dice, held: int) -> Throw:
    if dice == BEZETTE:
        return Throw(dice, to_pot=held - 1)
    to_pot = min(dice.count(1), held)
    return Throw(dice, to_pot, min(dice.count(6), held - to_pot))


class Bezette(ThrowGame[State]):
    id = "bezette"
    nature = "luck"
    players = range(2, 9)
    usual_players = 3
    options = (Option("jetons", "9", numbers=range(3, 21)), AUTO)
    presets = {"court": {"jetons": "5"}}
    rules_parts = ("bezette.rules", "dice.rules_auto")

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        held = (setup.options.number("jetons"),) * setup.players
        last = (Throw(),) * setup.players
        return State(setup.options.on("auto"), held, last, by_hand=setup.by_hand), []

    def plays_itself(self, state: State) -> bool:
        return state.auto

    def by_hand(self, state: State) -> bool:
        return state.by_hand

    def throw(self, state: State, chance: Chance) -> Step[State]:
        seat, neighbour = state.turn, (state.turn + 1) % len(state.held)
        throw = shed(in_order(chance.dice(f"throw/{state.turns}", 3)), state.held[seat])
        held = put(state.held, seat, state.held[seat] - throw.to_pot - throw.given)
        held = put(held, neighbour, held[neighbour] + throw.given)
        last, pot = put(state.last, seat, throw), state.pot + throw.to_pot
        state = replace(state, held=held, last=last, pot=pot, turns=state.turns + 1)
        return state, [_tell(throw, seat, neighbour)]

    def scores(self, state: State) -> tuple[int, ...]:
        return state.held

    def outcome(self, state: State) -> Outcome | None:
        if not state.held[state.previous]:
            reason = Text("bezette.empty_handed", who=Who(state.previous))
        elif state.turns == MOST_TURNS * len(state.held):
            reason = Text("bezette.out_of_turns", turns=MOST_TURNS)
        else:
            return None
        return Outcome(ranks_by([-held for held in state.held]), state.held, reason)

    def describe(self, view: State) -> Sequence[Text]:
        return [Text("bezette.held_line", held=tally(view.held), pot=view.pot)]


def _tell(throw: Throw, seat: Seat, neighbour: Seat) -> Event:
    who, dice = Who(seat), high_first(throw.dice)
    if throw.dice == BEZETTE:
        return Event("bezette.bezette", who=who, count=throw.to_pot)
    sent = (
        *([Text("bezette.to_pot", count=throw.to_pot)] if throw.to_pot else []),
        *([Text("bezette.given", count=throw.given, to=Who(neighbour))] if throw.given else []),
    )
    return Event("bezette.sheds" if sent else "bezette.misses", who=who, dice=dice, sent=sent)
