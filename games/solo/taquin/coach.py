"""At taquin a push is judged by the method's present stage: how soon its pions are in place."""

from collections.abc import Iterator

from games.coaching import Coach, Decision, Scale
from games.core import Chance, Text, Words
from games.robots import Effort, Values
from games.solo.taquin import solver
from games.solo.taquin.tray import State, Tray


class TaquinCoach(Coach[State]):
    def weigh(self, view: State, effort: Effort, chance: Chance) -> Values[str]:
        values = super().weigh(view, effort, chance)
        lengths = {move: _length(view.tray, move) for move in sorted(effort.priced - {values.move})}
        priced = {move: -length for move, length in lengths.items() if length is not None}
        return values._replace(
            by_move={**values.by_move, **priced}, at_most={*values.at_most} - {*priced}
        )

    def name(self, decision: Decision[State], move: str) -> Words:
        return Text("coaching.move", label=move)

    def merits(self, decision: Decision[State], move: str) -> Iterator[Text]:
        tray = decision.view.tray
        hint = solver.hint(tray)
        if _length(tray, move) == hint.moves:
            yield Text(
                "taquin.why_quickest",
                move=self.name(decision, move),
                goal=_goal(tray),
                moves=hint.moves,
            )

    def faults(self, decision: Decision[State], move: str) -> Iterator[Text]:
        tray, name = decision.view.tray, self.name(decision, move)
        length = _length(tray, move)
        if length is None or length == solver.hint(tray).moves:
            return
        if moved := _dislodged(tray, _pushed(tray, move)[0]):
            yield Text("taquin.why_dislodges", move=name, pions=moved, count=len(moved))
        else:
            yield Text("taquin.why_detour", move=name, goal=_goal(tray), moves=length)

    def scale(self, decision: Decision[State]) -> Scale:
        return Scale(2)  # the least that a step the wrong way costs


def _goal(tray: Tray) -> Text:
    placing = solver.hint(tray).placing
    return Text("taquin.goal", pions=placing, count=min(3, len(placing)))


def _pushed(tray: Tray, move: str) -> tuple[Tray, int]:
    """The tray after one push or several, and the moves that they count for."""
    moves = 0
    for pion in map(int, move.split()):
        if not tray.solved:
            tray, shifted = tray.slide(pion)
            moves += len(shifted)
    return tray, moves


def _dislodged(before: Tray, after: Tray) -> tuple[int, ...]:
    """The pions of the stages already done that have left their place."""
    return tuple(pion for pion in solver.settled(before) if after.cells[pion - 1] != pion)


def _is_straight(tray: Tray, move: str) -> bool:
    """Whether one push carries on the hint's, which is enough to end the stage."""
    pion = solver.hint(tray).pion
    return " " not in move and tray.arrow(int(move)) == tray.arrow(pion)


def _length(tray: Tray, move: str) -> int | None:
    """The moves that the stage takes if it begins so; None for what runs past it, or is no push."""
    if not move[0].isdigit():
        return None
    hint, (after, moves) = solver.hint(tray), _pushed(tray, move)
    if _dislodged(tray, after):
        return None if " " in move else 2 * moves + hint.moves
    if after.solved or solver.hint(after).placing != hint.placing:
        # What is left of the push goes to the next stage.
        return hint.moves if moves == hint.moves or _is_straight(tray, move) else None
    return moves + solver.hint(after).moves
