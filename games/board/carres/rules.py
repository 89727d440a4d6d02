"""Draw a side; whoever closes a square owns it and plays again."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import cast

from games.board.carres import controls
from games.board.carres.state import State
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
from games.kit.boards.cells import Cell, read_cells
from games.kit.boards.scoresheet import bare_move
from games.kit.turns import TurnGame


class Carres(TurnGame[State]):
    id = "carres"
    family = "board"
    nature = "skill"
    players = range(2, 5)
    usual_players = 2
    best_score = "high"
    options = (Option("taille", "5", numbers=range(3, 8)),)
    presets = {"court": {"taille": "4"}}

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        size = setup.options.number("taille")
        return State(size, setup.players, (None,) * size**2), [Event("carres.opens")]

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        names: list[str] = []
        before = state
        for name in move.split():
            if state.turn != seat:
                raise IllegalMove("carres.closes_nothing", side=names[-1])
            if not state.over:  # what is left of a winning chain is not drawn
                state = _draw(state, name)
                names.append(name)
        squares = zip(state.lattice.squares, before.owners, state.owners, strict=True)
        closed = tuple(str(cell) for cell, was, now in squares if was != now)
        who, events = Who(seat), []
        if closed:
            again = state.turn == seat and not state.over
            count = len(closed)
            events.append(Event("carres.closes", who=who, squares=closed, count=count, again=again))
        if state.turn != seat:
            start, end = names[-1].split("-")
            events.append(Event("carres.draws", who=who, start=start, end=end))
        return state, events

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        ahead = Text("carres.majority", who=Who(state.turn))
        reason = ahead if None in state.owners else Text("carres.all_closed")
        return Outcome(ranks_by(state.scores), state.scores, reason)

    def legal(self, view: State) -> Sequence[str]:
        return [view.lattice.names[side] for side in view.lattice.free(view.drawn)]

    def read(self, view: State, typed: str, language: str | None) -> str:
        dots = controls.read_side(typed) or read_cells(bare_move(typed))
        if not dots or len(dots) % 2:
            raise self.unreadable()
        pairs = zip(dots[::2], dots[1::2], strict=True)
        return " ".join(f"{min(pair)}-{max(pair)}" for pair in pairs)

    def steps(self, move: str) -> Sequence[str]:
        return move.split()

    def prompt(self, view: State, draft: Draft) -> Prompt:
        return controls.prompt(view, draft)

    def sum_up(self, events: Sequence[Event]) -> Sequence[Event]:
        """A chain that is taken square by square is told in one line."""
        told: list[Event] = []
        for key, group in groupby(events, lambda event: event.key):
            run = list(group)
            told += [_chain(run)] if key == "carres.closes" else run
        return told

    def describe(self, view: State) -> Sequence[Text]:
        lattice = view.lattice
        lines = [Text("carres.grid_line", last=str(Cell(view.size, view.size)))]
        if view.strokes:
            drawn = " ".join(lattice.names[side] for side, _ in sorted(view.strokes))
            lines.append(Text("carres.drawn_line", sides=drawn))
        for seat in range(view.players):
            owned = tuple(str(lattice.squares[n]) for n, o in enumerate(view.owners) if o == seat)
            lines.append(Text("carres.owned_line", who=Who(seat), count=len(owned), squares=owned))
        closing = [side for side in lattice.free(view.drawn) if lattice.closed_by(view.drawn, side)]
        if closing and not view.over:
            lines.append(
                Text("carres.closing_line", sides=tuple(lattice.names[s] for s in closing))
            )
        return lines

    def forced_move(self, view: State) -> str | None:
        moves = self.legal(view)
        return moves[0] if len(moves) == 1 else None


def _chain(closings: Sequence[Event]) -> Event:
    """One player's: the turn passes only by a side that closes nothing, which is told too."""
    squares = tuple(
        square for event in closings for square in cast(tuple[str, ...], event.text["squares"])
    )
    last = closings[-1].text
    return Event(
        "carres.closes", who=last["who"], squares=squares, count=len(squares), again=last["again"]
    )


def _draw(state: State, name: str) -> State:
    side = state.lattice.by_name.get(name)
    if side is None and max(map(max, read_cells(name))) > state.size:
        raise IllegalMove("carres.off_grid", side=name, last=str(Cell(state.size, state.size)))
    if side is None:
        raise IllegalMove("carres.not_neighbours", side=name)
    if state.drawn >> side & 1:
        raise IllegalMove("carres.already_drawn", side=name)
    closed, seat = state.lattice.closed_by(state.drawn, side), state.turn
    return replace(
        state,
        owners=tuple(seat if n in closed else owner for n, owner in enumerate(state.owners)),
        strokes=(*state.strokes, (side, seat)),
        turn=seat if closed else (seat + 1) % state.players,
    )
