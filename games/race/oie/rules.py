"""The turn: throw, follow the squares, and change places with whoever is there."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from games.core import (
    Chance,
    Draft,
    Event,
    IllegalMove,
    Option,
    Order,
    Outcome,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Tone,
    Who,
    Words,
    fold,
    joined,
    ranks_by,
)
from games.core.controls.pickers import pick_one, plays
from games.kit.seats import put
from games.kit.turns import TurnGame
from games.race.oie.spiral import GOAL, HOTEL, PLACES, PRISON, PUITS, journey
from games.race.oie.state import INN_TURNS, MOST_THROWS, Pion, State, Throw

THROW, PASS = "lance", "passe"

_WORDS = {
    **dict.fromkeys(("lance", "lancer", "des", "joue", "jouer", "throw", "roll", "dice"), THROW),
    **dict.fromkeys(("passe", "passer", "pass"), PASS),
}


class Oie(TurnGame[State]):
    id = "oie"
    family = "race"
    nature = "luck"
    players = range(2, 9)
    usual_players = 4
    options = (
        Option("lancer", "manuel", ("manuel", "auto")),
        Option("arrivee", "exacte", ("exacte", "libre")),
    )
    presets = {"court": {"arrivee": "libre"}}

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        exact, automatic = setup.options["arrivee"] == "exacte", setup.options["lancer"] == "auto"
        return State((Pion(),) * setup.players, exact, automatic), []

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        pion = state.pions[seat]
        if move != _only_move(state):
            raise IllegalMove("oie.stuck" if pion.is_stuck else "oie.no_passing")
        if pion.is_stuck:
            pions = put(state.pions, seat, replace(pion, rest=max(0, pion.rest - 1)))
            state = replace(state, pions=pions)
            waits = Event("oie.waits", who=Who(seat), place=PLACES[pion.square])
            events = [waits.about() if pion.held else waits]  # nothing changes meanwhile
        else:
            state, events = _throw(state, seat, chance)
        return replace(state, turn=(seat + 1) % len(state.pions)), events

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(pion.square for pion in state.pions)

    def outcome(self, state: State) -> Outcome | None:
        squares = self.scores(state)
        if GOAL in squares:
            reason = Text("oie.arrived", who=Who(squares.index(GOAL)))
        elif state.throws >= MOST_THROWS:
            reason = Text("oie.too_long", throws=MOST_THROWS)
        else:
            return None
        return Outcome(ranks_by(squares), squares, reason)

    def legal(self, view: State) -> Sequence[str]:
        return [_only_move(view)]

    def read(self, view: State, typed: str, language: str | None) -> str:
        return self.understood(_WORDS.get(fold(typed)))

    def label(self, view: State, move: str) -> Words:
        return Text("oie.throw_button" if move == THROW else "oie.pass_button")

    def prompt(self, view: State, draft: Draft) -> Prompt:
        move = _only_move(view)
        to_go = GOAL - view.pions[view.turn].square
        ask = Text("oie.ask_near" if 2 <= to_go <= 12 else "oie.ask", to_go=to_go, exact=view.exact)
        return pick_one(ask, [plays(move, self.label(view, move), Tone.GO)])

    def describe(self, view: State) -> Sequence[Text]:
        lines = [
            Text(
                "oie.pion_line",
                who=Who(seat),
                square=pion.square,
                stuck=PLACES[pion.square] if pion.is_stuck else "no",
                rest=pion.rest,
            )
            for seat, pion in enumerate(view.pions)
        ]
        return [*lines, *(_story(throw).text for throw in view.recent[-1:]), Text("oie.board_line")]

    def forced_move(self, view: State) -> str | None:
        move = _only_move(view)
        return move if view.automatic or move == PASS else None

    def orders(self, view: State) -> Mapping[Order, str | None]:
        return {} if view.automatic else {Order.THROW: _only_move(view)}

    def default_move(self, view: State, chance: Chance) -> str:
        return _only_move(view)


def _only_move(state: State) -> str:
    return PASS if state.pions[state.turn].is_stuck else THROW


def _throw(state: State, seat: Seat, chance: Chance) -> Step[State]:
    low, high = sorted(chance.dice(f"throw/{state.throws + 1}", 2))
    origin = state.pions[seat].square
    legs = journey(origin, (high, low), exact=state.exact)
    square = legs[-1].square
    there = (other for other, pion in enumerate(state.pions) if pion.square == square)
    displaced = next((other for other in there if other != seat and square), None)
    throw = Throw(seat, (high, low), origin, legs, displaced)

    pion = Pion(square, INN_TURNS if square == HOTEL else 0, held=square in (PUITS, PRISON))
    pions, events = put(state.pions, seat, pion), [_story(throw)]
    if pion.is_stuck:
        events.append(Event("oie.gets_stuck", who=Who(seat), place=PLACES[square]))
    if displaced is not None:
        left = PLACES[square] if pions[displaced].is_stuck else "no"
        events.append(Event("oie.gives_way", who=Who(displaced), place=left, square=origin))
        pions = put(pions, displaced, Pion(origin))
    if all(pion.held for pion in pions):
        # There are only two such squares, so this is a game of two and the other came first.
        other = 1 - seat
        events.append(Event("oie.let_out", who=Who(other)))
        pions = put(pions, other, Pion(pions[other].square))
    recent = (*state.recent[-1:], throw)
    return replace(state, pions=pions, throws=state.throws + 1, recent=recent), events


def _story(throw: Throw) -> Event:
    """The whole throw on one line: `60 → bounce → goose (54) → maze (42) → 30`."""
    places = [PLACES.get(leg.square, "") for leg in throw.legs]
    stops = [
        Text("oie.stop", place=place or "plain", square=leg.square)
        for place, leg in zip(places, throw.legs, strict=True)
    ]
    for number, leg in enumerate(throw.legs[:-1]):
        if leg.square == GOAL:
            stops[number] = Text("oie.stop", place="rebond", square=GOAL)
    if throw.legs[0].jumped:
        stops = [Text("oie.stop", place="des", square=throw.legs[0].square)]
    return Event(
        "oie.throws",
        who=Who(throw.seat),
        high=throw.dice[0],
        low=throw.dice[1],
        route=joined(" → ", [Text("oie.stop", place="plain", square=throw.origin), *stops]),
    )
