"""Choosing a play on the tablier, given a quick measure of a position and a slow one."""

from collections.abc import Callable
from heapq import nlargest
from typing import TypeAlias

from games.core import Chance
from games.kit.boards.tablier.board import Side
from games.kit.boards.tablier.throw import Throw
from games.robots import Effort, Unit, Values

Measure: TypeAlias = Callable[[Side], float]

GLANCES = 2  # the plays that level 1 looks at
CANDIDATES = 7  # those that level 3 studies


def weigh_plays(
    throw: Throw, effort: Effort, chance: Chance, quick: Measure, slow: Measure
) -> Values[Side]:
    """Level 1 glances at two plays, level 2 weighs them all, level 3 studies the best few."""
    results, measure, level = list(throw.results), quick, effort.level
    if level == 1:
        results = [chance.pick(f"glance/{number}", results) for number in range(GLANCES)]
    if level == 3 and len(results) > 1:
        priced = effort.to_price(results, throw.name)
        results, measure = [*nlargest(CANDIDATES, results, key=quick), *priced], slow
    return Values({result: measure(result) for result in results}, Unit.ESTIMATE, name=throw.name)
