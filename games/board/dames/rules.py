"""What dames adds to the damier: the soufflé, and the endings against a lone dame."""

from collections.abc import Sequence
from dataclasses import replace

from games.board.dames import pdn
from games.core import Option, Outcome, Seat, Step
from games.kit.boards.damier.board import BIT, Board
from games.kit.boards.damier.draughts import POSITION, RANGS, Draughts
from games.kit.boards.damier.moves import capturers
from games.kit.boards.damier.state import State


class Dames(Draughts):
    id = "dames"
    options = (Option("prise", "majoritaire", ("majoritaire", "souffle")), RANGS, POSITION)
    presets = {"court": {"rangs": "2"}, "livret": {"prise": "souffle"}}
    rules_parts = (
        "dames.rules",
        "damier.rules_start",
        "damier.rules_moves",
        "damier.rules_prise",
        "dames.rules_draws",
        "damier.rules_numbers",
    )

    def winner_when_stuck(self, stuck: Seat) -> Seat:
        return 1 - stuck

    def judge(self, state: State) -> Step[State]:
        counted = replace(state, offenders=_offenders(state), moves_left=_moves_left(state))
        return super().judge(counted)

    def export(
        self, state: State, outcome: Outcome | None, names: Sequence[str], day: str
    ) -> tuple[str, str] | None:
        # PDN has no way to write a soufflé, and its readers refuse a capture declined.
        if state.ways.prise == "souffle":
            return None
        return "pdn", pdn.write(state, outcome, names, day)


def _offenders(state: State) -> int:
    """The pieces that could have captured instead of the last move, where they now stand."""
    if not state.played or state.played[-1].move.taken:
        return 0
    _, move, before, _ = state.played[-1]
    able, origin = capturers(before), BIT[move.route[0]]
    return able ^ origin | BIT[move.route[-1]] if able & origin else able


def _moves_left(state: State) -> int | None:
    """A count once started runs on, and a second one applies only if it would end sooner."""
    if state.played and state.played[-1].move.is_souffle:
        return state.moves_left
    running = [] if state.moves_left is None else [state.moves_left - 1]
    return min([*running, *_allowances(state.board)], default=None)


def _allowances(board: Board) -> list[int]:
    return [
        2 * (16 if other.bit_count() == 3 else 5)
        for lone, other in ((board.white, board.black), (board.black, board.white))
        if lone.bit_count() == 1 and lone & board.dames
        if other.bit_count() <= 3 and other & board.dames
    ]
