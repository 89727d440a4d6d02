"""Place, then slide; a moulin removes a pion."""

from collections.abc import Sequence
from dataclasses import replace

from games.board.marelle import controls
from games.board.marelle.board import ALL, NAME, Board, Ways, after, flies, names
from games.board.marelle.state import State, View
from games.core import (
    Chance,
    Draft,
    Event,
    Option,
    Outcome,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Who,
    joined,
    switch,
)
from games.kit.boards.duel import Duel, ended
from games.kit.boards.scoresheet import bare_move

_WARNING = 8


class Marelle(Duel[State]):
    id = "marelle"
    options = (switch("protection"), switch("saut", "oui"), Option("nulle", "30", ("15", "30")))
    presets = {"court": {"saut": "non", "nulle": "15"}, "moderne": {"protection": "oui"}}

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        ways = Ways(setup.options.on("protection"), setup.options.on("saut"))
        return State(Board(), ways, setup.options.number("nulle")), [Event("marelle.opens")]

    def waiting(self, state: State) -> Sequence[Seat]:
        return [state.board.seat]

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        made = state.legal.get(move)
        if made is None:
            raise controls.refusal(state, move)
        forced = len(state.legal) == 1
        before, board = state.board, after(state.board, made)
        earlier = (*state.earlier, before) if made.origin and not made.victim else ()
        state = replace(state, board=board, earlier=earlier, last=made)
        state = replace(state, end=self._end(state))
        key = "marelle.moves" if made.origin else "marelle.places"
        events = [Event(key, who=Who(seat), move=made.travel, forced=forced)]
        if made.victim:
            events.append(
                Event("marelle.removes", who=Who(seat), point=NAME[made.victim]).about(0, 1)
            )
        if not state.end and before.own_hand and not board.own_hand:
            events.append(Event("marelle.placing_ends"))
        if not state.end and flies(board, state.ways) and (made.victim or not made.origin):
            events.append(Event("marelle.takes_flight", who=Who(board.seat)))
        return state, events

    def _end(self, state: State) -> Outcome | None:
        seat, scores = state.board.seat, self.scores(state)
        if scores[seat] < 3:
            return ended(1 - seat, scores, Text("marelle.down_to_two", who=Who(seat)))
        if not state.legal:
            return ended(1 - seat, scores, Text("marelle.blocked", who=Who(seat)))
        if state.earlier.count(state.board) == 2:
            return ended(None, scores, Text("marelle.repetition"))
        if len(state.earlier) == 2 * state.patience:
            return ended(None, scores, Text("marelle.quiet_moves", count=state.patience))
        return None

    def scores(self, state: State) -> tuple[int, ...]:
        return state.board.strength(0), state.board.strength(1)

    def outcome(self, state: State) -> Outcome | None:
        return state.end

    def legal(self, view: View) -> Sequence[str]:
        return list(view.state.legal)

    def read(self, view: View, typed: str, language: str | None) -> str:
        return self.understood(controls.read(view.state, bare_move(typed)))

    def prompt(self, view: View, draft: Draft) -> Prompt:
        return controls.prompt(view.state, draft)

    def status(self, view: View) -> Sequence[Text]:
        left = view.state.patience - len(view.state.earlier) // 2
        near = left <= _WARNING and not view.state.end
        return [Text("marelle.quiet_status", count=left)] if near else []

    def describe(self, view: View) -> Sequence[Text]:
        board, last = view.state.board, view.state.last
        lines = [
            Text(
                "marelle.side_line",
                seat=seat,
                who=Who(seat),
                points=names(board.pions(seat)),
                count=board.pions(seat).bit_count(),
                hand=board.hand(seat),
            )
            for seat in (0, 1)
        ]
        free = joined(", ", names(ALL ^ board.own ^ board.enemy))
        lines.append(Text("marelle.free_line", points=free))
        if last:
            lines.append(Text("marelle.last_line", move=str(last)))
        return [*lines, Text("marelle.lines_line"), *self.status(view)]
