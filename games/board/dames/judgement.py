"""How a position of dames looks to a robot. A pion is worth 100.

The weights were fitted, by logistic regression, to the results of 10,000 games that a shallow
search played against itself.
"""

from functools import lru_cache

from games.kit.boards.damier.board import ALL, BIT, ROWS, SQUARES, bits, place
from games.kit.boards.damier.moves import jumpers

_PION, _FIRST_DAME, _DAME = 100, 103, 186
_URGENCY = [100 / (60 + pieces) for pieces in range(51)]
"""A lead counts for more as the board empties, so whoever is ahead exchanges."""
_PLACED = (  # a white pion, on squares 6 to 50
    (31, 45, 23, 32, 61),
    (58, 31, 23, 39, 20),
    (6, 12, 2, 2, 7),
    (0, -3, -5, 2, 3),
    (6, 0, -1, 1, -2),
    (-3, -4, -2, -1, 1),
    (-2, -3, -4, -1, -4),
    (-5, -3, -1, 0, 0),
    (0, 8, 0, 5, 13),
)
_ABREAST, _IN_FILE, _ALONE = 3, 2, -2
_TO_MOVE, _THREATENED = 7, -23
_CRAMPED = -32  # having no step but into an enemy's reach
_RUNNER, _AT_THE_GATE = 25, 92  # a pion past the defence; and one step from the crown
_LEFT = bits(square for square in SQUARES if place(square)[0] < 4)
_RIGHT = bits(square for square in SQUARES if place(square)[0] > 5)
LAST_ROWS = (sum(ROWS[1:4]), sum(ROWS[6:9]))  # by side
_GATE = (ROWS[1], ROWS[8])


def _bands(side: int) -> list[list[int]]:
    """For each two rows, which are 11 bits, the worth of every set of pions on them."""
    worths = {
        BIT[51 - square if side else square]: _PION + worth
        for square, worth in enumerate((each for row in _PLACED for each in row), 6)
    }
    bands = []
    for band in range(5):
        sums = [0]
        for bit in range(11 * band, 11 * band + 11):
            sums += [each + worths.get(1 << bit, 0) for each in sums]
        bands.append(sums)
    return bands


_BANDS = (_bands(0), _bands(1))


def estimate(own: int, enemy: int, dames: int, side: int) -> int:
    """For the side to move, which has nothing to capture."""
    ours, our_steps, our_reach, our_runners = _pions(own & ~dames, side)
    theirs, their_steps, their_reach, their_runners = _pions(enemy & ~dames, 1 - side)
    empty = ALL ^ own ^ enemy
    our_moves, their_moves = our_steps & empty, their_steps & empty
    lead: float = ours - theirs + _TO_MOVE
    if not (our_moves & ~their_steps or own & dames):
        lead += _CRAMPED
    if not (their_moves & ~our_steps or enemy & dames):
        lead -= _CRAMPED
    if our_steps & enemy and jumpers(enemy, own, empty):
        lead += _THREATENED
    if runners := our_runners & ~their_reach:
        lead += (0 if dames else _RUNNER) + (_AT_THE_GATE if runners & _GATE[side] else 0)
    if runners := their_runners & ~our_reach:
        lead -= (0 if dames else _RUNNER) + (_AT_THE_GATE if runners & _GATE[1 - side] else 0)
    if dames:
        ours, theirs = (own & dames).bit_count(), (enemy & dames).bit_count()
        lead += _DAME * (ours - theirs) + _FIRST_DAME * (bool(ours) - bool(theirs))
        if ours and theirs and min(own.bit_count(), enemy.bit_count()) <= 2:
            lead /= 2  # a dame is hard to catch
    return int(lead * _URGENCY[(own | enemy).bit_count()])


@lru_cache(maxsize=4096)
def _pions(pions: int, side: int) -> tuple[int, int, int, int]:
    """Their worth, the squares one step ahead, those within three, and the pions far up."""
    a, b, c, d, e = _BANDS[side]
    up, down = pions >> 5 | pions >> 6, pions << 5 | pions << 6
    lopsided = (pions & _LEFT).bit_count() - (pions & _RIGHT).bit_count()
    worth = (
        a[pions & 2047]
        + b[pions >> 11 & 2047]
        + c[pions >> 22 & 2047]
        + d[pions >> 33 & 2047]
        + e[pions >> 44]
        + _ABREAST * (pions & pions >> 1).bit_count()
        + _IN_FILE * (pions & pions >> 11).bit_count()
        + _ALONE * (pions & ~(up | down)).bit_count()
        - 11 * lopsided * lopsided // 8
    )
    if side:
        near = pions | down | down << 5 | down << 6
        return worth, down, near | near << 5 | near << 6, pions & LAST_ROWS[1]
    near = pions | up | up >> 5 | up >> 6
    return worth, up, near | near >> 5 | near >> 6, pions & LAST_ROWS[0]
