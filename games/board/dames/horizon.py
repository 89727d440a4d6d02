"""The last plies of a search at dames, on bare bits: nearly all its positions are there.

Most follow a sacrifice. For whoever is then a pion short, only more sacrifices are worth trying.
"""

from typing import TypeAlias

from games.board.dames.judgement import PION, URGENCY, estimate
from games.kit.boards.damier.board import ALL, BIT, FAR_ROW, RAYS, ROWS, Board, neighbours
from games.kit.boards.damier.moves import Ways, capturers, jumpers, moves
from games.robots.alphabeta import WIN
from games.robots.budget import Budget

_Take: TypeAlias = tuple[int, int, int]  # the bits of the origin, the target and the pieces taken

_DEEPEST = 4  # plies
_STEP = 30  # the most that a quiet step gains, short of the last rows
_SHORT = 75  # what quiet steps will not make up for
_LAST_ROWS = (sum(ROWS[:4]), sum(ROWS[6:]))  # by side
_JUMPS = {
    BIT[square]: tuple((BIT[ray[0]], BIT[ray[1]]) for ray in rays if len(ray) > 1)
    for square, rays in RAYS.items()
}


class Horizon:
    """`edge` is the mover's lead in all but pions, which spares estimates that would not matter."""

    def __init__(self, ways: Ways, budget: Budget) -> None:
        self._ways, self._budget = ways, budget
        self._crowned = False

    def value(self, position: Board, depth: int, alpha: int, beta: int) -> int | None:
        """None where the usual search is needed."""
        white, black, dames, side = position
        own, enemy = (black, white) if side else (white, black)
        if depth > _DEEPEST or (depth > 0 and (own & dames or capturers(position))):
            return None
        now = estimate(own, enemy, dames, side)
        self._crowned = dames != 0  # then the edge holds dames, which may be taken
        ours, theirs = own.bit_count(), enemy.bit_count()
        edge = int(now / URGENCY[ours + theirs]) - PION * (ours - theirs)
        if depth <= 0 or (now + _SHORT <= alpha and not own & _LAST_ROWS[side]):
            return self._forcing(own, enemy, dames, side, edge, depth, alpha, beta)
        if depth > 1:
            return None
        empty, best, later = ALL ^ own ^ enemy, -WIN, []
        for moved in _steps(own, own, empty, side):
            if enemy & dames or moved & ~own & _LAST_ROWS[side] or _offers(moved, enemy):
                later.append(moved)
            elif now + _STEP <= alpha:
                best = now + _STEP
            elif (value := estimate(moved, enemy, dames, side)) >= beta:
                return value
            elif value > best:
                best = value
        for moved in later:
            crowned, floor = dames | moved & FAR_ROW[side], max(alpha, best)
            best = max(
                best, -self._forcing(enemy, moved, crowned, 1 - side, -edge, 0, -beta, -floor)
            )
            if best >= beta:
                break
        return best

    def _forcing(
        self,
        own: int,
        enemy: int,
        dames: int,
        side: int,
        edge: int,
        offers: int,
        alpha: int,
        beta: int,
    ) -> int:
        """The value once the captures that are due are made, with so many sacrifices allowed."""
        empty = ALL ^ own ^ enemy
        if own & dames:
            takes = self._with_dames(own, enemy, dames, side)
        elif able := jumpers(own, enemy, empty):
            takes = []
            while able:
                origin = able & -able
                able ^= origin
                _jump(origin, origin, 0, enemy, empty | origin, takes)
            if len(takes) > 1 and self._ways.prise == "majoritaire":
                most = max([taken.bit_count() for _, _, taken in takes])
                takes = [take for take in takes if take[2].bit_count() == most]
        elif own:
            takes = []
        else:
            return -WIN
        best = -WIN
        if takes:
            self._budget.spend()
        else:
            ours, theirs = own.bit_count(), enemy.bit_count()
            best = int((edge + PION * (ours - theirs)) * URGENCY[ours + theirs])
            if dames or self._crowned or alpha - _SHORT < best < beta + _SHORT:
                best = estimate(own, enemy, dames, side)
            if offers <= 0 or best >= beta or dames:
                return best
            offers -= 1
            takes = [(moved ^ own, 0, 0) for moved in _sacrifices(own, enemy, empty, side)]
        for origin, target, taken in takes:
            moved, floor = own ^ origin ^ target, alpha if alpha > best else best
            crowned = dames ^ origin ^ target if dames & origin else dames | moved & FAR_ROW[side]
            value = -self._forcing(
                enemy ^ taken, moved, crowned & ~taken, 1 - side, -edge, offers, -beta, -floor
            )
            if value > best:
                best = value
                if best >= beta:
                    break
        return best

    def _with_dames(self, own: int, enemy: int, dames: int, side: int) -> list[_Take]:
        board = Board(enemy, own, dames, side) if side else Board(own, enemy, dames, side)
        found = (move.effect for move in moves(board, self._ways)) if capturers(board) else ()
        return [(BIT[origin], BIT[target], taken) for origin, target, taken in found]


def _offers(own: int, enemy: int) -> int:
    return jumpers(enemy, own, ALL ^ own ^ enemy)


def _sacrifices(own: int, enemy: int, empty: int, side: int) -> list[int]:
    """The pions after each step that leaves the enemy a capture."""
    near = neighbours(enemy)
    # Only a pion two steps from an enemy can walk up to it, or uncover another.
    movers = own if jumpers(enemy, own, empty) else own & neighbours(near)
    return [moved for moved in _steps(own, movers, empty, side) if _offers(moved, enemy)]


def _steps(own: int, movers: int, empty: int, side: int) -> list[int]:
    """The pions after each step of some of them."""
    found = []
    for shift in (5, 6):
        able = movers & (empty >> shift if side else empty << shift)
        while able:
            origin = able & -able
            able ^= origin
            found.append(own ^ origin | (origin << shift if side else origin >> shift))
    return found


def _jump(origin: int, at: int, taken: int, prey: int, empty: int, found: list[_Take]) -> None:
    goes_on = False
    for victim, beyond in _JUMPS[at]:
        if victim & prey and beyond & empty:
            goes_on = True
            _jump(origin, beyond, taken | victim, prey ^ victim, empty, found)
    if not goes_on:
        found.append((origin, at, taken))
