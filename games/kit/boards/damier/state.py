"""Where a game on the damier stands."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from games.core import Outcome, Seat
from games.kit.boards.damier.board import Board, squares
from games.kit.boards.damier.moves import Move, Ways, moves, souffle
from games.kit.boards.damier.notation import named
from games.kit.boards.duel import Sight


class Played(NamedTuple):
    name: str
    move: Move
    before: Board
    forced: bool


@dataclass(frozen=True)
class State:
    board: Board
    ways: Ways
    white: Seat = 0  # the seat that holds White
    played: tuple[Played, ...] = ()  # in this manche
    end: Outcome | None = None
    # Games with dames
    offenders: int = 0  # the pieces that failed to capture, open to a soufflé
    earlier: tuple[Board, ...] = ()  # the positions since the last capture or pion move
    moves_left: int | None = None  # both sides' together, in an ending against a lone dame
    # Games in manches, between which the players swap sides
    manche: int = 1
    manches: int = 1
    points: tuple[int, ...] = (0, 0)
    last_manche: "State | None" = None  # as it ended

    def seat_of(self, side: int) -> Seat:
        return self.white ^ side

    def side_of(self, seat: Seat) -> int:
        return self.white ^ seat

    @property
    def mover(self) -> Seat:
        return self.seat_of(self.board.side)

    @property
    def exchange(self) -> tuple[Played, ...]:
        """The last move, and all the others made since the side to move last had a choice."""
        for count, played in reversed(list(enumerate(self.played, 1))):
            if played.before.side == self.board.side and not played.forced:
                return self.played[count:] or (played,)
        return self.played

    @property
    def legal(self) -> Mapping[str, Move]:
        return {} if self.end else _legal(self.board, self.ways, self.offenders)


View: TypeAlias = Sight[State]


@lru_cache(maxsize=256)
def _legal(board: Board, ways: Ways, offenders: int) -> Mapping[str, Move]:
    return named([*map(souffle, squares(offenders)), *moves(board, ways)])
