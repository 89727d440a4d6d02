"""At piquet voleur, only the cards are left to choose."""

from collections.abc import Iterator

from games.coaching import Decision, Scale
from games.coaching.reasons.tricks import counting
from games.coaching.reasons.tricks.cardplay import TrickCoach
from games.core import Seat, Text
from games.kit.tricks.annonces.scoring import CountingState
from games.kit.tricks.game import TrickView
from games.robots.tricks import annonces
from games.robots.tricks.thumb import Aims


class PiquetVoleurCoach(TrickCoach[CountingState]):
    def aims(self, state: CountingState) -> Aims:
        return annonces.aims(state)

    def banked(self, state: CountingState, seat: Seat) -> float:
        """The aims count the declarations, unless those have ended the game."""
        return super().banked(state, seat) if state.ended else 0

    def scale(self, decision: Decision[TrickView[CountingState]]) -> Scale:
        return counting.SCALE

    def merits(self, decision: Decision[TrickView[CountingState]], move: str) -> Iterator[Text]:
        yield from counting.merits(self, decision.view, move)
        yield from super().merits(decision, move)
