"""A small neural network that judges a position. `tools/backgammon_network.c` trained it.

`network.txt` has its weights in thousandths, a line each: the outputs' biases, each output's
weights, the hidden layer's biases, then what a dame adds to that layer. Those go by side (the one
to throw first), by place, and by rank in the stack: first, second, third, any other.
"""

from functools import cache, lru_cache
from importlib.resources import files
from itertools import accumulate
from math import exp, tanh
from operator import add, mul
from typing import NamedTuple, TypeAlias

from games.kit.boards.tablier.board import OFF, Side

_Layer: TypeAlias = tuple[float, ...]
_RANKS = 4
_DAMES = 15


class _Weights(NamedTuple):
    outputs: list[tuple[float, _Layer]]
    bias: _Layer
    stacks: list[list[_Layer]]  # for each side's each place, by its number of dames less one


def outputs(thrower: Side, other: Side) -> list[float]:
    """The thrower's odds of winning, of winning a gammon, and of losing one."""
    hidden = list(map(tanh, map(add, _sum(thrower, 0), _sum(other, 1))))
    return [1 / (1 + exp(-sum(map(mul, hidden, row), bias))) for bias, row in _weights().outputs]


@lru_cache(maxsize=256)
def _sum(side: Side, role: int) -> _Layer:
    """Most plays leave the other side as it was."""
    _, bias, stacks = _weights()
    rows = [stacks[role * (OFF + 1) + place][n - 1] for place, n in enumerate(side) if n]
    return tuple(map(sum, zip(*rows, *[bias] * role, strict=True)))


@cache
def _weights() -> _Weights:
    lines = files(__package__).joinpath("network.txt").read_text("ascii").splitlines()
    biases, *rows = (tuple(int(word) / 1000 for word in line.split()) for line in lines)
    bias, *dames = rows[len(biases) :]
    stacks = [
        list(accumulate((dames[first + min(n, _RANKS - 1)] for n in range(_DAMES)), _plus))
        for first in range(0, len(dames), _RANKS)
    ]
    return _Weights(list(zip(biases, rows, strict=False)), bias, stacks)


def _plus(one: _Layer, other: _Layer) -> _Layer:
    return tuple(map(add, one, other))
