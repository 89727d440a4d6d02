"""Level 1 guesses a force, and 2 takes the likeliest. Level 3 weighs the ground a miss keeps."""

from functools import cache, partial
from math import fsum

from games.core import Chance
from games.dice.puce.flicks import (
    BOWL,
    FORCES,
    IN,
    START,
    landings,
    odds_of_the_bowl,
    rests_at,
)
from games.dice.puce.state import State, flick
from games.robots import Effort, Robot, Unit, Values, unweighed

_SWEEPS = 12  # a jeton hardly ever takes more flicks


class PuceRobot(Robot[State]):
    def weigh(self, view: State, effort: Effort, chance: Chance) -> Values[int]:
        return _forces(view, effort.level, chance).named(partial(flick, view.choices[0]))


def _forces(state: State, level: int, chance: Chance) -> Values[int]:
    """For the nearest jeton."""
    distance = state.choices[0]
    if level == 1:
        return unweighed(min(max(FORCES), max(1, distance // 3 - 1 + chance.below("guess", 4))))
    if level == 2:
        return Values({force: odds_of_the_bowl(distance, force) for force in FORCES}, Unit.ODDS)
    # The nearer a rival is to the end, the less a flick put off to the next turn is worth.
    rivals = (seat for seat in range(len(state.distances)) if seat != state.turn)
    misses = min(sum(1.1 if d > 20 else 0.3 for d in state.outside(seat)) for seat in rivals)
    patience = round(misses / (misses + 1), 1)
    values = _values(patience)
    return Values({force: _worth(distance, force, patience, values) for force in FORCES}, Unit.ODDS)


@cache
def _values(patience: float) -> dict[int, float]:
    """By distance, the chance of the bowl, if the game outlasts each miss with `patience`."""
    values = dict.fromkeys(range(BOWL + 1, START + 1), 0.0)
    for _ in range(_SWEEPS):
        for distance in values:
            values[distance] = max(_worth(distance, force, patience, values) for force in FORCES)
    return values


def _worth(distance: int, force: int, patience: float, values: dict[int, float]) -> float:
    return fsum(
        odds * (1 if at == IN else patience * values[at]) for at, odds in _rests(distance, force)
    )


@cache
def _rests(distance: int, force: int) -> tuple[tuple[int, float], ...]:
    counted = landings(distance, force).items()
    return tuple((rests_at(left), ways / (force + 1) ** 2) for left, ways in counted)
