"""Two full armies with dames, and the draws that end them: dames and qui perd gagne."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from games.core import Chance, Option, Outcome, Seat, Setup, Step, Text, Who
from games.kit.boards.damier.board import BIT, lined_up
from games.kit.boards.damier.fen import read_fen
from games.kit.boards.damier.game import DamierGame
from games.kit.boards.damier.moves import Prise, Ways
from games.kit.boards.damier.state import State, View
from games.kit.boards.duel import ended
from games.kit.boards.scoresheet import bare_fen

RANGS = Option("rangs", "4", ("2", "3", "4"), texts="damier")
POSITION = Option("position", "", free=True, texts="damier", sets_position=True, tidy=bare_fen)

QUIET_MOVES = 50  # both sides' together
_WARNING = 20


class Draughts(DamierGame):
    @abstractmethod
    def winner_when_stuck(self, stuck: Seat) -> Seat: ...

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        options = setup.options
        fen = options["position"]
        board = read_fen(fen) if fen else lined_up(options.number("rangs"))
        return self.judge(State(board, Ways(cast(Prise, options["prise"]))))

    def judge(self, state: State) -> Step[State]:
        if state.played:
            _, move, before, _ = state.played[-1]
            # A turn that opens with a soufflé is a turn with a capture.
            captured = move.taken or any(turn.move.is_souffle for turn in state.played[-2:])
            quiet = not captured and BIT[move.route[0]] & before.dames
            state = replace(state, earlier=(*state.earlier, before) if quiet else ())
        return replace(state, end=self._end(state)), []

    def scores(self, state: State) -> tuple[int, ...]:
        return state.board.white.bit_count(), state.board.black.bit_count()

    def status(self, view: View) -> Sequence[Text]:
        state = view.state
        quiet_left = QUIET_MOVES - len(state.earlier)
        if state.end:
            return []
        if state.moves_left is not None and state.moves_left <= quiet_left:
            return [Text("damier.lone_dame_status", count=(state.moves_left + 1) // 2)]
        if quiet_left <= _WARNING:
            return [Text("damier.quiet_status", count=(quiet_left + 1) // 2)]
        return []

    def _end(self, state: State) -> Outcome | None:
        board, scores = state.board, self.scores(state)
        if not board.enemy or not state.legal:
            stuck = state.mover if board.enemy else 1 - state.mover
            reason = Text("damier.stuck", who=Who(stuck), pieces=scores[stuck])
            return ended(self.winner_when_stuck(stuck), scores, reason)
        if state.earlier.count(board) == 2:
            return ended(None, scores, Text("damier.repetition"))
        if len(state.earlier) == QUIET_MOVES:
            return ended(None, scores, Text("damier.quiet_moves"))
        if state.moves_left == 0:
            return ended(None, scores, Text("damier.lone_dame"))
        return None
