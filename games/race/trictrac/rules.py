"""Trictrac as the house sees it: which decision is owed, and how the game ends."""

from collections import Counter
from collections.abc import Sequence

from games.core import (
    Chance,
    Draft,
    DuplicateForm,
    Option,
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
from games.kit.boards.duel import Sight, ended
from games.kit.boards.tablier.game import TablierGame, near_seat
from games.kit.boards.tablier.throw import Throw
from games.kit.dice.throwing import read_throw
from games.race.trictrac import controls, turn
from games.race.trictrac.jans import total
from games.race.trictrac.moves import plein
from games.race.trictrac.state import HOLD, Phase, State, declaration


class Trictrac(TablierGame[State]):
    id = "trictrac"
    revision = 2  # in 1, going off gave each side the dice that the other would have had
    duplicate = DuplicateForm(2, {"trous": "2"})
    options = (
        Option("trous", "12", ("12", "6", "4", "2")),
        switch("bredouille", "oui"),
        switch("ecoles"),
    )
    presets = {"court": {"trous": "2"}, "livret": {"ecoles": "oui"}}
    rules_parts = (
        "trictrac.rules",
        "tablier.rules_buttons",
        "tablier.rules_picture",
        "trictrac.rules_picture",
    )

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        return turn.open_game(setup, chance)

    def throw(self, state: State) -> Throw:
        return state.throw

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        if not state.dice:
            read_throw(move)
            return turn.throw(state, chance)
        if state.phase is Phase.DECLARE:
            return turn.declare(state, controls.DECLARATIONS[controls.read(state, move)])
        if state.phase is Phase.HOLD_OR_GO:
            holds = controls.read(state, move) == HOLD
            return turn.hold(state) if holds else turn.go(state, chance)
        moved, played = self.move_dames(state, move)
        following, events = turn.close(moved, state.jans, chance)
        return following, [played, *events]

    def scores(self, state: State) -> tuple[int, ...]:
        return state.marks.trous

    def outcome(self, state: State) -> Outcome | None:
        trous, points = state.marks.trous, state.marks.points
        if (winner := state.winner) is not None:
            goal = state.options.number("trous")
            return ended(winner, trous, Text("trictrac.wins", who=Who(winner), goal=goal))
        if not state.capped:
            return None
        reason = Text("trictrac.too_long", throws=turn.MOST_THROWS)
        return Outcome(ranks_by(list(zip(trous, points, strict=True))), trous, reason)

    def legal(self, view: Sight[State]) -> Sequence[str]:
        return super().legal(view) if _moves_dames(view) else controls.legal(view.state)

    def read(self, view: Sight[State], typed: str, language: str | None) -> str:
        if not _moves_dames(view):
            return controls.read(view.state, typed)
        if view.state.dice:
            controls.check_moves_dames(typed)
        return super().read(view, typed, language)

    def label(self, view: Sight[State], move: str) -> Words:
        return super().label(view, move) if _moves_dames(view) else controls.label(move)

    def prompt(self, view: Sight[State], draft: Draft) -> Prompt:
        return super().prompt(view, draft) if _moves_dames(view) else controls.prompt(view.state)

    def status(self, view: Sight[State]) -> Sequence[Text]:
        return [*super().status(view), *_duties(view)]

    def describe(self, view: Sight[State]) -> Sequence[Text]:
        state = view.state
        marks = [
            Text(
                "trictrac.marks_line",
                who=Who(seat),
                trous=state.marks.trous[seat],
                points=Text("dice.points", count=state.marks.points[seat]),
                bredouille=state.is_bredouille(seat),
            )
            for seat in (0, 1)
        ]
        asked = [] if state.is_over or _moves_dames(view) else [controls.ask(state)]
        barred = [
            Text("trictrac.forbidden_line", who=Who(state.turn), first=jan[0], last=jan[-1])
            for jan in (() if state.is_over else reversed(state.throw.forbidden))
            if near_seat(view) == state.turn
        ]
        goal = Text("trictrac.goal_line", goal=state.options.number("trous"))
        return [goal, *marks, *super().describe(view), *barred, *_duties(view), *asked]

    def default_move(self, view: Sight[State], chance: Chance) -> str:
        if _moves_dames(view):
            return super().default_move(view, chance)
        return declaration(0) if view.state.phase is Phase.DECLARE else HOLD

    def same_turn(self, before: Sight[State], after: Sight[State]) -> bool:
        if not before.state.dice or not after.state.dice:
            return bool(after.state.dice)
        return before.state.throws == after.state.throws


def _moves_dames(view: Sight[State]) -> bool:
    return view.state.phase is Phase.MOVE


def _duties(view: Sight[State]) -> list[Text]:
    state = view.state
    if state.is_over or not state.dice or not _moves_dames(view):
        return []
    lines = []
    if quarter := plein(state.throw.ways[0].result):
        lines.append(Text("trictrac.plein_line", quarter=quarter))
    if owed := total(state.jans, gifts=True) + state.ecole:
        kinds = [jan.kind for jan in state.jans if jan.is_gift] + ["ecole"] * bool(state.ecole)
        why = tuple(Text("trictrac.owed_for", kind=k, count=n) for k, n in Counter(kinds).items())
        lines.append(Text("trictrac.owed_line", other=Who(1 - state.turn), points=owed, why=why))
    return lines
