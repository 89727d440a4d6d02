"""The move generator."""

from dataclasses import dataclass
from functools import lru_cache, partial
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


_JUMPS = {
    square: tuple((BIT[ray[0]], BIT[ray[1]], ray[1]) for ray in rays if len(ray) > 1)
    for square, rays in RAYS.items()
}
"""For a pion on each square: the bit that it would take, and the bit and square where it lands."""
_SLIDES = {
    square: [[(BIT[target], Move((square, target))) for target in ray] for ray in rays]
    for square, rays in RAYS.items()
}
_board = partial(tuple.__new__, Board)  # searches make millions, and this is twice as quick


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
    pions = own & ~dames
    found: list[Move] = []
    for shift in (5, 6):
        if side == WHITE or ways.black_retreats:
            found += _steps_from(pions & empty << shift, -shift)
        if side == BLACK:
            found += _steps_from(pions & empty >> shift, shift)
    for origin in squares(own & dames) if dames else ():
        for ray in _SLIDES[origin]:
            for target, slide in ray:
                if not target & empty:
                    break
                found.append(slide)
    return found


@lru_cache(maxsize=4096)
def _steps_from(origins: int, shift: int) -> tuple[Move, ...]:
    targets = origins << shift if shift > 0 else origins >> -shift
    return tuple(map(Move, zip(squares(origins), squares(targets), strict=True)))


def jumpers(pions: int, prey: int, empty: int) -> int:
    """Those of some pions that have something to capture."""
    return pions & (
        (prey & empty << 5) << 5
        | (prey & empty << 6) << 6
        | (prey & empty >> 5) >> 5
        | (prey & empty >> 6) >> 6
    )


def capturers(board: Board) -> int:
    """The pieces of the side to move that have something to capture."""
    white, black, dames, side = board
    own, enemy = (black, white) if side else (white, black)
    empty, flying = ALL ^ white ^ black, own & dames
    if not flying:
        return jumpers(own, enemy, empty)
    able = 0
    for shift in (5, 6):
        # The squares from which a jump starts, then those from which a dame slides to one.
        below = (enemy & empty << shift) << shift
        above = (enemy & empty >> shift) >> shift
        able |= (below | above) & own
        while below or above:
            below, above = (below & empty) << shift, (above & empty) >> shift
            able |= (below | above) & flying
    return able


def captures(board: Board) -> list[Move]:
    """Every route of jumps that ends where no jump remains."""
    found: list[Move] = []
    if able := capturers(board):
        white, black, dames, side = board
        for origin in squares(able):
            go_on = _fly if BIT[origin] & dames else _jump
            go_on((origin,), 0, white if side else black, ALL ^ white ^ black | BIT[origin], found)
    return found


def _jump(route: tuple[int, ...], taken: int, prey: int, empty: int, found: list[Move]) -> None:
    # Victims leave `prey` but never join `empty`: they block until the move is over.
    before = len(found)
    for victim, beyond, landing in _JUMPS[route[-1]]:
        if victim & prey and beyond & empty:
            _jump((*route, landing), taken | victim, prey ^ victim, empty, found)
    if len(found) == before:
        found.append(Move(route, taken))


def _fly(route: tuple[int, ...], taken: int, prey: int, empty: int, found: list[Move]) -> None:
    """As `_jump`, for a dame."""
    before = len(found)
    for ray in RAYS[route[-1]]:
        reach = 0
        while reach < len(ray) - 1 and BIT[ray[reach]] & empty:
            reach += 1
        if victim := BIT[ray[reach]] & prey:
            for landing in ray[reach + 1 :]:
                if not BIT[landing] & empty:
                    break
                _fly((*route, landing), taken | victim, prey ^ victim, empty, found)
    if len(found) == before:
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
        return _board((white ^ taken, black ^ origin ^ target, dames & ~taken, WHITE))
    return _board((white ^ origin ^ target, black ^ taken, dames & ~taken, BLACK))
