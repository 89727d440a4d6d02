"""Where a game of marelle stands."""

from dataclasses import dataclass
from typing import TypeAlias

from games.board.marelle.board import Board, Move, Ways, moves
from games.core import Outcome
from games.kit.boards.duel import Sight


@dataclass(frozen=True)
class State:
    board: Board
    ways: Ways
    patience: int  # the moves each, with no placing or removal, that make a draw
    earlier: tuple[Board, ...] = ()  # the positions since the last placing or removal
    last: Move | None = None
    end: Outcome | None = None

    @property
    def legal(self) -> dict[str, Move]:
        found = [] if self.end else sorted(moves(self.board, self.ways))
        return {str(move): move for move in found}


View: TypeAlias = Sight[State]
