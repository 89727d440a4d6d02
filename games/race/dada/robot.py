"""A dada robot: how near each horse is to winning, less the risk of being sent home.

Level 2 judges the board after its move. Level 3 goes on by expectimax, a throw at a time.
"""

from contextlib import suppress
from functools import cache
from math import exp, fsum

from games.core import Chance, Seat
from games.race.dada.state import State
from games.race.dada.track import CENTRE, FOOT, RING, Stride, Track, reach
from games.robots import Effort, Robot, Unit, Values, unweighed
from games.robots.beginner import plays_on_a_whim
from games.robots.budget import Budget, Spent

_FACES = range(1, 7)
POSITIONS = 13_000
_MOST_THROWS = 6
_GROWTH = 7  # looking one throw further takes at least so many times more positions
_LEAD = 14  # a lead of so many throws makes a horse about e times likelier to arrive first


class DadaRobot(Robot[State]):
    def weigh(self, view: State, effort: Effort, chance: Chance) -> Values[str]:
        if forced := self.game.forced_move(view):
            return unweighed(forced)
        strides, seat = view.strides, view.turn
        if plays_on_a_whim(effort.level, chance):
            captures = [move for move, stride in strides.items() if stride.victim is not None]
            return unweighed(chance.pick("horse", captures or list(strides)))
        budget = Budget(effort.scaled(POSITIONS))

        def odds(depth: int) -> dict[str, float]:
            return {
                move: _after(view, view.track, seat, view.die, stride, depth, budget)[seat]
                for move, stride in strides.items()
            }

        deepest = odds(0)
        with suppress(Spent):
            for depth in range(1, _MOST_THROWS + 1) if effort.level == 3 else ():
                before = budget.left
                deepest = odds(depth)
                if _GROWTH * (before - budget.left) > budget.left:
                    break
        return Values(deepest, Unit.ODDS)


def prospects(state: State) -> list[float]:
    """Every seat's chance of winning, with the die in hand played, looking one throw ahead."""
    seat, budget = state.turn, Budget(POSITIONS)
    die = state.die or 6  # a die still to be thrown is the same seat's, as after a 6
    strides: list[Stride | None] = [*state.strides.values()]
    futures = (_after(state, state.track, seat, die, s, 1, budget) for s in strides or [None])
    return max(futures, key=lambda odds: odds[seat])


def _after(
    state: State,
    track: Track,
    seat: Seat,
    die: int,
    stride: Stride | None,
    depth: int,
    budget: Budget,
) -> list[float]:
    """Every seat's chance of winning, once each has played its best for `depth` more throws."""
    track = track.after(seat, stride) if stride else track
    players = len(track.horses)
    if track.horses[seat][-1 if state.all_must_arrive else 0] == CENTRE:
        return [float(other == seat) for other in range(players)]
    if not depth:
        return _odds(track, all_must_arrive=state.all_must_arrive)
    mover = seat if die == 6 else (seat + 1) % players
    entered = stride is not None and stride.origin == 0
    best = []
    for face in _FACES:
        moves: list[Stride | None] = [*track.strides(mover, face, just_entered=entered)]
        budget.spend()
        futures = (
            _after(state, track, mover, face, move, depth - 1, budget) for move in moves or [None]
        )
        best.append(max(futures, key=lambda odds: odds[mover]))
    return [fsum(odds) / 6 for odds in zip(*best, strict=True)]


def _odds(track: Track, *, all_must_arrive: bool) -> list[float]:
    to_go, riders = _throws_to_go(track.free_stairs), track.riders()
    weights = []
    for seat, horses in enumerate(track.horses):
        risks = [(horse, _risk(track, riders, seat, horse)) for horse in horses]
        if all_must_arrive:
            left = sum(to_go[horse] * (1 - risk) + to_go[0] * risk for horse, risk in risks)
            weights.append(exp(-left / _LEAD / len(horses)))
        else:
            weights.append(
                sum(
                    exp(-to_go[horse] / _LEAD) * (1 - risk) + exp(-to_go[0] / _LEAD) * risk
                    for horse, risk in risks
                )
            )
    total = fsum(weights)
    return [weight / total for weight in weights]


def _risk(track: Track, riders: dict[int, Seat], seat: Seat, progress: int) -> float:
    """Roughly, the chance that a horse is caught before it gets away."""
    if not 0 < progress <= FOOT:
        return 0
    square, risk = track.square(seat, progress), 0.0
    for gap in range(1, 13):
        rider = riders.get((square - gap - 1) % RING + 1)
        if rider is not None:
            # Nobody overtakes, so only the nearest horse behind is a threat.
            risk = 0 if rider == seat else 1 / 6 if gap <= 6 else 1 / 16
            break
    for other, horses in enumerate(track.horses):
        if other != seat and horses[-1] == 0 and track.square(other, 1) == square:
            risk += 1 / 6
    return risk


@cache
def _throws_to_go(free_stairs: bool) -> dict[int, float]:
    """How many throws a lone horse needs, on average, from each place."""
    to_go = {CENTRE: 0.0}
    for origin in reversed(range(CENTRE)):
        targets = (reach(origin, face, free_stairs=free_stairs) for face in _FACES)
        ahead = [to_go[target] for target in targets if isinstance(target, int)]
        to_go[origin] = (6 + fsum(ahead)) / len(ahead)
    return to_go
