"""The chase on the board. The agneaux (lambs) are White, and the loup (wolf) is Black."""

from games.kit.boards.damier.board import ALL, BIT, BLACK, ROWS, Board
from games.kit.boards.damier.moves import Move

OPENING = Board(ROWS[9], ROWS[0], side=BLACK)
"""Until its first move, the loup stands on every square that it may start from."""


def settled(board: Board, move: Move) -> Board:
    """After a move of the loup, the square that it went to is its only one."""
    return board if board.side == BLACK else board._replace(black=BIT[move.route[-1]])


def open_country(agneaux: int) -> int:
    """The row of the last agneau, and all behind it: the loup wins by getting there."""
    last_row = next(row for row in reversed(ROWS) if row & agneaux)
    return ALL & -(last_row & -last_row)
