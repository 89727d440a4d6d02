"""At zanzi only the best hand counts."""

from collections.abc import Iterator

from games.coaching import Decision, Odds, Scale
from games.coaching.reasons.keeping import Aim, ThreeDiceCoach, edge
from games.core import Seat, Text
from games.dice.zanzi.state import State, is_zanzi
from games.kit.dice.faces import high_first
from games.kit.dice.rounds import foremost


class ZanziCoach(ThreeDiceCoach[State]):
    def scale(self, decision: Decision[State]) -> Scale:
        return Odds(0.08, "zanzi.to_take")

    def aims(self, state: State) -> Iterator[Aim]:
        if state.merits:
            leader, limit = foremost(state.merits)[0], state.hand.limit
            yield Aim(
                Text("keeping.to_beat", dice=high_first(state.round.made[leader].dice)),
                lambda dice, left: state.scale.merit(dice, limit - left) > state.merits[leader],
                Text("zanzi.has_the_best"),
            )
        elif is_zanzi(state.hand.dice):
            yield Aim(Text("zanzi.to_make"), lambda dice, _: is_zanzi(dice), Text("zanzi.has_one"))

    def fortune(self, state: State, seat: Seat) -> float:
        ahead = 0 if state.round.done else edge(state.round, seat, state.scale.merit)
        return state.won[seat] + ahead
