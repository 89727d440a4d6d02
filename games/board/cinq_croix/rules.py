"""Each marks a point in turn; five in a row make a line."""

from collections.abc import Sequence
from dataclasses import replace

from games.board.cinq_croix.grid import Grid
from games.board.cinq_croix.state import State
from games.core import (
    Chance,
    Draft,
    Event,
    IllegalMove,
    Option,
    Outcome,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Who,
    ranks_by,
)
from games.kit.boards.cells import Cell, pick_cell, read_cells
from games.kit.boards.scoresheet import bare_move
from games.kit.seats import put
from games.kit.turns import TurnGame


class CinqCroix(TurnGame[State]):
    id = "cinq-croix"
    family = "board"
    nature = "skill"
    players = (2,)
    usual_players = 2
    best_score = "high"
    options = (
        Option("taille", "10", ("8", "10", "12", "15")),
        Option("but", "total", ("total", "premier")),
    )
    presets = {"court": {"but": "premier"}, "moderne": {"but": "premier", "taille": "15"}}
    variants = {"gomoku": {"but": "premier", "taille": "15"}, "cinq en ligne": {"but": "premier"}}

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        return State(Grid(setup.options.number("taille")), setup.options["but"] == "premier"), []

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        grid, (point,) = state.grid, read_cells(move)
        if max(point) >= grid.size:
            raise IllegalMove("cinq-croix.off_grid", point=move, last=_last(grid))
        if grid.mask([point]) & sum(state.marks):
            raise IllegalMove("cinq-croix.taken", point=move)
        marks = put(state.marks, seat, state.marks[seat] | grid.mask([point]))
        lines = grid.score(marks[seat]) - grid.score(state.marks[seat])
        event = Event("cinq-croix.marks", who=Who(seat), side=seat, point=move, lines=lines)
        return replace(state, marks=marks, turn=1 - seat, last=point), [event]

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def outcome(self, state: State) -> Outcome | None:
        scores, ceilings = state.scores, state.ceilings
        leader = scores.index(max(scores))
        if state.first_line_wins and scores[leader]:
            reason = Text("cinq-croix.first_line", who=Who(leader))
        elif scores == ceilings:
            reason = Text("cinq-croix.no_room")
        elif scores[leader] > ceilings[1 - leader]:
            reason = Text("cinq-croix.out_of_reach", who=Who(1 - leader))
        else:
            return None
        return Outcome(ranks_by(scores), scores, reason)

    def legal(self, view: State) -> Sequence[str]:
        return [str(point) for point in view.free]

    def read(self, view: State, typed: str, language: str | None) -> str:
        points = read_cells(bare_move(typed))
        if len(points) != 1:
            raise self.unreadable()
        return str(points[0])

    def prompt(self, view: State, draft: Draft) -> Prompt:
        return pick_cell(view.free, draft, "cinq-croix.ask_point")

    def status(self, view: State) -> Sequence[Text]:
        return [Text("cinq-croix.goal", first=view.first_line_wins)]

    def describe(self, view: State) -> Sequence[Text]:
        lines = [Text("cinq-croix.grid_line", last=_last(view.grid)), *self.status(view)]
        for seat, marks in enumerate(view.marks):
            points = " ".join(map(str, view.points(marks))) or Text("cinq-croix.none")
            lines.append(Text("cinq-croix.marks_line", who=Who(seat), side=seat, points=points))
            if made := tuple(f"{start}-{end}" for start, end in view.grid.lines(marks)):
                lines.append(Text("cinq-croix.lines_line", count=len(made), lines=made))
        return lines

    def forced_move(self, view: State) -> str | None:
        free = view.free
        return str(free[0]) if len(free) == 1 else None


def _last(grid: Grid) -> str:
    return str(Cell(grid.size - 1, grid.size - 1))
