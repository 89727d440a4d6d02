"""Which rule forbids a move."""

from collections.abc import Mapping

from games.core import IllegalMove, joined
from games.kit.boards.damier.board import BIT, SQUARES, Board, between
from games.kit.boards.damier.moves import Move, Ways, captures
from games.kit.boards.damier.notation import SOUFFLE, follows, numbers


def refusal(move: str, board: Board, ways: Ways, legal: Mapping[str, Move]) -> IllegalMove:
    """Why a readable move is not among the legal ones."""
    route = numbers(move)
    if move.startswith(SOUFFLE):
        offenders = tuple(each.route[0] for each in legal.values() if each.is_souffle)
        if ways.prise != "souffle":
            return IllegalMove("damier.no_souffle_here")
        return IllegalMove("damier.no_souffle_there", squares=offenders, count=len(offenders))
    for square in route:
        if square not in SQUARES:
            return IllegalMove("damier.no_such_square", square=square)
    if not BIT[route[0]] & board.own:
        key = "damier.not_your_piece" if BIT[route[0]] & board.enemy else "damier.no_piece"
        return IllegalMove(key, square=route[0])
    return _of_capture(route, board, ways, legal) or _of_step(route, board, ways)


def _of_capture(
    route: tuple[int, ...], board: Board, ways: Ways, legal: Mapping[str, Move]
) -> IllegalMove | None:
    allowed = {name: move for name, move in legal.items() if move.taken and not move.is_souffle}
    if not allowed:
        return None
    listed = joined(", ", list(allowed)[:8])
    routes = [move.route for move in captures(board)]
    if any(follows(route, whole) for whole in routes):
        most = next(iter(allowed.values())).taken.bit_count()
        return IllegalMove("damier.must_take_most", count=most, moves=listed)
    if any(follows(route, whole[:end]) for whole in routes for end in range(2, len(whole))):
        return IllegalMove("damier.capture_goes_on", moves=listed)
    return None if ways.prise == "souffle" else IllegalMove("damier.must_capture", moves=listed)


def _of_step(route: tuple[int, ...], board: Board, ways: Ways) -> IllegalMove:
    origin, target = route[0], route[-1]
    occupied = board.white | board.black
    if len(route) > 2:
        return IllegalMove("damier.no_such_route")
    if BIT[target] & occupied:
        return IllegalMove("damier.square_taken", square=target)
    crossed = between(origin, target)
    if crossed is None:
        return IllegalMove("damier.diagonals_only", origin=origin, target=target)
    if BIT[origin] & board.dames:
        return IllegalMove("damier.dame_is_blocked", square=_nearest(crossed, occupied))
    if crossed:
        return IllegalMove("damier.one_square", jumps=ways.prise != "aucune")
    return IllegalMove("damier.forwards_only", jumps=ways.prise != "aucune")


def _nearest(crossed: tuple[int, ...], occupied: int) -> int:
    return next(square for square in crossed if BIT[square] & occupied)
