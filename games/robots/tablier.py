"""Choosing a play on the tablier, given a quick measure of a position and a slow one."""

from collections.abc import Callable
from heapq import nlargest
from typing import TypeAlias

from games.core import Chance
from games.kit.boards.tablier.board import Side
from games.kit.boards.tablier.throw import Throw
from games.robots import Unit, Values

Measure: TypeAlias = Callable[[Side], float]

GLANCES = 2  # the plays that level 1 looks at
CANDIDATES = 7  # those that level 3 studies


def weigh_plays(
    throw: Throw, level: int, chance: Chance, quick: Measure, slow: Measure
) -> Values[Side]:
    """Level 1 glances at two plays, level 2 weighs them all, level 3 studies the best few."""
    results, measure = list(throw.results), quick
    if level == 1:
        results = [chance.pick(f"glance/{number}", results) for number in range(GLANCES)]
    if level == 3 and len(results) > 1:
        results, measure = nlargest(CANDIDATES, results, key=quick), slow
    return Values({result: measure(result) for result in results}, Unit.ESTIMATE, name=throw.name)
