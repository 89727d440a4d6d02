"""One round of the search, at a given depth, and what it remembers for the next."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Generic, TypeVar

from games.robots import Unit, Values
from games.robots.alphabeta.tree import DECIDED, INFINITE, Tree
from games.robots.budget import Budget, Spent

P = TypeVar("P")
M = TypeVar("M")

_LONGEST_LINE = 80
_FAR_BEHIND = 3  # margins
_TOLD = 8  # replies in a line
_GLANCE = 100  # positions, to see whether a line ends with a capture


class Searcher(Generic[P, M]):
    """Principal variation search. If selective: late move reductions, null moves and ProbCut."""

    def __init__(self, tree: Tree[P, M], budget: Budget) -> None:
        self._tree = tree
        self._budget = budget
        self.selective = False
        # By position: the depth searched, the least and most that it is worth, its best move first.
        self._known: dict[P, tuple[int, int, int, list[M]]] = {}
        self._refutations: dict[int, M] = {}  # by ply: what refuted one move may refute the next
        self._history: defaultdict[M, int] = defaultdict(int)  # the lower, the more it has refuted

    def line(self, position: P, move: M, left: int = _TOLD) -> list[str]:
        """The best replies found after a move, then the captures that they leave hanging."""
        tree = self._tree
        following = tree.after(position, move)
        reply = self._reply(following) if left and tree.result(following) is None else None
        return [] if reply is None else [tree.name(reply), *self.line(following, reply, left - 1)]

    def _reply(self, position: P) -> M | None:
        tree = self._tree
        if known := self._known.get(position):
            return known[-1][0]
        if tree.must_answer(position):
            best, moves = -INFINITE, tree.moves(position)
        else:
            best, moves = tree.estimate(position), tree.loud_moves(position)
        reply, self._budget = None, Budget(_GLANCE)
        with suppress(Spent):
            for move in moves:
                if (value := self._try(position, move, 0, best, INFINITE, 0)) > best:
                    best, reply = value, move
        return reply

    def round(
        self, position: P, ranked: list[tuple[M, int]], depth: int, priced: Sequence[M]
    ) -> tuple[Values[M], int]:
        """Value the moves, each with its blur, while the budget lasts. The best is moved first."""
        values: dict[M, float] = {}
        blurs: dict[M, float] = {}
        beaten, best = [], -INFINITE
        with suppress(Spent):
            for place, (move, bias) in enumerate(tuple(ranked)):
                floor = -INFINITE if move in priced else best - bias
                if depth == 1 or not place or move in priced:
                    value = self._try(position, move, depth - 1, floor, INFINITE, 0)
                else:
                    cut = self._reduction(move, depth, place // 2)
                    value = self._scout(position, move, depth - 1, floor, INFINITE, 0, cut)
                values[move] = value
                if value <= floor:
                    beaten.append(move)
                # Blur must not make a slow win look better than a quick one.
                blurs[move] = blur = bias if abs(value) < DECIDED else 0
                if value + blur > best:
                    # The last round's best goes first, so even an unfinished round improves on it.
                    best = value + blur
                    ranked.remove((move, bias))
                    ranked.insert(0, (move, bias))
            if depth == 1:
                ranked.sort(key=lambda each: -values[each[0]] - blurs[each[0]])
        return Values(values, Unit.ESTIMATE, beaten, blurs), best

    def _scout(
        self, position: P, move: M, depth: int, alpha: int, beta: int, ply: int, cut: int
    ) -> int:
        """As `_try`, for a move that is likely beaten: showing just that is much cheaper."""
        value = self._try(position, move, depth, alpha, alpha + 1, ply, cut)
        if value > alpha and (cut or value < beta):
            return self._try(position, move, depth, alpha, beta, ply)
        return value

    def _try(
        self, position: P, move: M, depth: int, alpha: int, beta: int, ply: int, cut: int = 0
    ) -> int:
        """A move's value for its player: exact between alpha and beta, else a bound."""
        self._budget.spend()
        tree = self._tree
        if tree.keeps_turn(position, move):
            return self._value(tree.after(position, move), depth, alpha, beta, ply + 1, cut)
        return -self._value(tree.after(position, move), depth, -beta, -alpha, ply + 1, cut)

    def _value(self, position: P, depth: int, alpha: int, beta: int, ply: int, cut: int = 0) -> int:
        """The depth is `cut` short, unless the last move must be answered."""
        tree = self._tree
        result = tree.result(position)
        if result is not None:
            return _later(result, ply)
        if ply >= _LONGEST_LINE:
            return tree.estimate(position)
        if cut and not tree.must_answer(position):
            depth -= cut
        if self.selective:
            quick = tree.at_the_horizon(position, depth, alpha, beta, self._budget)
            if quick is not None:
                return _later(quick, ply)
        if tree.must_answer(position):
            return self._widen(position, depth if depth > 0 else 0, alpha, beta, ply, False)
        if depth > 0:
            may_prune = self.selective and beta - alpha == 1 and -DECIDED < beta < DECIDED
            return self._widen(position, depth, alpha, beta, ply, may_prune)
        best = estimate = tree.estimate(position)
        if best < beta:
            for move in tree.loud_moves(position):
                if (value := estimate + tree.gain(position, move)) > alpha:
                    value = self._try(position, move, 0, max(alpha, best), beta, ply)
                if value > best:
                    best = value
                    if best >= beta:
                        break
        return best

    def _widen(
        self, position: P, depth: int, alpha: int, beta: int, ply: int, may_prune: bool
    ) -> int:
        tree = self._tree
        known = self._known.get(position)
        if known and known[0] >= depth:
            least, most = _later(known[1], ply), _later(known[2], ply)
            if least >= beta or least == most:
                return least
            if most <= alpha:
                return most
        hope = INFINITE  # what the position could be worth, before a move's own gain
        if may_prune and tree.margin:
            estimate = tree.estimate(position)
            if estimate >= beta and self._holds(position, estimate, depth, beta, ply):
                return beta
            # Sacrifices cost the other side no depth, and would soon be most of the search.
            if estimate + _FAR_BEHIND * tree.margin <= alpha and depth > 1:
                depth -= 1
            if depth <= 2:
                hope = estimate + 2 * tree.margin * (depth - 1)
        moves = known[3] if known else self._ordered(tree.moves(position), ply)
        if not moves:
            return _later(tree.stuck(position), ply)
        # An only move is no choice, and costs no depth.
        below = depth - (len(moves) > 1)
        best, floor, chosen = -INFINITE, alpha, 0
        for place, move in enumerate(moves):
            if hope <= floor and (hoped := hope + tree.gain(position, move)) <= floor:
                value = hoped
            elif place and below > 0:
                cut = self._reduction(move, depth, place)
                value = self._scout(position, move, below, floor, beta, ply, cut)
            else:
                value = self._try(position, move, below, floor, beta, ply)
            if value > best:
                best = value
                if best > floor:
                    floor, chosen = best, place
                    if best >= beta:
                        if not tree.is_loud(move):
                            self._refutations[ply] = move
                            self._history[move] -= depth * depth
                        break
        kept = _later(best, -ply)
        least, most = kept if best > alpha else -INFINITE, kept if best < beta else INFINITE
        if chosen:  # a copy, as the position may have come round again within its own search
            moves = [moves[chosen], *moves[:chosen], *moves[chosen + 1 :]]
        self._known[position] = depth, least, most, moves
        return best

    def _holds(self, position: P, estimate: int, depth: int, beta: int, ply: int) -> bool:
        """Whether a position that looks good enough stays so by a margin, or without moving."""
        tree = self._tree
        clear = beta + tree.margin * depth
        if estimate >= clear:
            shallow = depth * 2 // 5
            if not shallow or self._widen(position, shallow, clear - 1, clear, ply, True) >= clear:
                return True
        if depth < 2 or (passed := tree.after_passing(position)) is None:
            return False
        self._budget.spend()
        return -self._value(passed, depth - 3 - depth // 4, -beta, 1 - beta, ply + 1) >= beta

    def _reduction(self, move: M, depth: int, place: int) -> int:
        tree = self._tree
        if not self.selective or place < 2 or depth < tree.reduces_from or tree.is_loud(move):
            return 0
        return 2 if place >= 6 and depth > tree.reduces_from else 1

    def _ordered(self, moves: Sequence[M], ply: int) -> list[M]:
        """Loud moves stay first. Then comes the last refutation at this ply."""
        tree = self._tree
        if len(moves) < 2:
            return list(moves)
        loud = sum(1 for _ in takewhile(tree.is_loud, moves))
        quiet = list(moves[loud:])
        if not tree.ranks_quiet_moves:
            quiet.sort(key=self._history.__getitem__)
        if (refutation := self._refutations.get(ply)) is not None and refutation in quiet:
            quiet.insert(0, quiet.pop(quiet.index(refutation)))
        return [*moves[:loud], *quiet]


def _later(value: int, plies: int) -> int:
    """A win or a loss is worth a little less for each move that it is away."""
    if value > DECIDED:
        return value - plies
    return value + plies if value < -DECIDED else value
