"""A turn: toss, score what is caught, and toss that again. In the variants, one toss."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from games.core import (
    Chance,
    Draft,
    DuplicateForm,
    Event,
    Game,
    IllegalMove,
    Option,
    Options,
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
    switch,
)
from games.core.controls.pickers import plays
from games.dice.osselets import odds, wording
from games.dice.osselets.state import ALL, Held, State, Toss
from games.kit.seats import put

ENDLESS = 100  # tosses, with lancers=libre


class Osselets(Game[State, State]):
    id = "osselets"
    family = "dice"
    nature = "mixed"
    players = range(1, 9)
    usual_players = 2
    duplicate = DuplicateForm(1, {"tours": "5"}, alone=True, counts="score")
    best_score = "high"
    options = (
        Option("variante", "simple", ("simple", "retournette", "ramassage")),
        Option("tours", "3", ("1", "3", "5")),
        Option("main", "dos", ("dos", "creux")),
        Option("lancers", "5", ("5", "libre")),
        Option("face", "dos", ("dos", "plat", "cote")),
        switch("simultane", texts="dice"),
    )
    presets = {"court": {}, "livret": {"lancers": "libre"}}
    over_days = {"simultane": "oui"}
    variants = {"retournette": {"variante": "retournette"}, "ramassage": {"variante": "ramassage"}}

    def rules(self, setup: Setup) -> Sequence[Text]:
        page = wording.rules(_new_game(1, setup.options))
        return [*page, Text("osselets.rules_at_once")] if _at_once(setup) else page

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        state = replace(_new_game(setup.players, setup.options), by_hand=setup.by_hand)
        if _at_once(setup):
            each = [_begin_turn(replace(state, turns=s), chance) for s in range(setup.players)]
            return replace(each[0], benches=tuple(each)), []
        return _begin_turn(state, chance), []

    def waiting(self, state: State) -> Sequence[Seat]:
        return [bench.turn for bench in state.benches or [state] if not bench.over]

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        after, events = self._play(self.view(state, seat), seat, move, chance)
        if state.benches:
            after = replace(after, benches=put(state.benches, seat, replace(after, benches=())))
        return after, events

    def _play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        _check(state, move)
        toss = _toss(state, move, chance)
        events = [wording.tell(state, toss)]
        scores = put(state.scores, seat, state.scores[seat] + toss.points)
        state = replace(state, scores=scores, gain=toss.gain, last=toss)
        state = replace(state, held=toss.caught, tosses=state.tosses + 1)
        if toss.caught.size and state.tosses < state.most_tosses:
            return state, events
        if state.simple:
            who, gain, held = Who(seat), state.gain, toss.caught.size
            events.append(
                Event("osselets.turn_ends", who=who, gain=gain, total=scores[seat], held=held)
            )
        turns = state.turns + (len(state.benches) or 1)
        return _begin_turn(replace(state, turns=turns), chance), events

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def outcome(self, state: State) -> Outcome | None:
        if self.waiting(state):
            return None
        reason = Text("osselets.ends", rounds=state.rounds)
        return Outcome(ranks_by(state.scores), state.scores, reason)

    def view(self, state: State, seat: Seat | None) -> State:
        if seat is None or not state.benches:
            return state
        return replace(state.benches[seat], scores=state.scores, benches=state.benches)

    def in_private(self, view: State) -> bool:
        return bool(view.benches)

    def legal(self, view: State) -> Sequence[str]:
        return odds.moves(view)

    def read(self, view: State, typed: str, language: str | None) -> str:
        return self.understood(wording.read(typed))

    def label(self, view: State, move: str) -> Words:
        return wording.label(view, move)

    def prompt(self, view: State, draft: Draft) -> Prompt:
        ask = Text(f"osselets.ask_{view.variant}", held=wording.named(view.held), goal=view.goal)
        buttons = tuple(plays(move, wording.label(view, move)) for move in odds.moves(view))
        return Prompt(ask, tuple(row for row in (buttons[:2], buttons[2:]) if row))

    def describe(self, view: State) -> Sequence[Text]:
        return wording.describe(view)

    def forced_move(self, view: State) -> str | None:
        return None if view.by_hand else _only_toss(view)

    def orders(self, view: State) -> Mapping[Order, str | None]:
        return {Order.THROW: _only_toss(view)} if view.by_hand and view.simple else {}

    def default_move(self, view: State, chance: Chance) -> str:
        return odds.moves(view)[0]

    def same_turn(self, before: State, after: State) -> bool:
        return before.turns == after.turns


def _at_once(setup: Setup) -> bool:
    return setup.options.on("simultane") and setup.players > 1


def _only_toss(state: State) -> str | None:
    first, *others = odds.moves(state)
    return None if others else first


def _new_game(players: int, options: Options) -> State:
    variant, free = options["variante"], options["lancers"] == "libre"
    return State(
        variant,
        options.number("tours"),
        palm=variant == "simple" and options["main"] == "creux",
        most_tosses=1 if variant != "simple" else ENDLESS if free else options.number("lancers"),
        goal=options["face"],
        scores=(0,) * players,
    )


def _begin_turn(state: State, chance: Chance) -> State:
    state = replace(state, held=ALL, tosses=0, gain=0, lying=())
    if state.simple or state.over:
        return state
    dice = chance.dice(f"table/{state.turns}", 4)
    return replace(state, lying=tuple(sorted(odds.lay(state.variant, state.goal, d) for d in dice)))


def _check(state: State, move: str) -> None:
    if move in odds.moves(state):
        return
    if not state.simple:
        raise IllegalMove("osselets.from_one_to_four")
    if move not in odds.GESTURES:
        raise IllegalMove("osselets.choose_a_gesture")
    if state.held.size == 1:
        raise IllegalMove("osselets.lone_osselet", gesture=wording.gesture(odds.moves(state)[0]))
    raise IllegalMove("osselets.pere_has_fallen")


def _toss(state: State, move: str, chance: Chance) -> Toss:
    figures = odds.figures(state, move)
    draws = chance.dice(f"toss/{state.turns}/{state.tosses}", len(figures), 100)
    tossed = state.held if state.simple else Held(pere=True, others=int(move))
    caught = odds.caught(tossed, [draw <= n for draw, n in zip(draws, figures, strict=True)])
    points = caught.points if state.simple else caught.others
    return Toss(state.turn, move, tossed, figures, caught, points, state.gain + points)
