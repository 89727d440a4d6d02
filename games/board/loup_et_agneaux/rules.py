"""Who wins a manche, and the game."""

from collections.abc import Sequence
from dataclasses import replace

from games.board.loup_et_agneaux.chase import OPENING, open_country, settled
from games.core import Chance, Event, Option, Setup, Step, Text, Who
from games.kit.boards.damier.board import BLACK, WHITE, squares
from games.kit.boards.damier.game import DamierGame
from games.kit.boards.damier.manches import swap_sides
from games.kit.boards.damier.moves import Ways
from games.kit.boards.damier.state import State, View
from games.kit.boards.duel import by_scores
from games.kit.seats import put


class LoupEtAgneaux(DamierGame):
    id = "loup-et-agneaux"
    options = (Option("manches", "1", ("1", "2")),)
    presets = {"court": {}}

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        ways = Ways("aucune", promotes=False, black_retreats=True)
        state = State(OPENING, ways, white=1, manches=setup.options.number("manches"))
        return state, [_opening(state)]

    def judge(self, state: State) -> Step[State]:
        board = settled(state.board, state.played[-1].move)
        state = replace(state, board=board)
        if board.black & open_country(board.white):
            side, key = BLACK, "loup-et-agneaux.slips_through"
        elif state.legal:
            return state, []
        elif board.side == BLACK:
            side, key = WHITE, "loup-et-agneaux.penned"
        else:
            side, key = BLACK, "loup-et-agneaux.agneaux_stuck"
        winner = state.seat_of(side)
        state = replace(state, points=put(state.points, winner, state.points[winner] + 1))
        if state.manches == 1:
            return replace(state, end=by_scores(state.points, Text(key))), []
        events = [Event("loup-et-agneaux.wins_manche", how=Text(key), who=Who(winner)).about(0, 1)]
        if state.manche == 1:
            state = swap_sides(state)
            return state, [*events, _opening(state)]
        end = by_scores(state.points, Text("loup-et-agneaux.both_played"))
        return replace(state, end=end), events

    def scores(self, state: State) -> tuple[int, ...]:
        return state.points

    def question(self, state: State) -> Text:
        if state.board == OPENING:
            return Text("loup-et-agneaux.ask_start")
        return Text("loup-et-agneaux.ask", side=state.board.side)

    def army(self, state: State, side: int) -> Text:
        who, where = Who(state.seat_of(side)), tuple(squares(state.board.pieces(side)))
        key = "loup-et-agneaux.loup_line" if side == BLACK else "loup-et-agneaux.agneaux_line"
        return Text(key, who=who, squares=where, count=len(where))

    def status(self, view: View) -> Sequence[Text]:
        state = view.state
        if state.manche == 1 or state.end:
            return []
        return [Text("loup-et-agneaux.second_status", who=Who(state.points.index(1)))]


def _opening(state: State) -> Event:
    agneaux, loup = (Who(state.seat_of(side)) for side in (WHITE, BLACK))
    return Event("loup-et-agneaux.opens", manche=state.manche, loup=loup, agneaux=agneaux)
