"""The last plies of a search at dames, on bare bits: nearly all its positions are there."""

from typing import TypeAlias

from games.board.dames.judgement import LAST_ROWS, estimate
from games.kit.boards.damier.board import ALL, BIT, FAR_ROW, RAYS, Board, neighbours
from games.kit.boards.damier.moves import Ways, capturers, jumpers, moves
from games.robots.alphabeta import WIN

_Take: TypeAlias = tuple[int, int]  # the squares left and reached, and the pieces taken

DEEPEST = 3  # plies
_STEP = 25  # the most that a quiet step is taken to gain, short of the last rows
_CLEAR = 45  # a lead that two more plies are taken not to undo, if one does not
_JUMPS = {
    BIT[square]: tuple((BIT[ray[0]], BIT[ray[1]]) for ray in rays if len(ray) > 1)
    for square, rays in RAYS.items()
}


class Horizon:
    """With a window of one, it passes over the quiet steps of a side that is too far behind."""

    def __init__(self, ways: Ways) -> None:
        self._ways = ways
        self._refutations = [0] * (2 * DEEPEST + 2)  # steps, by depth and side
        self.visited = 0

    def value(
        self, own: int, enemy: int, dames: int, side: int, depth: int, alpha: int, beta: int
    ) -> int:
        self.visited += 1
        empty = ALL ^ own ^ enemy
        if own & dames:
            board = Board(enemy, own, dames, side) if side else Board(own, enemy, dames, side)
            if depth <= 0 and not capturers(board):
                return estimate(own, enemy, dames, side)
            effects = (move.effect for move in moves(board, self._ways))
            takes = [(BIT[origin] ^ BIT[target], taken) for origin, target, taken in effects]
        elif able := jumpers(own, enemy, empty):
            takes = []
            while able:
                origin = able & -able
                able ^= origin
                _jump(origin, origin, 0, enemy, empty | origin, takes)
            if len(takes) > 1 and self._ways.prise == "majoritaire":
                most = max([taken.bit_count() for _, taken in takes])
                takes = [take for take in takes if take[1].bit_count() == most]
        elif not own:
            return -WIN
        elif depth <= 0:
            return estimate(own, enemy, dames, side)
        else:
            return self._quiet(own, enemy, dames, side, depth, alpha, beta)
        # An only move is no choice, and costs no depth.
        best, depth = -WIN, depth - (len(takes) > 1)
        for path, taken in takes:
            moved = own ^ path
            crowned = dames ^ path if dames & path & own else dames | moved & FAR_ROW[side]
            value = -self.value(
                enemy ^ taken, moved, crowned & ~taken, 1 - side, depth, -beta, -alpha
            )
            if value > best:
                best = value
                if best >= beta:
                    break
                if best > alpha:
                    alpha = best
        return best

    def _quiet(
        self, own: int, enemy: int, dames: int, side: int, depth: int, alpha: int, beta: int
    ) -> int:
        """For a side that has only pions, and nothing to capture."""
        best, movers, hopeless = -WIN, own, False
        if beta - alpha == 1 and not enemy & dames:
            now = estimate(own, enemy, dames, side)
            if depth > 1 and now >= (clear := beta + _CLEAR):
                if self._quiet(own, enemy, dames, side, 1, clear - 1, clear) >= clear:
                    return beta
            elif hopeless := now + _STEP * depth <= alpha and not own & LAST_ROWS[side]:
                best = now + _STEP * depth
                # Only a pion two steps from an enemy can walk up to it, or uncover another.
                movers = own if _offers(own, enemy) else own & neighbours(neighbours(enemy))
        empty, steps = ALL ^ own ^ enemy, []
        for shift in (5, 6):
            able = movers & (empty >> shift if side else empty << shift)
            while able:
                origin = able & -able
                able ^= origin
                steps.append(origin | (origin << shift if side else origin >> shift))
        if hopeless:
            steps = [step for step in steps if _offers(own ^ step, enemy)]
        if (refutation := self._refutations[2 * depth + side]) in steps:
            steps.remove(refutation)
            steps.insert(0, refutation)
        for step in steps:
            moved = own ^ step
            crowned = dames | moved & FAR_ROW[side]
            value = -self.value(enemy, moved, crowned, 1 - side, depth - 1, -beta, -alpha)
            if value > best:
                best = value
                if best > alpha:
                    alpha = best
                    self._refutations[2 * depth + side] = step
                    if best >= beta:
                        break
        return best


def _offers(own: int, enemy: int) -> int:
    """Whether the enemy's pions have something to capture."""
    return jumpers(enemy, own, ALL ^ own ^ enemy)


def _jump(origin: int, at: int, taken: int, prey: int, empty: int, found: list[_Take]) -> None:
    goes_on = False
    for victim, beyond in _JUMPS[at]:
        if victim & prey and beyond & empty:
            goes_on = True
            _jump(origin, beyond, taken | victim, prey ^ victim, empty, found)
    if not goes_on:
        found.append((origin ^ at, taken))
