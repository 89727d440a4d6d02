"""Slide pions into the gap until they are in order."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from games.core import (
    Chance,
    Choice,
    Draft,
    DuplicateForm,
    Event,
    Field,
    IllegalMove,
    Option,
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
)
from games.core.controls.pickers import ask_for, plays
from games.core.controls.prompt import ROW_BUTTONS, Control
from games.kit.puzzles import HINT, HINTS, UNDO, UNDOS, Help, Puzzle, read_help
from games.solo.taquin import solver
from games.solo.taquin.tray import GAP, State, Tray

_WAYS = {"←": "left", "→": "right", "↑": "up", "↓": "down"}


class Taquin(Puzzle[State]):
    id = "taquin"
    options = (Option("taille", "4", ("3", "4", "5")), UNDOS, HINTS)
    presets = {"court": {"taille": "3"}, "livret": {"annulations": "0"}}
    variants = {
        "8 puzzle": {"taille": "3"},
        "15 puzzle": {"taille": "4"},
        "jeu du 15": {"taille": "4"},
        "24 puzzle": {"taille": "5"},
    }
    duplicate = DuplicateForm(
        1, {"indices": "non"}, alone=True, counts="score", low=True, timed=True, daily="taquin"
    )

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        tray = Tray.shuffled(setup.options.number("taille"), chance)
        return State(tray, Help.under(setup.options)), [Event("taquin.shuffled")]

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        who = Who(seat)
        if move == HINT:
            hinted = replace(state, help=state.help.after_hint())
            return hinted, [Event("puzzles.asks_hint", who=who)]
        if move == UNDO:
            return _undo(state), [Event("taquin.undoes", who=who)]
        before, pushed = state, []
        for number, pion in enumerate(map(int, move.split()), 1):
            if not state.over:
                state = _slide(state, pion, number)
                pushed.append(pion)
        if len(pushed) > 1:
            return state, [Event("taquin.slides_many", who=who, pions=joined(", ", pushed))]
        shifted, way = state.slides[-1], _WAYS[before.tray.arrow(pushed[0])]
        return state, [Event("taquin.slides", who=who, pions=shifted, count=len(shifted), way=way)]

    def scores(self, state: State) -> tuple[int, ...]:
        return (state.moves,)

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        if not state.tray.solved:
            return Outcome((1,), (state.moves,), Text("taquin.lost", cap=state.cap), lost=True)
        hints = Text("puzzles.with_hints", hints=state.help.hints)
        reason = Text("taquin.won", moves=state.moves, hints=hints)
        return Outcome((1,), (state.moves,), reason, helped=state.help.hints > 0)

    def legal(self, view: State) -> Sequence[str]:
        return [*map(str, view.tray.sliding), *view.help.moves(len(view.slides))]

    def read(self, view: State, typed: str, language: str | None) -> str:
        text = fold(typed)
        if re.fullmatch("[0-9]{1,3}([ ,;-]+[0-9]{1,3})*", text):
            return " ".join(str(int(number)) for number in re.findall("[0-9]+", text))
        return self.understood(read_help(text))

    def label(self, view: State, move: str) -> Words:
        if move in (HINT, UNDO):
            return view.help.label(move)
        return f"{move} {view.tray.arrow(int(move))}"

    def prompt(self, view: State, draft: Draft) -> Prompt:
        """The tray itself as buttons, where a row has room for one more; else the gap's lines."""
        tray, size = view.tray, view.tray.size
        advised = solver.hint(tray).pion if view.help.hinted else None

        def button(pion: int, label: Words) -> Choice:
            if pion not in tray.sliding:
                return plays(str(pion), label, enabled=False)
            return plays(str(pion), label, Tone.GO if pion == advised else Tone.CHOSEN)

        series = ask_for("serie", "⌨", Field(Text("taquin.series_field"), "12 8 7"))
        extras: list[Control] = [*view.help.buttons(len(view.slides), short=True), series]
        rows: list[list[Control]]
        if size < ROW_BUTTONS:
            grid = [button(pion, "·" if pion == GAP else str(pion)) for pion in tray.cells]
            rows = [[*grid[n * size : (n + 1) * size], *extras[n : n + 1]] for n in range(size)]
        else:
            lines = [button(pion, self.label(view, str(pion))) for pion in tray.sliding]
            rows = [[*lines[: size - 1]], [*lines[size - 1 :]], extras]
        return Prompt(
            Text("taquin.ask", undos=view.help.undos, hints=view.help.may_hint),
            tuple(map(tuple, rows)),
        )

    def search(self, view: State) -> Callable[[], object] | None:
        return partial(solver.hint, view.tray) if view.help.hinted else None

    def status(self, view: State) -> Sequence[Text]:
        if not view.help.hinted:
            return []
        hint = solver.hint(view.tray)
        if len(hint.placing) > 2:
            return [Text("taquin.hint_end", pion=hint.pion, moves=hint.moves)]
        facts = {"pion": hint.pion, "moves": hint.moves, "count": len(hint.placing)}
        return [Text("taquin.hint_stage", placing=hint.placing, **facts)]

    def describe(self, view: State) -> Sequence[Text]:
        tray, size = view.tray, view.tray.size
        cells = [pion or Text("taquin.gap") for pion in tray.cells]
        rows = (
            Text("taquin.row_line", row=n + 1, pions=joined(" ", cells[n * size : (n + 1) * size]))
            for n in range(size)
        )
        sliding = Text("taquin.moves_line", moves=view.moves, pions=joined(", ", tray.sliding))
        return [*rows, *([] if view.over else [sliding, view.help.line]), *self.status(view)]


def _slide(state: State, pion: int, number: int) -> State:
    tray = state.tray
    if pion not in range(1, len(tray.cells)):
        raise IllegalMove("taquin.no_such_pion", pion=pion, most=len(tray.cells) - 1)
    if pion not in tray.sliding:
        sliding = joined(", ", tray.sliding)
        raise IllegalMove("taquin.not_in_line", pion=pion, number=number, pions=sliding)
    tray, shifted = tray.slide(pion)
    slides = (*state.slides, shifted)[-state.help.undos - 1 :]
    return State(tray, state.help.after_move(), state.moves + len(shifted), slides)


def _undo(state: State) -> State:
    help_ = state.help.after_undo(len(state.slides))
    tray, shifted = state.tray.slide(state.slides[-1][0])
    return State(tray, help_, state.moves - len(shifted), state.slides[:-1])
