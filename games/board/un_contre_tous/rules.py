"""White scores a point for each pion given away before the manche stops."""

from collections.abc import Sequence
from dataclasses import replace

from games.core import Chance, Event, Option, Setup, Step, Text, Who
from games.kit.boards.damier.board import BIT, BLACK, WHITE, Board, lined_up
from games.kit.boards.damier.game import DamierGame
from games.kit.boards.damier.manches import swap_sides
from games.kit.boards.damier.moves import Ways
from games.kit.boards.damier.state import State, View
from games.kit.boards.duel import by_scores, ended
from games.kit.seats import put

PIONS = 20


class UnContreTous(DamierGame):
    id = "un-contre-tous"
    options = (
        Option("manches", "2", ("1", "2")),
        Option("depart", "3", numbers=range(1, 21), sets_position=True),
    )
    presets = {"court": {}}
    rules_parts = ("un-contre-tous.rules", "damier.rules_numbers")

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        board = Board(lined_up(4).white, BIT[setup.options.number("depart")])
        ways = Ways(promotes=False, black_retreats=True)
        state = State(board, ways, manches=setup.options.number("manches"))
        return state, [_opening(state)]

    def question(self, state: State) -> Text:
        if any(move.taken for move in state.legal.values()):
            return super().question(state)
        return Text("un-contre-tous.ask", side=state.board.side)

    def judge(self, state: State) -> Step[State]:
        board, who = state.board, Who(state.white)
        given = PIONS - board.white.bit_count()
        state = replace(state, points=put(state.points, state.white, given))
        if state.legal:
            return state, []
        cause = "all" if not board.white else "taken" if not board.black else "blocked"
        events = [
            Event("un-contre-tous.manche_ends", cause=cause, who=who, count=given).about(0, 1)
        ]
        if state.manche < state.manches:
            state = swap_sides(state)
            return state, [*events, _opening(state)]
        if state.manches == 1:
            reason = Text("un-contre-tous.all_or_nothing", who=who, left=PIONS - given)
            winner = state.seat_of(BLACK if board.white else WHITE)
            return replace(state, end=ended(winner, state.points, reason)), events
        end = by_scores(state.points, Text("un-contre-tous.both_played"))
        return replace(state, end=end), events

    def scores(self, state: State) -> tuple[int, ...]:
        return state.points

    def status(self, view: View) -> Sequence[Text]:
        return [] if view.state.end else [_aim(view.state)]


def _opening(state: State) -> Event:
    white, black = (Who(state.seat_of(side)) for side in (WHITE, BLACK))
    return Event("un-contre-tous.opens", manche=state.manche, white=white, black=black)


def _aim(state: State) -> Text:
    who, given = Who(state.white), state.points[state.white]
    if state.manche == 1:
        return Text("un-contre-tous.first_status", manches=state.manches, who=who, count=given)
    return Text("un-contre-tous.second_status", who=who, count=given, rival=state.points[0])
