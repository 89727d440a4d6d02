"""At puce a force is judged by its chance of the bowl, and by the ground that a miss keeps."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from statistics import fmean

from games.coaching import Coach, Counted, Decision, Scale
from games.core import Chance, Seat, Text
from games.dice.puce.flicks import (
    BOWL,
    FORCES,
    IN,
    START,
    jump,
    landings,
    likeliest,
    percents,
    rests_at,
)
from games.dice.puce.state import State, parse
from games.kit.seats import put
from games.robots import Effort, Values

_TURNS = Counted(0, "puce.turn")
_SWEEPS = 12


class PuceCoach(Coach[State]):
    def weigh(self, view: State, effort: Effort, chance: Chance) -> Values[str]:
        """The robot flicks its nearest jeton. With another, only the force is judged."""
        values = super().weigh(view, effort, chance)
        by_move, best = dict(values.by_move), values.by_move[values.move]
        for move in sorted(set(effort.priced) - by_move.keys()):
            alone = replace(view, distances=put(view.distances, view.turn, (parse(move)[0],)))
            forces = super().weigh(alone, effort, chance).by_move
            by_move[move] = best - (max(forces.values()) - forces[move])
        return values._replace(by_move=by_move)

    def scale(self, decision: Decision[State]) -> Scale:
        return Scale(0.15)

    def compare(self, decision: Decision[State], other: str) -> Text | None:
        names = self.name(decision, decision.move), self.name(decision, other)
        return _TURNS.compare(*names, -_waste(decision.move), -_waste(other))

    def name(self, decision: Decision[State], move: str) -> Text:
        distance, force = parse(move)
        return Text("puce.flick", distance=distance, force=force)

    def merits(self, decision: Decision[State], move: str) -> Iterator[Text]:
        distance, force = parse(move)
        odds, boldest = percents(distance, force), likeliest(distance)
        usual, name = percents(distance, boldest), self.name(decision, move)
        if odds.inside == usual.inside:
            yield Text("puce.why_likeliest", move=name, inside=odds.inside)
        elif odds.far < usual.far and odds.short:
            facts = {"far": odds.far, "force": boldest, "its_far": usual.far}
            yield Text("puce.why_keeps_ground", move=name, **facts)

    def faults(self, decision: Decision[State], move: str) -> Iterator[Text]:
        distance, force = parse(move)
        odds, name = percents(distance, force), self.name(decision, move)
        if odds.far >= 50:
            yield Text("puce.why_too_hard", move=name, far=odds.far)
        if not odds.inside and odds.short:
            yield Text("puce.why_too_soft", move=name, left=distance - jump(force, 1, 1))

    def fortune(self, state: State, seat: Seat) -> float:
        """In turns: those taken, and those that the jetons still need."""
        players, misses = len(state.distances), _misses()
        turns = [
            len(range(each, state.turns, players)) + sum(misses[d] for d in distances)
            for each, distances in enumerate(state.distances)
        ]
        return fmean(turns) - turns[seat]


def _waste(move: str) -> float:
    """The turns that a flick loses on average, against the quickest way in."""
    distance, force = parse(move)
    return _after(distance, force, _misses()) - _misses()[distance]


@cache
def _misses() -> dict[int, float]:
    """By distance, how often a jeton misses the bowl on average, at best."""
    misses = dict.fromkeys((IN, *range(BOWL + 1, START + 1)), 0.0)
    for _ in range(_SWEEPS):
        for distance in range(BOWL + 1, START + 1):
            misses[distance] = min(_after(distance, force, misses) for force in FORCES)
    return misses


def _after(distance: int, force: int, misses: dict[int, float]) -> float:
    rests = ((rests_at(left), ways) for left, ways in landings(distance, force).items())
    return sum(ways * (1 + misses[at]) for at, ways in rests if at != IN) / (force + 1) ** 2
