"""How a position of dames looks to a robot. A pion is worth 100."""

from functools import lru_cache

from games.kit.boards.damier.board import BIT, BLACK, SQUARES, WHITE, bits, place

PION, _DAME = 100, 320
URGENCY = [100 / (60 + pieces) for pieces in range(51)]
"""A lead counts for more as the board empties, so whoever is ahead exchanges."""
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


def estimate(own: int, enemy: int, dames: int, side: int) -> int:
    lead: float = _pions(own & ~dames, side) - _pions(enemy & ~dames, 1 - side)
    if dames:
        lead += _DAME * ((own & dames).bit_count() - (enemy & dames).bit_count())
        if own & dames and enemy & dames and min(own.bit_count(), enemy.bit_count()) <= 2:
            lead /= 2  # a dame is hard to catch
    return int(lead * URGENCY[(own | enemy).bit_count()])


@lru_cache(maxsize=4096)
def _pions(pions: int, side: int) -> int:
    backed = pions & (pions << 5 | pions << 6) if side else pions & (pions >> 5 | pions >> 6)
    lopsided = abs((pions & _LEFT).bit_count() - (pions & _RIGHT).bit_count())
    total = PION * pions.bit_count() + 3 * backed.bit_count() - 3 * lopsided
    worths = _WORTHS[side]
    while pions:
        bit = pions & -pions
        pions ^= bit
        total += worths[bit]
    return total
