"""Choosing a play on the tablier, given a quick measure of a position and a slow one."""

from collections.abc import Callable
from heapq import nlargest
from typing import TypeAlias

from games.core import Chance
from games.kit.boards.tablier.board import Side
from games.kit.boards.tablier.throw import Throw

Measure: TypeAlias = Callable[[Side], float]

_GLANCES = 2
_CANDIDATES = 7


def best_result(throw: Throw, level: int, chance: Chance, quick: Measure, slow: Measure) -> Side:
    """Level 1 glances at two plays, level 2 weighs them all, level 3 studies the best few."""
    results = list(throw.results)
    if level == 1:
        results = [chance.pick(f"glance/{number}", results) for number in range(_GLANCES)]
    if level < 3 or len(results) == 1:
        return max(results, key=quick)
    return max(nlargest(_CANDIDATES, results, key=quick), key=slow)
