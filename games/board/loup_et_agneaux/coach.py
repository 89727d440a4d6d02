"""The chase turns on one thing: whether the loup has a way through the flock."""

from collections.abc import Iterator

from games.board.loup_et_agneaux.chase import open_country
from games.coaching import Decision, Scale
from games.coaching.reasons.duels.damier import this_manche
from games.coaching.reasons.duels.lookahead import Line, SearchCoach
from games.core import Text
from games.kit.boards.damier.board import BLACK, Board, neighbours, place, squares
from games.kit.boards.damier.state import State, View

_NEAR = 3  # steps: every advance opens a gap for a while, and a far one is soon closed


class LoupCoach(SearchCoach[State]):
    mistake = 300
    decisive = 1000
    estimates_tell = False

    def state(self, view: View | State) -> State:
        return this_manche(super().state(view))

    def scale(self, decision: Decision[View]) -> Scale:
        return Scale(self.mistake)

    def assets(self, line: Line[State]) -> Iterator[Text]:
        before, after = line.before.board, line.after.board
        origin, target = line.before.legal[line.move].route
        steps = _way_out(after)
        if before.side == BLACK:
            if steps and steps <= _NEAR:
                yield line.say("loup-et-agneaux.why_way_out", count=steps)
            if touched := squares(neighbours(after.black) & after.white):
                yield line.say("loup-et-agneaux.why_presses", square=touched[0])
            elif target > origin:
                yield line.say("loup-et-agneaux.why_closes_in")
            else:
                yield line.say("loup-et-agneaux.why_keeps_room", count=_exits(after))
            return
        if steps is None:
            if _way_out(before):
                yield line.say("loup-et-agneaux.why_closes_gap")
            if 0 < _exits(after) < _exits(before):
                yield line.say("loup-et-agneaux.why_hems_in", count=_exits(after))
            last = place(origin)[1] == place(squares(before.white)[-1])[1]
            yield line.say("loup-et-agneaux.why_no_gap", last=last)
        rows = [place(square)[1] for square in squares(after.white)]
        if max(rows) - min(rows) == 1:
            yield line.say("loup-et-agneaux.why_together")

    def flaws(self, line: Line[State]) -> Iterator[Text]:
        steps = _way_out(line.after.board)
        if line.before.board.side != BLACK and steps and steps <= _NEAR:
            yield line.say("loup-et-agneaux.why_leaves_gap", count=steps)


def _exits(board: Board) -> int:
    return (neighbours(board.black) & ~board.white).bit_count()


def _way_out(board: Board) -> int | None:
    """The loup's steps to get through, if the flock stood still."""
    goal, reached, steps = open_country(board.white), board.black, 0
    while not reached & goal:
        wider = reached | neighbours(reached) & ~board.white
        if wider == reached:
            return None
        reached, steps = wider, steps + 1
    return steps
