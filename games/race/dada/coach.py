"""At dada a move is a capture, an escape or progress, and may end within a rival's reach."""

from collections.abc import Iterator
from dataclasses import replace

from games.coaching import Coach, Decision, Odds, Scale
from games.core import Seat, Text
from games.race.dada.robot import prospects
from games.race.dada.state import ENTER, State
from games.race.dada.track import CENTRE, FOOT, Stride, Track
from games.race.dada.wording import place


class DadaCoach(Coach[State]):
    def scale(self, decision: Decision[State]) -> Scale:
        return Odds(0.05)

    def name(self, decision: Decision[State], move: str) -> Text:
        state = decision.view
        origin = place(state.track, state.turn, state.strides[move].origin)
        return Text("dada.moving", enters=move == ENTER, origin=origin)

    def merits(self, decision: Decision[State], move: str) -> Iterator[Text]:
        state = decision.view
        if not (stride := state.strides.get(move)):
            return
        track, seat, name = state.track, state.turn, self.name(decision, move)
        after, others = track.after(seat, stride), set(state.strides.values()) - {stride}
        if stride.victim is not None:
            lost = sum(track.horses[stride.victim]) - sum(after.horses[stride.victim])
            yield Text("dada.why_captures", move=name, squares=lost)
        if stride.target == CENTRE:
            wins = replace(state, track=after).has_won(seat)
            yield Text("dada.why_arrives", move=name, wins=wins)
        elif stride.target > FOOT:
            yield Text("dada.why_climbs", move=name, target=place(track, seat, stride.target))
        if stride.target == FOOT and not track.free_stairs:
            yield Text("dada.why_foot", move=name)
        is_safe = not _is_in_reach(after, seat, stride.target)
        if is_safe and _is_in_reach(track, seat, stride.origin):
            yield Text("dada.why_escapes", move=name)
        if move == ENTER:
            yield Text("dada.why_enters")
        if is_safe and any(_walks_into_reach(track, seat, other) for other in others):
            yield Text("dada.why_keeps_clear", move=name)
        if _threatens(after, seat, stride.target):
            yield Text("dada.why_chases", move=name)
        if stride.origin == track.horses[seat][0] > 0 and not state.all_must_arrive:
            yield Text("dada.why_leader", move=name)

    def faults(self, decision: Decision[State], move: str) -> Iterator[Text]:
        state = decision.view
        if not (stride := state.strides.get(move)):
            return
        track, seat, name = state.track, state.turn, self.name(decision, move)
        after = track.after(seat, stride)
        if _walks_into_reach(track, seat, stride):
            yield Text("dada.why_into_reach", move=name)
        for horse in after.horses[seat]:
            if horse != stride.target and _is_in_reach(after, seat, horse):
                yield Text("dada.why_left_in_reach", move=name, place=place(track, seat, horse))

    def fortune(self, state: State, seat: Seat) -> float:
        if outcome := self.game.outcome(state):
            return seat in outcome.winners
        return prospects(state)[seat]


def _next_strides(track: Track, seat: Seat) -> Iterator[Stride]:
    return (stride for die in range(1, 7) for stride in track.strides(seat, die))


def _is_in_reach(track: Track, seat: Seat, horse: int) -> bool:
    """Whether one throw could send this horse home."""
    return 0 < horse <= FOOT and any(
        stride.victim == seat and track.square(rival, stride.target) == track.square(seat, horse)
        for rival in range(len(track.horses))
        for stride in _next_strides(track, rival)
    )


def _walks_into_reach(track: Track, seat: Seat, stride: Stride) -> bool:
    return _is_in_reach(track.after(seat, stride), seat, stride.target)


def _threatens(track: Track, seat: Seat, horse: int) -> bool:
    return any(
        stride.origin == horse and stride.victim is not None
        for stride in _next_strides(track, seat)
    )
