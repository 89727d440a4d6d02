"""A backgammon robot. Its values are its odds of winning the match.

Levels 1 and 2 misjudge each play while dames can be hit. Level 3 looks at the next 21 throws.
"""

from dataclasses import replace
from heapq import nlargest
from math import sqrt
from typing import Any

from games.core import Chance
from games.kit.boards.duel import Sight
from games.kit.boards.tablier.board import Side, all_off
from games.kit.cube import DOUBLE, DROP, TAKE
from games.kit.dice.faces import throws
from games.kit.dice.throwing import THROW
from games.race.backgammon.chances import Chances, chances, is_last_throws
from games.race.backgammon.equity import Stakes
from games.race.backgammon.state import State, in_contact
from games.robots import Effort, Robot, Unit, Values

CANDIDATES = 10  # the most plays that level 3 studies
# In shares of the swing between winning and losing the game.
_CLOSE = 0.04  # to the best play at a glance, for a candidate
_BLUR = {1: 0.22, 2: 0.08}
_BEGINNERS_CUBE = {THROW: 0.04, TAKE: 0.1}  # it doubles late, and takes too much
_CUBE_LIFE = 0.68


class BackgammonRobot(Robot[Sight[State]]):
    def weigh(self, view: Sight[State], effort: Effort, chance: Chance) -> Values[Any]:
        state = view.state
        studied = effort.scaled(CANDIDATES) if effort.level == 3 else 1
        if not state.dice:
            return _weigh_the_cube(state, effort.level, looks_ahead=studied > 1)
        stakes, throw = Stakes.of(state, state.turn), state.throw
        seen = {result: chances_after(state, result) for result in throw.results}
        values = {result: stakes.played_out(each) for result, each in seen.items()}
        best = max(values, key=values.__getitem__)
        close = [r for r in values if values[r] >= values[best] - _CLOSE * stakes.swing]
        chosen = {
            *nlargest(studied, close, key=values.__getitem__),
            *effort.to_price(values, throw.name),
        }
        if studied > 1 and len(chosen) > 1:
            values = {
                r: stakes.played_out(_after_the_reply(state, r)) for r in values if r in chosen
            }
        found = Values(values, Unit.ODDS, name=throw.name)
        if effort.level == 3 or not in_contact(*state.sides):
            return found
        # Less where the game is all but decided, or every play would look like any other.
        blur = _BLUR[effort.level] * stakes.swing * 2 * sqrt(seen[best].win * (1 - seen[best].win))
        drawn = zip(values, chance.numbers("blur", [1000] * len(values)), strict=True)
        return found._replace(leanings={result: blur * n / 1000 for result, n in drawn})


def chances_after(state: State, result: Side) -> Chances:
    """The mover's, at a glance."""
    sides = state.sides_after(result)
    return chances(sides[1 - state.turn], sides[state.turn]).of_the_other


def best_chances(state: State) -> Chances:
    """The mover's, after the best play of the dice in hand."""
    seen = (chances_after(state, result) for result in state.throw.results)
    return max(seen, key=Stakes.of(state, state.turn).played_out)


def _over_the_throws(state: State) -> Chances:
    """The mover's, before it throws."""
    outcomes = [(best_chances(replace(state, dice=dice[::-1])), odds) for dice, odds in throws(2)]
    return Chances(*(min(1, sum(odds * each[n] for each, odds in outcomes)) for n in range(3)))


def _after_the_reply(state: State, result: Side) -> Chances:
    sides = state.sides_after(result)
    # The count of a race is already a mean over the throws to come.
    if all_off(result) or not in_contact(*state.sides):
        return chances_after(state, result)
    return _over_the_throws(replace(state, sides=sides, turn=1 - state.turn)).of_the_other


def _weigh_the_cube(state: State, level: int, *, looks_ahead: bool) -> Values[str]:
    own, other = state.sides[state.turn], state.sides[1 - state.turn]
    seen = _over_the_throws(state) if looks_ahead else chances(own, other)
    kept, taken, dropped = cube_odds(state, seen)
    if state.cube.doubler is None:
        values = {THROW: kept, DOUBLE: min(taken, dropped)}
    else:
        values = {TAKE: 1 - taken, DROP: 1 - dropped}
    swing = Stakes.of(state, state.turn).swing
    leanings = {move: swing * _BEGINNERS_CUBE.get(move, 0) for move in values} if level == 1 else {}
    return Values(values, Unit.ODDS, leanings=leanings)


def cube_odds(state: State, seen: Chances) -> tuple[float, float, float]:
    """The mover's odds of the match if it keeps the cube, if a double is taken, and if dropped."""
    stakes, cube = Stakes.of(state, state.turn), state.cube
    life = 0 if is_last_throws(*state.sides) else _CUBE_LIFE
    return (
        stakes.with_cube(seen, cube.value, ours=True, theirs=cube.owner is None, life=life),
        stakes.with_cube(seen, 2 * cube.value, ours=False, theirs=True, life=life),
        stakes.after(cube.value),
    )
