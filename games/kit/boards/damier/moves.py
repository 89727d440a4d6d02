"""The move generator."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from games.kit.boards.damier.board import ALL, BIT, BLACK, FAR_ROW, RAYS, WHITE, Board, squares

Prise: TypeAlias = Literal["majoritaire", "libre", "souffle", "aucune"]
"""The rule of capture: the most pieces, any capture, capture or risk the piece, or none at all."""


@dataclass(frozen=True)
class Ways:
    """How the pieces move in one game."""

    prise: Prise = "majoritaire"
    promotes: bool = True
    black_retreats: bool = False


class Move(NamedTuple):
    """The origin and every landing square, and the pieces taken.

    A route of one square is a soufflé: the removal of a piece that failed to capture.
    """

    route: tuple[int, ...]
    taken: int = 0

    @property
    def is_souffle(self) -> bool:
        return len(self.route) == 1

    @property
    def effect(self) -> tuple[int, int, int]:
        """Routes with the same effect are one move."""
        return self.route[0], self.route[-1], self.taken


def souffle(square: int) -> Move:
    return Move((square,), BIT[square])


_STEPS = {
    BIT[origin] | BIT[ray[0]]: (Move((ray[0], origin)), Move((origin, ray[0])))
    for origin, rays in RAYS.items()
    for ray in rays
    if ray[0] > origin
}
"""By pair of neighbouring squares: the step up the board, and the step down."""


def moves(board: Board, ways: Ways) -> list[Move]:
    found = [] if ways.prise == "aucune" else captures(board)
    if not found:
        return steps(board, ways)
    if len(found) > 1:
        if ways.prise == "majoritaire":
            most = max(len(move.route) for move in found)
            found = [move for move in found if len(move.route) == most]
        # Of the routes with one effect, the one that sorts first is written last, and stays.
        found = list({move.effect: move for move in sorted(found, reverse=True)}.values())
    return found + steps(board, ways) if ways.prise == "souffle" else found


def steps(board: Board, ways: Ways) -> list[Move]:
    """The moves that capture nothing."""
    white, black, dames, side = board
    own, empty = black if side else white, ALL ^ white ^ black
    pions, found = own & ~dames, []
    for shift in (5, 6):
        if side == WHITE or ways.black_retreats:
            able = pions & empty << shift
            while able:
                bit = able & -able
                able ^= bit
                found.append(_STEPS[bit | bit >> shift][0])
        if side == BLACK:
            able = pions & empty >> shift
            while able:
                bit = able & -able
                able ^= bit
                found.append(_STEPS[bit | bit << shift][1])
    for origin in squares(own & dames):
        for ray in RAYS[origin]:
            for target in ray:
                if not BIT[target] & empty:
                    break
                found.append(Move((origin, target)))
    return found


def capturers(board: Board) -> int:
    """The pieces of the side to move that have something to capture."""
    white, black, dames, side = board
    own, enemy = (black, white) if side else (white, black)
    empty, flying, able = ALL ^ white ^ black, own & dames, 0
    for shift in (5, 6):
        # The squares from which a jump starts, then those from which a dame slides to one.
        below = (enemy & empty << shift) << shift
        above = (enemy & empty >> shift) >> shift
        able |= (below | above) & own
        while flying and (below or above):
            below, above = (below & empty) << shift, (above & empty) >> shift
            able |= (below | above) & flying
    return able


def captures(board: Board) -> list[Move]:
    """Every route of jumps that ends where no jump remains."""
    found: list[Move] = []
    for origin in squares(capturers(board)):
        empty = ALL ^ board.white ^ board.black | BIT[origin]
        _jump((origin,), 0, board.enemy, empty, bool(BIT[origin] & board.dames), found)
    return found


def _jump(
    route: tuple[int, ...], taken: int, prey: int, empty: int, flies: bool, found: list[Move]
) -> None:
    # Victims leave `prey` but never join `empty`: they block until the move is over.
    stops_here = True
    for ray in RAYS[route[-1]]:
        reach = 0
        while flies and reach < len(ray) - 1 and BIT[ray[reach]] & empty:
            reach += 1
        victim = BIT[ray[reach]] & prey
        if victim:
            for landing in ray[reach + 1 : None if flies else 2]:
                if not BIT[landing] & empty:
                    break
                stops_here = False
                _jump((*route, landing), taken | victim, prey ^ victim, empty, flies, found)
    if stops_here:
        found.append(Move(route, taken))


def after(board: Board, move: Move, ways: Ways) -> Board:
    white, black, dames, side = board
    route, taken = move
    if len(route) == 1:
        return Board(white & ~taken, black & ~taken, dames & ~taken, side)
    origin, target = BIT[route[0]], BIT[route[-1]]
    if dames & origin:
        dames ^= origin ^ target
    elif target & FAR_ROW[side] and ways.promotes:
        dames |= target
    if side:
        return Board(white ^ taken, black ^ origin ^ target, dames & ~taken, WHITE)
    return Board(white ^ origin ^ target, black ^ taken, dames & ~taken, BLACK)
