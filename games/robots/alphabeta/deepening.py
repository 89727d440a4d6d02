"""One move deeper at each round, while the budget lasts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from games.core import Chance
from games.robots import Effort, Values, unweighed
from games.robots.alphabeta.searcher import Searcher
from games.robots.alphabeta.tree import DECIDED, Tree
from games.robots.budget import Budget

P = TypeVar("P")
M = TypeVar("M")


@dataclass(frozen=True)
class Limits:
    """How many moves ahead to look, and how many positions at most, at full effort.

    `blur` misjudges each first move by up to that much, as a beginner would. A `selective` search
    looks less far along the lines that promise little, and so further along the others.
    """

    depth: int
    nodes: int
    blur: int = 0
    selective: bool = False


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
        return values.named(tree.name)
    biases = chance.numbers("search/blur", [limits.blur + 1] * len(moves))
    ranked = list(zip(moves, biases, strict=True))
    budget = Budget(nodes := effort.scaled(limits.nodes))
    searcher = Searcher(tree, budget)
    for depth in range(1, limits.depth + 1):
        # While rounds cost next to nothing they skip nothing, so that no short win is missed.
        cheap = depth <= 3 and 16 * (nodes - budget.left) < nodes
        searcher.selective = limits.selective and not cheap
        found, best = searcher.round(position, ranked, depth, priced)
        whole = len(found.by_move) == len(moves)
        # Depths do not compare, so an unfinished round stands only if it has something new to say.
        usable = found.by_move and all(move in found.by_move for move in priced)
        if whole or (usable and (depth == 1 or found.choice != values.choice)):
            values = found
        # With a quarter of the budget, another round would hardly get past its first move.
        if not whole or abs(best) > DECIDED or (limits.selective and 4 * budget.left < nodes):
            break
    told = [move for move in (values.choice, *priced) if move in values.by_move]
    return values._replace(
        name=tree.name, lines={move: searcher.line(position, move) for move in told}
    )
