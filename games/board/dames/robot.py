"""How a position of dames looks to a robot. A pion is worth 100."""

from functools import lru_cache

from games.kit.boards.damier.board import BIT, BLACK, SQUARES, WHITE, Board, bits, place
from games.robots.alphabeta import Limits
from games.robots.damier import DamierRobot, DamierTree

LEVELS = {1: Limits(1, 200, blur=260), 2: Limits(6, 15_000, blur=12), 3: Limits(30, 150_000)}

_PION, _DAME = 100, 320
_BY_ROWS_AHEAD = (5, 0, 1, 3, 5, 7, 14, 30, 55, 0)
_BY_COLUMN = (-4, -1, 1, 3, 4, 4, 3, 1, -1, -4)
_LEFT = bits(square for square in SQUARES if place(square)[0] < 4)
_RIGHT = bits(square for square in SQUARES if place(square)[0] > 5)


def _worths(side: int) -> dict[int, int]:
    worths = {}
    for square in SQUARES:
        column, row = place(square)
        worths[BIT[square]] = _BY_ROWS_AHEAD[row if side else 9 - row] + _BY_COLUMN[column]
    return worths


_WORTHS = (_worths(WHITE), _worths(BLACK))


class DamesTree(DamierTree):
    def estimate(self, position: Board) -> int:
        white, black, dames, side = position
        lead = _pions(white & ~dames, WHITE) - _pions(black & ~dames, BLACK)
        if dames:
            lead += _DAME * ((white & dames).bit_count() - (black & dames).bit_count())
        # A lead counts for more as the board empties, so whoever is ahead exchanges.
        lead = lead * 100 // (60 + (white | black).bit_count())
        if white & dames and black & dames and min(white.bit_count(), black.bit_count()) <= 2:
            lead //= 2  # a dame is hard to catch
        return -lead if side else lead


@lru_cache(maxsize=4096)
def _pions(pions: int, side: int) -> int:
    backed = pions & (pions << 5 | pions << 6) if side else pions & (pions >> 5 | pions >> 6)
    lopsided = abs((pions & _LEFT).bit_count() - (pions & _RIGHT).bit_count())
    total = _PION * pions.bit_count() + 3 * backed.bit_count() - 3 * lopsided
    worths = _WORTHS[side]
    while pions:
        bit = pions & -pions
        pions ^= bit
        total += worths[bit]
    return total


class DamesRobot(DamierRobot):
    tree = DamesTree
    levels = LEVELS
