"""At mille a coup must score for the turn to go on."""

from collections.abc import Iterator

from games.coaching import Counted, Decision, Scale
from games.coaching.reasons.keeping import Aim, ThreeDiceCoach
from games.core import Seat, Text
from games.dice.mille.robot import MEAN_TURN
from games.dice.mille.state import State, points
from games.kit.dice.rethrows import RETHROW, kept_by
from games.robots.keeping import Keeper

_TURN = Keeper(lambda dice, _: points(dice) and points(dice) + MEAN_TURN, most=2)


class MilleCoach(ThreeDiceCoach[State]):
    def scale(self, decision: Decision[State]) -> Scale:
        return Counted(20)

    def aims(self, state: State) -> Iterator[Aim]:
        scored = Text("mille.has_scored", points=points(state.hand.dice))
        yield Aim(Text("mille.to_go_on"), lambda dice, _: points(dice) > 0, scored)
        yield Aim(Text("mille.to_win"), lambda dice, _: points(dice) >= state.need)

    def merits(self, decision: Decision[State], move: str) -> Iterator[Text]:

        yield from super().merits(decision, move)
        if move.startswith(RETHROW) and 6 in kept_by(decision.view.hand.dice, move):
            yield Text("mille.why_free_throw")

    def fortune(self, state: State, seat: Seat) -> float:
        hand, scores = state.hand, list(state.scores)
        to_come = max(_TURN.values(hand.dice, hand.left).values()) if hand.dice else MEAN_TURN
        scores[state.turn] += 0 if state.over else round(to_come)
        return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)
