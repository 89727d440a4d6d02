"""The turn: the die is thrown, a horse moves if one can, and a 6 throws again."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from games.core import (
    Chance,
    Draft,
    DuplicateForm,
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
    Who,
    Words,
    ranks_by,
)
from games.core.controls.pickers import pick_one, plays
from games.kit.dice.throwing import THROW, ask_to_throw, is_throw, read_throw, throw_label
from games.kit.seats import put
from games.kit.turns import TurnGame
from games.race.dada import wording
from games.race.dada.state import ENTER, MOST_THROWS, PASS, State
from games.race.dada.track import COLOURS, FOOT, Stride, Track, step_needs

_TRAILS = 4


class Dada(TurnGame[State]):
    id = "dada"
    family = "race"
    nature = "mixed"
    players = range(2, 5)
    usual_players = 4
    duplicate = DuplicateForm(1, {"escalier": "libre"})
    options = (
        Option("chevaux", "2", numbers=range(1, 5)),
        Option("arrivee", "premier", ("premier", "tous")),
        Option("escalier", "classique", ("classique", "libre")),
    )
    presets = {"court": {"escalier": "libre"}}

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        options, players = setup.options, setup.players
        horses = ((0,) * options.number("chevaux"),) * players
        track = Track(horses, free_stairs=options["escalier"] == "libre")
        die, everyone = 0 if setup.by_hand else _die(chance, 0), options["arrivee"] == "tous"
        return State(track, everyone, 0, die, 0, (0,) * players, by_hand=setup.by_hand), []

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        if move not in self.legal(state):
            raise _refusal(state, move)
        announced = state.by_hand and move != THROW
        if move == THROW:
            state = replace(state, die=_die(chance, state.throws))
            if not (only := self.forced_move(state)):
                return state, [Event("dada.throws", who=Who(seat), die=state.die)]
            move = only
        stride = state.strides.get(move)
        following = replace(
            state,
            track=state.track.after(seat, stride) if stride else state.track,
            turn=seat if state.die == 6 else (seat + 1) % len(state.last_dice),
            die=0 if state.by_hand else _die(chance, state.throws + 1),
            throws=state.throws + 1,
            last_dice=put(state.last_dice, seat, state.die),
            trails=(*state.trails, (seat, stride))[-_TRAILS:] if stride else state.trails,
            just_entered=move == ENTER,
        )
        return following, [wording.story(state, stride, announced=announced)]

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(map(sum, state.track.horses))

    def outcome(self, state: State) -> Outcome | None:
        won = [state.has_won(seat) for seat in range(len(state.last_dice))]
        if any(won):
            reason = Text("dada.wins", who=Who(won.index(True)), all=state.all_must_arrive)
        elif state.throws >= MOST_THROWS:
            reason = Text("dada.too_long", throws=MOST_THROWS)
        else:
            return None
        progress = self.scores(state)
        return Outcome(ranks_by(list(zip(won, progress, strict=True))), progress, reason)

    def legal(self, view: State) -> Sequence[str]:
        return list(view.strides) or [PASS if view.die else THROW]

    def read(self, view: State, typed: str, language: str | None) -> str:
        if not view.die:
            return read_throw(typed)
        if is_throw(typed):
            raise IllegalMove("dice.already_thrown", dice=view.die)
        return self.understood(wording.read(view, typed))

    def label(self, view: State, move: str) -> Words:
        return wording.label(view, move) if view.die else throw_label(1)

    def prompt(self, view: State, draft: Draft) -> Prompt:
        if not view.die:
            again = view.last_dice[view.turn] == 6
            return replace(ask_to_throw(1), ask=Text("dada.ask_throw", again=again))
        choices = [plays(move, wording.label(view, move)) for move in self.legal(view)]
        return pick_one(Text("dada.ask", die=view.die), choices)

    def sum_up(self, events: Sequence[Event]) -> Sequence[Event]:
        """A throw and the move that was chosen for it take one line."""
        told: list[Event] = []
        for event in events:
            if told and told[-1].key == "dada.throws":
                told[-1] = event.but(announced=False)
            else:
                told.append(event)
        return told

    def describe(self, view: State) -> Sequence[Text]:
        track = view.track
        lines = [
            Text(
                "dada.horses_line",
                who=Who(seat),
                colour=COLOURS[track.colour(seat)],
                entry=track.square(seat, 1),
                foot=track.square(seat, FOOT),
                horses=tuple(wording.place(track, seat, horse) for horse in horses),
            )
            for seat, horses in enumerate(track.horses)
        ]
        if view.die and not self.outcome(view):
            moves = tuple(wording.label(view, move) for move in self.legal(view))
            lines.append(Text("dada.die_line", who=Who(view.turn), die=view.die, moves=moves))
        return lines

    def forced_move(self, view: State) -> str | None:
        return self.legal(view)[0] if view.die and len(view.strides) < 2 else None

    def orders(self, view: State) -> Mapping[Order, str | None]:
        return {Order.THROW: None if view.die else THROW} if view.by_hand else {}

    def default_move(self, view: State, chance: Chance) -> str:
        return self.legal(view)[0]

    def same_turn(self, before: State, after: State) -> bool:
        return before.throws == after.throws


def _die(chance: Chance, throws: int) -> int:
    return chance.dice(f"throw/{throws + 1}", 1)[0]


def _refusal(state: State, move: str) -> IllegalMove:
    if not state.die:
        return IllegalMove("dice.throw_first")
    if move == PASS:
        return IllegalMove("dada.must_move")
    track, place = state.track, move.split("-")[0]
    origin = wording.horse_on(state, place)
    if move == ENTER:
        if 0 not in track.horses[state.turn]:
            return IllegalMove("dada.empty_ecurie")
        origin = 0
    if origin is None:
        return IllegalMove("dada.no_horse_there")
    attempt = track.attempt(state.turn, origin, state.die, track.riders())
    if not isinstance(attempt, Stride):
        return IllegalMove(f"dada.{attempt}", die=state.die, needs=step_needs(origin))
    if state.name(attempt) != move:
        target = wording.place(track, state.turn, attempt.target)
        return IllegalMove("dada.moves_by_the_die", die=state.die, target=target)
    return IllegalMove("dada.entered_horse_first")
