"""At cinq croix, a point is worth the windows through it: five points in a row, still open."""

from collections import defaultdict
from collections.abc import Iterator
from functools import reduce
from operator import or_

from games.board.cinq_croix.grid import bits, fives
from games.board.cinq_croix.state import State
from games.coaching.reasons.duels.alignments import AlignmentCoach
from games.coaching.reasons.duels.lookahead import Line
from games.core import Seat, Text


class CinqCroixCoach(AlignmentCoach[State]):
    mistake = 400
    decisive = 4000

    def completes(self, line: Line[State]) -> bool:
        return line.after.scores[line.seat] > line.before.scores[line.seat]

    def threats(self, state: State, seat: Seat) -> set[str]:
        return {str(point) for point in state.points(reduce(or_, _gaps(state, seat, 4), 0))}

    def forks(self, state: State, seat: Seat) -> set[str]:
        threats: dict[int, set[int]] = defaultdict(set)
        for one, other in map(bits, _gaps(state, seat, 3)):
            threats[one].add(other)
            threats[other].add(one)
        return {str(state.grid.cell(bit)) for bit, made in threats.items() if len(made) > 1}

    def assets(self, line: Line[State]) -> Iterator[Text]:
        yield from super().assets(line)
        state, seat = line.before, line.seat
        point = line.after.marks[seat] ^ state.marks[seat]
        (built, own), (cut, theirs) = (_fullest(state, s, point) for s in (seat, 1 - seat))
        if cut > built:
            yield line.say("cinq-croix.why_cuts", count=cut, **_ends(state, theirs))
        if built:
            yield line.say("cinq-croix.why_builds", count=built + 1, **_ends(state, own))
        if count := sum(bool(window & point) for window in _windows(state, seat)):
            yield line.say("cinq-croix.why_room", count=count)


def _windows(state: State, seat: Seat) -> Iterator[int]:
    """Those that would add to the seat's score."""
    grid, own = state.grid, state.marks[seat]
    score = grid.score(own)
    for step in grid.steps:
        for start in bits(fives(grid.everything - state.marks[1 - seat], step)):
            window = sum(1 << start + n * step for n in range(5))
            if grid.score(own | window) > score:
                yield window


def _gaps(state: State, seat: Seat, held: int) -> list[int]:
    """What is missing from each window in which the seat has so many marks."""
    own = state.marks[seat]
    return [w & ~own for w in _windows(state, seat) if (w & own).bit_count() == held]


def _fullest(state: State, seat: Seat, point: int) -> tuple[int, int]:
    """The most marks that the seat has in a window through a point, and that window."""
    through = (window for window in _windows(state, seat) if window & point)
    return max((((w & state.marks[seat]).bit_count(), w) for w in through), default=(0, 0))


def _ends(state: State, window: int) -> dict[str, str]:
    start, *_, end = map(str, state.points(window))
    return {"start": start, "end": end}
