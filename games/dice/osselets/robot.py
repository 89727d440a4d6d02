"""Level 1 has whims, 2 plays for points, and 3 takes the risks that the score calls for."""

from collections.abc import Callable
from functools import cache
from math import exp, fsum, prod, sqrt

from games.core import Chance
from games.dice.osselets import odds
from games.dice.osselets.state import Held, State
from games.robots import Effort, Robot, Unit, Values, unweighed
from games.robots.beginner import plays_on_a_whim

_HORIZON = 6  # tosses: little is still in hand after so many
# Roughly the mean and the spread of what a turn scores.
_SIMPLE_TURN, _VARIANT_TURN = (8.5, 5.0), (1.5, 1.2)


class OsseletsRobot(Robot[State]):
    """Among rivals, level 3's value is about its chance of winning."""

    def weigh(self, view: State, effort: Effort, chance: Chance) -> Values[str]:
        if plays_on_a_whim(effort.level, chance):
            return unweighed(chance.pick("whim", odds.moves(view)))
        if effort.level < 3 or len(view.scores) == 1:
            return Values(means(view, float), Unit.POINTS)
        return Values(means(view, _chance_of_winning(view)), Unit.ESTIMATE)


def means(state: State, worth: Callable[[int], float]) -> dict[str, float]:
    """For each move, the mean `worth` of the points still to come in this turn."""
    moves = odds.moves(state)

    def attempt(move: str) -> float:
        made = odds.figures(state, move)[0] / 100
        return made * worth(int(move)) + (1 - made) * worth(0)

    @cache
    def toss(gesture: str, held: Held, gain: int, left: int) -> float:
        catches = odds.catches(held, odds.gesture_figures(gesture, held, palm=state.palm))
        return fsum(float(p) * best(now, gain + now.points, left - 1) for now, p in catches.items())

    @cache
    def best(held: Held, gain: int, left: int) -> float:
        if not (held.size and left):
            return worth(gain)
        return max(toss(gesture, held, gain, left) for gesture in odds.gestures(held))

    if not state.simple:
        return {move: attempt(move) for move in moves}
    left = min(_HORIZON, state.most_tosses - state.tosses)
    return {gesture: toss(gesture, state.held, 0, left) for gesture in moves}


def _chance_of_winning(state: State) -> Callable[[int], float]:
    """By the points still to come in this turn, taking every later turn as an ordinary one."""
    mean, spread = _SIMPLE_TURN if state.simple else _VARIANT_TURN
    me, later = state.turn, state.rounds - state.round

    def beats(rival: int, gain: int) -> float:
        behind_me = rival > me  # has yet to play in this round
        lead = state.scores[me] + gain - state.scores[rival] - mean * behind_me
        doubt = 0.1 + 0.55 * spread * sqrt(2 * later + behind_me)
        return 1 / (1 + exp(min(50, -lead / doubt)))

    @cache
    def worth(gain: int) -> float:
        rivals = (seat for seat in range(len(state.scores)) if seat != me)
        return prod(beats(rival, gain) for rival in rivals) + gain / 10_000

    return worth
