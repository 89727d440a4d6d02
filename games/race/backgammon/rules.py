"""Backgammon as the house sees it: which decision is owed, and how the match ends."""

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
    Tone,
    Who,
    Words,
    switch,
)
from games.core.controls.pickers import plays
from games.kit import cube
from games.kit.boards.duel import Sight, by_scores
from games.kit.boards.tablier.board import BAR, pips
from games.kit.boards.tablier.game import TablierGame
from games.kit.boards.tablier.throw import Throw
from games.kit.cube import DOUBLE, DROP, TAKE
from games.kit.dice.throwing import THROW, read_throw, throw_label
from games.race.backgammon import turn
from games.race.backgammon.moves import BackgammonThrow
from games.race.backgammon.state import START, State


class Backgammon(TablierGame[State]):
    id = "backgammon"
    numbering = BackgammonThrow.notation
    duplicate = DuplicateForm(1, {"points": "1"})
    options = (Option("points", "1", numbers=range(1, 16)), switch("videau", "oui"))
    presets = {"court": {"points": "1"}, "moderne": {"points": "5"}}
    rules_parts = ("backgammon.rules", "backgammon.rules_table", "tablier.rules_picture")

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        state = State(options=setup.options, sides=(START, START), turn=0, dice=())
        return turn.open_game(replace(state, by_hand=setup.by_hand), chance)

    def throw(self, state: State) -> Throw:
        return state.throw

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        cube_move = _cube_move(state, move)
        if cube_move == DOUBLE:
            offered, told = state.cube.doubled_by(seat)
            return replace(state, cube=offered), [told]
        if cube_move:
            return turn.answer(state, cube_move, chance)
        if not state.dice:
            read_throw(move)
            return turn.throw(state, chance)
        moved, played = self.move_dames(state, move)
        events = [played]
        if count := moved.sides[1 - seat][BAR] - state.sides[1 - seat][BAR]:
            events.append(Event("backgammon.hits", other=Who(1 - seat), count=count).about(0, 1))
        following, more = turn.close(moved, chance)
        return following, [*events, *more]

    def scores(self, state: State) -> tuple[int, ...]:
        return state.points

    def outcome(self, state: State) -> Outcome | None:
        if not state.is_over:
            return None
        points, lead = state.points, max(state.points)
        if lead < state.goal:
            return by_scores(points, Text("backgammon.shortened"))
        reason = Text("backgammon.wins", who=Who(points.index(lead)), goal=state.goal)
        return by_scores(points, reason)

    def on_last_deal(self, state: State) -> State | None:
        is_decisive = min(state.points) + state.cube.value >= state.goal
        return None if is_decisive or state.is_last_game else replace(state, is_last_game=True)

    def legal(self, view: Sight[State]) -> Sequence[str]:
        if _is_doubled(view.state):
            return [TAKE, DROP]
        return [THROW, DOUBLE] if view.state.may_double else super().legal(view)

    def read(self, view: Sight[State], typed: str, language: str | None) -> str:
        return _cube_move(view.state, typed) or super().read(view, typed, language)

    def label(self, view: Sight[State], move: str) -> Words:
        is_cube = move in (DOUBLE, TAKE, DROP)
        return view.state.cube.label(move) if is_cube else super().label(view, move)

    def prompt(self, view: Sight[State], draft: Draft) -> Prompt:
        state = view.state
        if _is_doubled(state):
            return state.cube.ask_to_answer()
        if state.may_double:
            return state.cube.ask_to_double(plays(THROW, throw_label(2), Tone.GO))
        return super().prompt(view, draft)

    def status(self, view: Sight[State]) -> Sequence[Text]:
        return [*super().status(view), *_crawford(view.state)]

    def describe(self, view: Sight[State]) -> Sequence[Text]:
        state = view.state
        lines = [
            Text(
                "backgammon.seat_line", who=Who(n), pips=pips(side), points=points, goal=state.goal
            )
            for n, (side, points) in enumerate(zip(state.sides, state.points, strict=True))
        ]
        stake = [state.cube.describe()] if state.has_cube and not state.crawford else []
        return [*super().describe(view), *lines, *stake, *_crawford(state)]

    def orders(self, view: Sight[State]) -> Mapping[Order, str | None]:
        """*Throw for me* stops wherever there is a choice, and so before a possible double."""
        state, orders = view.state, super().orders(view)
        if state.may_double or _is_doubled(state):
            orders = dict.fromkeys(orders)
        if not state.has_cube:
            return orders
        return {**orders, Order.NO_CUBE: THROW if state.may_double else None}

    def default_move(self, view: Sight[State], chance: Chance) -> str:
        return super().default_move(view, chance) if view.state.dice else self.legal(view)[0]

    def same_turn(self, before: Sight[State], after: Sight[State]) -> bool:
        return not before.state.dice and bool(after.state.dice)


def _is_doubled(state: State) -> bool:
    return state.cube.doubler is not None


def _cube_move(state: State, typed: str) -> str | None:
    """The move of the cube that was typed, if any. One that is not allowed is refused."""
    move = cube.read(typed)
    if _is_doubled(state):
        if move not in (TAKE, DROP):
            raise IllegalMove("cube.answer_first")
        return move
    if move == DOUBLE:
        if rule := state.rule_against_doubling(state.turn):
            raise IllegalMove(rule)
        return move
    # `passe` is also the play that moves nothing.
    if move and state.has_cube and BackgammonThrow.notation.parse(typed) is None:
        raise IllegalMove("cube.not_offered")
    return None


def _crawford(state: State) -> list[Text]:
    return [Text("backgammon.crawford_line")] if state.crawford and not state.is_over else []
