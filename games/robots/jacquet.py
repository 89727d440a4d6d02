"""A robot for jacquet and matador: run home without waste, and stand in the enemy's way.

Level 2 does not see the walls that rise before its own dames.
"""

from functools import lru_cache, partial
from math import fsum
from typing import Any

from games.core import Chance
from games.kit.boards.duel import Sight
from games.kit.boards.tablier.board import FLECHES, HOME, OFF, Side, moved
from games.kit.boards.tablier.jacquet import JacquetThrow, State
from games.kit.dice.faces import throws
from games.robots import Effort, Robot, Values
from games.robots.tablier import weigh_plays

# Merits are in pips. A dame costs more than its distance: dice are wasted in bearing it off.
_COST = [OFF - n + 4 + 0.02 * (OFF - n) ** 2 + 3 * (n < HOME) for n in range(OFF)]
_WALL = (0, 0.3, 0.9, 2.2, 5, 11, 26)  # by how many of the six flèches ahead are closed
_OBSTACLE = 0.25  # each closed flèche that a dame has yet to pass
WON = 1000


class JacquetRobot(Robot[Sight[State]]):
    def weigh(self, view: Sight[State], effort: Effort, chance: Chance) -> Values[Any]:
        state, level = view.state, effort.level
        quick, slow = partial(merit, state, wary=level != 2), partial(_after_the_reply, state)
        return weigh_plays(state.throw(state.dice), effort, chance, quick, slow)


def merit(state: State, result: Side, *, wary: bool = True) -> float:
    """How good the position is for the mover, whose dames would stand as in `result`."""
    if not any(result[: HOME if state.options["fin"] == "rentree" else OFF]):
        return WON
    other = state.sides[1 - state.turn]
    return _lead(result, other) if wary else _burden(other, _survey(result)[2]) - _survey(result)[0]


def _after_the_reply(state: State, result: Side) -> float:
    """The mean over the enemy's 21 throws, each played greedily, die by die."""
    other = state.sides[1 - state.turn]
    if merit(state, result) == WON:
        return WON
    rules = JacquetThrow(other, State.turned(result), (), state.options)

    def reply(numbers: tuple[int, ...]) -> float:
        side = other
        for die in numbers:
            sides = [moved(side, hop.origin, hop.target) for hop in rules.hops(side, die)]
            side = max(sides, key=lambda found: _lead(found, result), default=side)
        return _lead(side, result)

    return -fsum(
        odds * max(map(reply, {state.numbers(dice), state.numbers(dice[::-1])}))
        for dice, odds in throws(2)
    )


def _lead(own: Side, other: Side) -> float:
    return _burden(other, _survey(own)[2]) - _burden(own, _survey(other)[2])


def _burden(side: Side, closed: int) -> float:
    cost, stacks, _ = _survey(side)
    for fleche, weight in stacks:
        ahead = closed >> fleche + 1
        cost += weight * (_WALL[(ahead & 63).bit_count()] + _OBSTACLE * ahead.bit_count())
    return cost


@lru_cache(maxsize=1024)
def _survey(side: Side) -> tuple[float, tuple[tuple[int, float], ...], int]:
    """A side's cost in the race, its stacks, and the bits of the flèches it closes to the other."""
    cost, stacks, closes = 0.0, [], 0
    for fleche in FLECHES:
        if count := side[fleche]:
            cost += count * _COST[fleche]
            stacks.append((fleche, count**0.7))
            closes |= 1 << State.across(fleche)
    return cost, tuple(stacks), closes
