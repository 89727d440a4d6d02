"""Each drops a disc in turn; the first to line up four wins."""

import re
from collections.abc import Sequence

from games.board.quatre_en_ligne.rack import (
    COLUMNS,
    HEIGHT,
    RACK,
    State,
    cell,
    columns_of,
    landings,
)
from games.core import (
    Chance,
    Draft,
    Event,
    IllegalMove,
    Outcome,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Who,
    Words,
    fold,
    joined,
)
from games.core.controls.numbers import in_words
from games.core.controls.pickers import plays
from games.kit.boards.duel import Duel, Sight, by_scores
from games.kit.seats import put

_COLUMN = re.compile(
    r"(?:(?:en|dans|in) )?(?:la )?(?:col(?:onne|umn|\.)? ?|c(?=[0-9]))?(?:n° ?|#)?"
    r"(.+?)\u20e3?"  # the keycap of an emoji
)


class QuatreEnLigne(Duel[State]):
    id = "quatre-en-ligne"
    presets = {"court": {}}

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        return State(), []

    def waiting(self, state: State) -> Sequence[Seat]:
        return [state.turn]

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        if move not in COLUMNS:
            raise IllegalMove("quatre-en-ligne.no_such_column")
        if not (landing := landings(state.taken) & COLUMNS[move]):
            raise IllegalMove("quatre-en-ligne.full", column=move)
        forced = landing == landings(state.taken)
        event = Event("quatre-en-ligne.drops", who=Who(seat), column=move, forced=forced)
        return State(put(state.discs, seat, state.discs[seat] | landing), landing), [event]

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(int(bool(state.lined_up & discs)) for discs in state.discs)

    def outcome(self, state: State) -> Outcome | None:
        if state.lined_up:
            return by_scores(
                self.scores(state), Text("quatre-en-ligne.wins", who=Who(1 - state.turn))
            )
        return by_scores((0, 0), Text("quatre-en-ligne.drawn")) if state.taken == RACK else None

    def tell_score(self, view: Sight[State], score: int) -> Text | None:
        return None

    def legal(self, view: Sight[State]) -> Sequence[str]:
        return columns_of(landings(view.state.taken))

    def read(self, view: Sight[State], typed: str, language: str | None) -> str:
        found = _COLUMN.fullmatch(fold(typed))
        word = found[1] if found else ""
        number = int(word) if re.fullmatch("[0-9]{1,2}", word) else in_words(word)
        return self.understood(None if number is None else str(number))

    def label(self, view: Sight[State], move: str) -> Words:
        return Text("quatre-en-ligne.column", column=move)

    def notation(self, view: Sight[State], move: str) -> Words:
        return move

    def prompt(self, view: Sight[State], draft: Draft) -> Prompt:
        buttons = tuple(plays(column, enabled=column in self.legal(view)) for column in COLUMNS)
        return Prompt(Text("quatre-en-ligne.ask", side=view.state.turn), (buttons[:4], buttons[4:]))

    def describe(self, view: Sight[State]) -> Sequence[Text]:
        state, lines = view.state, [Text("quatre-en-ligne.sides_line", first=Who(0), second=Who(1))]
        for x, column in enumerate(COLUMNS):
            discs = [
                Text("quatre-en-ligne.disc", side=seat)
                for y in range(HEIGHT)
                for seat in (0, 1)
                if state.discs[seat] & cell(x, y)
            ]
            told = joined(", ", discs)
            lines.append(
                Text("quatre-en-ligne.column_line", column=column, discs=told, count=len(discs))
            )
        return lines
