"""A robot that races: it looks only at the moves that gain most, its own and its opponent's."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from games.board.halma.star import DISTANCES, PLACES, has_arrived, mask, reach
from games.board.halma.state import PASS, State, spelt
from games.core import Chance
from games.kit.boards.duel import Sight
from games.robots import Effort, Robot, Values, unweighed
from games.robots.alphabeta import WIN, Limits, Tree, search

_Move: TypeAlias = tuple[int, int]

# By level: the limits, and how many moves are tried in each position.
LEVELS = {
    1: (Limits(1, 100, blur=90), 12),
    2: (Limits(5, 8000, blur=4), 6),
    3: (Limits(12, 25_000, selective=True), 12),
}

# A straggler costs more than its distance, as it will find nothing left to jump.
_COSTS = tuple(
    tuple(20 * steps + steps**2 + abs(x) for steps, (x, _) in zip(distances, PLACES, strict=True))
    for distances in DISTANCES
)


class _Race(NamedTuple):
    own: int
    enemy: int
    seat: int
    lead: int = 0


class HalmaRobot(Robot[Sight[State]]):
    def weigh(self, view: Sight[State], effort: Effort, chance: Chance) -> Values[Any]:
        state, (limits, width) = view.state, LEVELS[effort.level]
        seat, tree = state.mover, _Halma(state, width)
        race = _Race(mask(state.pions[seat]), mask(state.pions[1 - seat]), seat)
        if not tree.moves(race):
            return unweighed(PASS)
        every = ((pion, hole) for pion in state.pions[seat] for hole in state.reach(pion))
        return search(tree, race, limits, effort, chance, priced=effort.to_price(every, tree.name))


class _Halma(Tree[_Race, _Move]):
    ranks_quiet_moves = True

    def __init__(self, state: State, width: int) -> None:
        self._width = width
        self._jumps_own = state.jumps_own
        self._camps = [mask(state.camp(seat)) for seat in (0, 1)]

    def moves(self, position: _Race) -> Sequence[_Move]:
        own, enemy, seat, _ = position
        occupied, costs, found = own | enemy, _COSTS[seat], []
        hurdles = occupied if self._jumps_own else enemy
        while own:
            origin = own.bit_length() - 1
            own ^= 1 << origin
            for target in reach(origin, occupied, hurdles):
                found.append((costs[target] - costs[origin], origin, target))
        return [(origin, target) for _, origin, target in sorted(found)[: self._width]]

    def after(self, position: _Race, move: _Move) -> _Race:
        own, enemy, seat, lead = position
        origin, target = move
        gain = _COSTS[seat][origin] - _COSTS[seat][target]
        return _Race(enemy, own ^ 1 << origin ^ 1 << target, 1 - seat, -lead - gain)

    def result(self, position: _Race) -> int | None:
        own, enemy, seat, _ = position
        if has_arrived(enemy, own, self._camps[1 - seat]):
            return -WIN
        return WIN if has_arrived(own, enemy, self._camps[seat]) else None

    def estimate(self, position: _Race) -> int:
        return position.lead

    def name(self, move: _Move) -> str:
        return spelt(*move)

    def stuck(self, position: _Race) -> int:
        return position.lead
