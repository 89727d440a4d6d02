"""Alpha-beta search for two-sided games, bounded by positions visited and never by time.

A game describes itself as a `Tree`, and each robot level as its `Limits`:

    values = search(MyTree(), position, Limits(depth=8, nodes=20_000), effort, chance)

The search deepens one move at a time, and answers with what it knows when its nodes run out.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from games.core import Chance
from games.robots import Effort, Unit, Values, unweighed
from games.robots.budget import Budget, Spent

P = TypeVar("P")
M = TypeVar("M")

WIN = 1_000_000
"""The value of a won game, less one for each move until then. Estimates stay under half of it."""

_DECIDED = WIN // 2
_INFINITE = 2 * WIN
_LONGEST_LINE = 80
_TOLD = 8  # replies in a line
_GLANCE = 100  # positions, to see whether a line ends with a capture


class Tree(ABC, Generic[P, M]):
    """A game over positions `P` and moves `M`. Every value is for the side to move."""

    @abstractmethod
    def moves(self, position: P) -> Sequence[M]:
        """All the legal moves. The search is much faster with the likeliest first."""

    @abstractmethod
    def after(self, position: P, move: M) -> P:
        """The next position. It may be the same object, changed, if `undo` changes it back."""

    def undo(self, position: P) -> None:
        """Called once with each position that `after` returned, when the search leaves it."""
        return

    @abstractmethod
    def estimate(self, position: P) -> int:
        """How good a quiet position looks."""

    def result(self, position: P) -> int | None:
        """`WIN`, `-WIN` or 0 if the game has ended other than for lack of moves."""
        return None

    def stuck(self, position: P) -> int:
        """The value of having no move."""
        return -WIN

    def must_answer(self, position: P) -> bool:
        """Whether no estimate holds, as in check: then every move is followed past the depth."""
        return False

    def loud_moves(self, position: P) -> Sequence[M]:
        """Moves such as captures, to be followed past the depth if they beat the estimate."""
        return ()

    def keeps_turn(self, position: P, move: M) -> bool:
        """Whether the same side moves again after this move."""
        return False

    def key(self, position: P) -> Hashable:
        """What tells a position from all others, so that none is searched twice."""
        return position

    def name(self, move: M) -> str:
        """A move as `Match.play` reads it."""
        return str(move)


@dataclass(frozen=True)
class Limits:
    """How many moves ahead to look, and how many positions at most, at full effort.

    `blur` misjudges each first move by up to that much, as a beginner would.
    """

    depth: int
    nodes: int
    blur: int = 0


def search(
    tree: Tree[P, M],
    position: P,
    limits: Limits,
    effort: Effort,
    chance: Chance,
    among: Sequence[M] = (),
    priced: Sequence[M] = (),
) -> Values[M]:
    """The values of all moves, or `among` some, at one depth. Chance decides between equals.

    The `priced` moves are searched too, and to their exact value.
    """
    shuffled = chance.shuffled("search/order", among or tree.moves(position))
    moves = list(dict.fromkeys((*priced, *shuffled)))
    values = unweighed(moves[0])
    if len(moves) == 1:
        return values
    biases = chance.numbers("search/blur", [limits.blur + 1] * len(moves))
    ranked = list(zip(moves, biases, strict=True))
    searcher = _Search(tree, Budget(effort.scaled(limits.nodes)))
    for depth in range(1, limits.depth + 1):
        found, best = searcher.round(position, ranked, depth, priced)
        whole = len(found.by_move) == len(moves)
        # Depths do not compare, so an unfinished round stands only if it has something new to say.
        usable = found.by_move and all(move in found.by_move for move in priced)
        if whole or (usable and (depth == 1 or found.choice != values.choice)):
            values = found
        if not whole or abs(best) > _DECIDED:
            break
    told = [move for move in (values.choice, *priced) if move in values.by_move]
    return values._replace(
        name=tree.name, lines={move: searcher.line(position, move) for move in told}
    )


class _Known(NamedTuple):
    depth: int
    least: int
    most: int
    best: int  # its place among the tree's moves


class _Search(Generic[P, M]):
    def __init__(self, tree: Tree[P, M], budget: Budget) -> None:
        self._tree = tree
        self._budget = budget
        self._known: dict[Hashable, _Known] = {}
        self._refutations: dict[int, M] = {}  # by ply: what refuted one move may refute the next

    def line(self, position: P, move: M, left: int = _TOLD) -> list[str]:
        """The best replies found after a move, then the captures that they leave hanging."""
        tree = self._tree
        following = tree.after(position, move)
        try:
            reply = self._reply(following) if left and tree.result(following) is None else None
            return (
                [] if reply is None else [tree.name(reply), *self.line(following, reply, left - 1)]
            )
        finally:
            tree.undo(following)

    def _reply(self, position: P) -> M | None:
        tree = self._tree
        if known := self._known.get(tree.key(position)):
            return tree.moves(position)[known.best]
        best, reply, self._budget = tree.estimate(position), None, Budget(_GLANCE)
        with suppress(Spent):
            for move in tree.loud_moves(position):
                if (value := self.try_move(position, move, 0, best, _INFINITE, 0)) > best:
                    best, reply = value, move
        return reply

    def round(
        self, position: P, ranked: list[tuple[M, int]], depth: int, priced: Sequence[M]
    ) -> tuple[Values[M], int]:
        """Value the moves, each with its blur, while the budget lasts. The best is moved first."""
        values: dict[M, float] = {}
        blurs: dict[M, float] = {}
        beaten, best = [], -_INFINITE
        with suppress(Spent):
            for move, bias in tuple(ranked):
                floor = -_INFINITE if move in priced else best - bias
                values[move] = value = self.try_move(position, move, depth - 1, floor, _INFINITE, 0)
                if value <= floor:
                    beaten.append(move)
                # Blur must not make a slow win look better than a quick one.
                blurs[move] = blur = bias if abs(value) < _DECIDED else 0
                if value + blur > best:
                    # The last round's best goes first, so even an unfinished round improves on it.
                    best = value + blur
                    ranked.remove((move, bias))
                    ranked.insert(0, (move, bias))
        return Values(values, Unit.ESTIMATE, beaten, blurs), best

    def try_move(self, position: P, move: M, depth: int, alpha: int, beta: int, ply: int) -> int:
        """A move's value for its player: exact between alpha and beta, else a bound."""
        self._budget.spend()
        tree = self._tree
        again = tree.keeps_turn(position, move)
        following = tree.after(position, move)
        try:
            if again:
                return self._value(following, depth, alpha, beta, ply + 1)
            return -self._value(following, depth, -beta, -alpha, ply + 1)
        finally:
            tree.undo(following)

    def _value(self, position: P, depth: int, alpha: int, beta: int, ply: int) -> int:
        tree = self._tree
        result = tree.result(position)
        if result is not None:
            return _later(result, ply)
        if ply >= _LONGEST_LINE:
            return tree.estimate(position)
        if depth > 0 or tree.must_answer(position):
            return self._widen(position, max(depth, 0), alpha, beta, ply)
        best = tree.estimate(position)
        if best < beta:
            for move in tree.loud_moves(position):
                best = max(best, self.try_move(position, move, 0, max(alpha, best), beta, ply))
                if best >= beta:
                    break
        return best

    def _widen(self, position: P, depth: int, alpha: int, beta: int, ply: int) -> int:
        key = self._tree.key(position)
        known = self._known.get(key)
        if known and known.depth >= depth:
            least, most = _later(known.least, ply), _later(known.most, ply)
            if least >= beta or least == most:
                return least
            if most <= alpha:
                return most
        moves = self._tree.moves(position)
        if not moves:
            return _later(self._tree.stuck(position), ply)
        # An only move is no choice, and costs no depth.
        below = depth - (len(moves) > 1)
        best, chosen = -_INFINITE, 0
        for place in self._order(moves, known, ply):
            value = self.try_move(position, moves[place], below, max(alpha, best), beta, ply)
            if value > best:
                best, chosen = value, place
                if best >= beta:
                    self._refutations[ply] = moves[place]
                    break
        kept = _later(best, -ply)
        least, most = kept if best > alpha else -_INFINITE, kept if best < beta else _INFINITE
        self._known[key] = _Known(depth, least, most, chosen)
        return best

    def _order(self, moves: Sequence[M], known: _Known | None, ply: int) -> Sequence[int]:
        first = [known.best] if known and known.best < len(moves) else []
        refutation = self._refutations.get(ply)
        if refutation is not None and refutation in moves:
            first.append(moves.index(refutation))
        return list(dict.fromkeys((*first, *range(len(moves))))) if first else range(len(moves))


def _later(value: int, plies: int) -> int:
    """A win or a loss is worth a little less for each move that it is away."""
    if value > _DECIDED:
        return value - plies
    return value + plies if value < -_DECIDED else value
