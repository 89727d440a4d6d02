"""At dames, a move that takes nothing is told by what it threatens, guards or builds."""

from collections.abc import Iterator

from games.coaching.reasons.duels.damier import DAMES, PIONS, DamierCoach, passed
from games.coaching.reasons.duels.lookahead import Line
from games.core import Text
from games.kit.boards.damier.board import BIT, RAYS, Board, bits, neighbours, place, squares
from games.kit.boards.damier.moves import Move, captures
from games.kit.boards.damier.state import State

_CENTRE = bits((22, 23, 24, 27, 28, 29))
_NEAR = 3  # rows from the crown


class DamesCoach(DamierCoach):
    mistake = 75
    decisive = 500
    worths = {PIONS: 1, DAMES: 3}

    def assets(self, line: Line[State]) -> Iterator[Text]:
        before, after, move = line.before.board, line.after.board, line.before.legal[line.move]
        if move.is_souffle:
            yield line.say("dames.why_huffs")
            return
        yield from super().assets(line)
        if _crowns(before, after, before.side):
            yield line.say("dames.why_crowns")
        yield from self.even_trade(line)
        if move.taken or captures(after):
            return
        if exposed := _prey(passed(before)):
            yield line.say("dames.why_guards", square=squares(exposed)[0])
        if attacked := _prey(passed(after)):
            yield line.say("dames.why_attacks", square=squares(attacked)[0])
        if not BIT[move.route[0]] & before.dames:
            yield from _steps(line, move)
        elif (reach := _reach(after, move.route[-1])) > _reach(before, move.route[0]):
            yield line.say("dames.why_dame_sees_more", count=reach)

    def flaws(self, line: Line[State]) -> Iterator[Text]:
        if offenders := line.after.offenders:
            yield line.say("dames.why_is_huffed", square=squares(offenders)[0])
        yield from super().flaws(line)
        before = line.before.board
        for plies, state in enumerate(line.states):
            if _crowns(before, state.board, 1 - before.side):
                yield line.say("dames.why_lets_crown", line=line.replies(plies))
                return


def _steps(line: Line[State], move: Move) -> Iterator[Text]:
    """What a pion's quiet step does for the position."""
    side, (origin, target) = line.before.board.side, move.route
    friends, (column, row) = line.after.board.pieces(side), place(target)
    if 0 < (rows := 9 - row if side else row) <= _NEAR:
        yield line.say("dames.why_runs", count=rows)
    if BIT[target] & _CENTRE:
        yield line.say("dames.why_centre")
    if ahead := [s for s in squares(neighbours(BIT[target]) & friends) if _leads(s, target, side)]:
        yield line.say("dames.why_backs_up", square=ahead[0])
    elif behind := squares(neighbours(BIT[target]) & friends):
        yield line.say("dames.why_is_backed", square=behind[0])
    if abs(2 * column - 9) < abs(2 * place(origin)[0] - 9):
        yield line.say("dames.why_inward")


def _leads(square: int, other: int, side: int) -> bool:
    return square > other if side else square < other


def _crowns(before: Board, after: Board, side: int) -> bool:
    had, has = ((board.pieces(side) & board.dames).bit_count() for board in (before, after))
    return has > had


def _prey(board: Board) -> int:
    """The pieces that the longest capture would take."""
    return max((move.taken for move in captures(board)), key=int.bit_count, default=0)


def _reach(board: Board, square: int) -> int:
    occupied = board.white | board.black
    return sum(
        next((n for n, each in enumerate(ray) if BIT[each] & occupied), len(ray))
        for ray in RAYS[square]
    )
