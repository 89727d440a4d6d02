"""Moves as they are written and typed: `32-28`, `32x14`, `4x27x38x15`, `souffle 27`."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from games.core import IllegalMove, fold, the_one
from games.kit.boards.damier.board import Board
from games.kit.boards.damier.moves import Move, captures
from games.kit.boards.scoresheet import bare_move

SOUFFLE = "souffle"

_SOUFFLE = re.compile(r"(?:souffler?|huff|s) ?([0-9]{1,3})")
_ROUTE = re.compile(r"[0-9]{1,3}(?:(?: ?(?:->|[-x:>→/a]) ?| )[0-9]{1,3})+")
_TWO_MOVES = re.compile(r"[0-9]+(?:[-x][0-9]+)+[ ,;(]+[0-9]+[-x][0-9]")


def named(moves: Sequence[Move]) -> dict[str, Move]:
    """The moves by name, in order. Only captures that share both ends are spelt in full."""
    ends = Counter(move.effect[:2] for move in moves if move.taken)
    return {
        _name(move, in_full=ends[move.effect[:2]] > 1): move
        for move in sorted(moves, key=lambda move: (not move.is_souffle, not move.taken, move))
    }


def numbers(move: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"[0-9]+", move)))


def read_move(typed: str, board: Board, legal: Mapping[str, Move]) -> str | None:
    """A legal move's name; else the typed move made tidy; None if it is no move at all."""
    text = re.sub(r"^([0-9]{2})([0-9]{2})$", r"\1-\2", fold(bare_move(typed)))
    if _TWO_MOVES.match(text):
        raise IllegalMove("scoresheet.one_move")
    if found := _SOUFFLE.fullmatch(text):
        return f"{SOUFFLE} {int(found[1])}"
    if not _ROUTE.fullmatch(text):
        return None
    route = numbers(text)
    tidy = ("x" if "x" in text else "-").join(map(str, route))
    if tidy in legal:
        return tidy
    # Any route will do, not only the one that names the move.
    routes = [move for move in (*legal.values(), *captures(board)) if follows(route, move.route)]
    effects = {move.effect for move in routes}
    fitting = [name for name, move in legal.items() if move.effect in effects]
    return the_one(fitting) if fitting else tidy


def follows(typed: Sequence[int], route: Sequence[int]) -> bool:
    """Whether typed squares are a route's two ends, and any of its landings in their order."""
    landings = iter(route[1:-1])
    same_ends = len(route) > 1 and (typed[0], typed[-1]) == (route[0], route[-1])
    return same_ends and all(square in landings for square in typed[1:-1])


def _name(move: Move, *, in_full: bool) -> str:
    if move.is_souffle:
        return f"{SOUFFLE} {move.route[0]}"
    route = move.route if in_full else (move.route[0], move.route[-1])
    return ("x" if move.taken else "-").join(map(str, route))
