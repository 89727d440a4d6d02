"""Halma is a race, so a move is told in steps: those that it gains, prepares or denies."""

from collections.abc import Iterator
from dataclasses import replace

from games.board.halma.star import DISTANCES
from games.board.halma.state import PASS, State, View, spelt
from games.coaching import Counted, Decision, Scale
from games.coaching.reasons.duels.lookahead import Line, SearchCoach
from games.core import Seat, Text

_LONG = 4  # steps: two jumps
_STEP = 36  # to the robot, in the middle of the star


class HalmaCoach(SearchCoach[State]):
    mistake = 4 * _STEP
    decisive = 40 * _STEP

    def scale(self, decision: Decision[View]) -> Scale:
        return Counted(self.mistake, "halma.step", _STEP, "estimate")

    def assets(self, line: Line[State]) -> Iterator[Text]:
        if line.move == PASS:
            return
        before, after, seat = line.before, line.after, line.seat
        gain, (most, _) = _gain(line), _longest(before, seat)
        if gain >= _LONG:
            yield line.say("halma.why_leaps", count=gain, longest=gain == most)
        feared, route = _longest(before, 1 - seat)
        if feared >= _LONG and feared - _longest(after, 1 - seat)[0] >= 2:
            yield line.say("halma.why_blocks", count=feared, route=route)
        hoped, route = _longest(after, seat)
        if hoped >= _LONG and hoped > most:
            yield line.say("halma.why_ladder", count=hoped, route=route)
        origin, target, distances = after.route[0], after.route[-1], DISTANCES[seat]
        if gain > 0 and distances[origin] == max(distances[hole] for hole in before.pions[seat]):
            yield line.say("halma.why_straggler", count=gain)
        if target in before.camp(seat) and origin not in before.camp(seat):
            yield line.say("halma.why_arrives")
        if gain > 0:
            yield line.say("halma.why_advances", count=gain)

    def flaws(self, line: Line[State]) -> Iterator[Text]:
        if (gain := _gain(line)) <= 0:
            yield line.say("halma.why_no_progress", count=-gain)
        given, route = _longest(line.after, 1 - line.seat)
        if given >= _LONG and given > _longest(line.before, 1 - line.seat)[0]:
            yield line.say("halma.why_lends_ladder", count=given, route=route)


def _gain(line: Line[State]) -> int:
    return line.before.distance(line.seat) - line.after.distance(line.seat)


def _longest(state: State, seat: Seat) -> tuple[int, str]:
    """The most steps that a seat would gain if it were to move, and by which move."""
    turned, distances = replace(state, moves_made=seat), DISTANCES[seat]
    moves = ((pion, hole) for pion in state.pions[seat] for hole in turned.reach(pion))
    return max(((distances[a] - distances[b], spelt(a, b)) for a, b in moves), default=(0, PASS))
