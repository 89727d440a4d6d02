"""At solitaire a move is worth 1 if a solution is found after it, and else 0."""

from collections.abc import Iterator

from games.coaching import Coach, Decision, Scale
from games.core import Chance, Text, joined
from games.kit.puzzles import UNDO
from games.robots import Effort, Unit, Values
from games.solo.solitaire import solver
from games.solo.solitaire.board import Holes, Jump, each, hole, name_of
from games.solo.solitaire.state import GIVE_UP, State

_WIDEST = 6000  # a beam that looks again before a jump is blamed
_TOLD = 3  # jumps of a solution


class SolitaireCoach(Coach[State]):
    def weigh(self, view: State, effort: Effort, chance: Chance) -> Values[str]:
        values = super().weigh(view, effort, chance)
        if not view.jumping:
            holes = (values.move, *effort.priced)
            return Values({name: hole(name) in view.holes_on_offer for name in holes}, Unit.ODDS)
        if not solver.solve(view).route:
            return (
                Values({UNDO: 0}, Unit.NONE)
                if not effort.priced and solver.hint(view).back
                else values
            )
        by_move = {values.move: 1.0}
        for move in filter(_jumps, sorted(effort.priced - {values.move})):
            found = _sought(view, move, effort.scaled(_WIDEST))
            by_move[move] = found.route is not None
        return Values(by_move, Unit.ODDS)

    def merits(self, decision: Decision[State], move: str) -> Iterator[Text]:
        state, name = decision.view, self.name(decision, move)
        if not state.jumping:
            if hole(move) in state.holes_on_offer:
                yield Text("solitaire.why_good_hole", move=name, naming=state.naming)
        elif move == UNDO:
            if back := solver.hint(state).back:
                yield Text("solitaire.why_undo", count=back)
        elif move == GIVE_UP:
            yield Text("solitaire.why_stuck")
        elif jumps := _jumps(move):
            route = solver.solve(state).route or ()
            if route[: len(jumps)] == jumps:
                rest = route[len(jumps) :]
                line = joined(", ", map(str, rest[:_TOLD]))
                yield Text("solitaire.why_solves", move=name, count=len(rest), line=line)
            elif not route and _is_tidiest(state, move):
                yield Text("solitaire.why_tidy", move=name)

    def faults(self, decision: Decision[State], move: str) -> Iterator[Text]:
        state, name = decision.view, self.name(decision, move)
        if not state.jumping:
            if hole(move) not in state.holes_on_offer:
                yield Text("solitaire.why_bad_hole", move=name)
        elif decision.values.unit is Unit.ODDS and decision.values.by_move.get(move) == 0:
            alone = each(_alone(_after(state, move)) & ~_alone(state.fiches))
            yield Text(
                "solitaire.why_dead_end",
                move=name,
                proven=_sought(state, move).complete,
                strands=bool(alone) and state.aim != "dessin",
                hole=name_of(alone[0]) if alone else "",
            )

    def scale(self, decision: Decision[State]) -> Scale:
        return Scale(1)


def _jumps(move: str) -> tuple[Jump, ...]:
    """None for a move that is no jump."""
    return tuple(Jump(*map(hole, each.split("-"))) for each in move.split() if "-" in each)


def _after(state: State, move: str) -> Holes:
    fiches = state.fiches
    for jump in _jumps(move):
        fiches ^= jump.holes
    return fiches


def _sought(state: State, move: str, widest: int = 0) -> solver.Search:
    for width in (solver.NARROW, solver.WIDE, max(solver.WIDE, widest)):
        found = solver.search(state.board, _after(state, move), state.goals, width)
        if found.route is not None or found.complete:
            break
    return found


def _is_tidiest(state: State, move: str) -> bool:
    least = min(solver.scatter(state.fiches ^ jump.holes) for jump in state.jumps)
    return solver.scatter(_after(state, move)) == least


def _alone(fiches: Holes) -> Holes:
    return fiches & ~(fiches << 1 | fiches >> 1 | fiches << 8 | fiches >> 8)
