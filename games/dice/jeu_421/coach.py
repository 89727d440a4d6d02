"""At 421 a hand is played first not to be the lowest, then to be the highest."""

from collections.abc import Iterator

from games.coaching import Counted, Decision, Scale
from games.coaching.reasons.keeping import Aim, ThreeDiceCoach, edge
from games.core import Seat, Text
from games.dice.jeu_421.scale import BEST, kind
from games.dice.jeu_421.state import State
from games.kit.dice.faces import high_first

_A_ROUND = 3  # jetons, roughly, between the best hand and an ordinary one


class QuatreVingtEtUnCoach(ThreeDiceCoach[State]):
    def scale(self, decision: Decision[State]) -> Scale:
        return Counted(0.5, "coaching.jeton", kind="estimate")

    def aims(self, state: State) -> Iterator[Aim]:
        rank = state.scale.rank
        made = sorted((hand.dice for hand in state.round.made.values()), key=rank)
        if made:
            low, high = made[0], made[-1]
            words = Text("keeping.to_beat", dice=high_first(high))
            yield Aim(words, lambda dice, _: rank(dice) > rank(high), Text("421.has_the_best"))
            words = Text("421.to_escape", dice=high_first(low))
            yield Aim(words, lambda dice, _: rank(dice) > rank(low), Text("421.is_not_the_lowest"))
        words = Text("keeping.to_make", dice=high_first(BEST))
        yield Aim(words, lambda dice, _: dice == BEST, Text("421.is_unbeatable"))
        yield Aim(Text("421.to_combine"), lambda dice, _: kind(dice) != "other")

    def fortune(self, state: State, seat: Seat) -> float:
        ahead = 0 if state.over else edge(state.round, seat, state.scale.rank)
        return _A_ROUND * ahead - state.held[seat]
