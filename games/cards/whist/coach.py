"""At whist, only the team's tricks count."""

from games.cards.whist.rules import State
from games.coaching import Counted, Decision, Scale
from games.coaching.reasons.tricks.cardplay import TrickCoach
from games.kit.tricks.game import TrickView
from games.robots.tricks.thumb import Aims


class WhistCoach(TrickCoach[State]):
    def aims(self, state: State) -> Aims:
        return Aims(sides=(0, 1, 0, 1))

    def scale(self, decision: Decision[TrickView[State]]) -> Scale:
        return Counted(0.5, "cardplay.trick", kind="estimate")
