"""The card play of both piquets, where the last trick and the capot are worth most."""

from collections.abc import Iterator
from typing import TypeVar

from games.coaching import Counted, Decision, Scale
from games.coaching.reasons.cardplay import TrickCoach
from games.core import Seat, Text
from games.kit.cards.pack import short, without
from games.kit.tricks.annonces import count
from games.kit.tricks.annonces.scoring import CountingState
from games.kit.tricks.game import TrickView
from games.robots import annonces
from games.robots.thumb import Aims

S = TypeVar("S", bound=CountingState)


class CountingCoach(TrickCoach[S]):
    def aims(self, state: S) -> Aims:
        return annonces.aims(state)

    def banked(self, state: S, seat: Seat) -> float:
        """The aims count the declarations, unless those have ended the game."""
        return super().banked(state, seat) if state.ended else 0

    def scale(self, decision: Decision[TrickView[S]]) -> Scale:
        return Counted(5, kind="estimate")

    def merits(self, decision: Decision[TrickView[S]], move: str) -> Iterator[Text]:
        view = decision.view
        if move in view.hand and not (at := self.reading(view)).are_alike(view.deal.playable):
            winners = {(trick.winner or 0) % 2 for trick in view.deal.past}
            sure = [card for card in at.takers if not at.threats(card)]
            if winners == {1 - decision.seat % 2} and move in sure and at.is_cheapest(move, sure):
                yield Text("counting.why_saves_capot", card=short(move), points=count.CAPOT)
            last = count.Scale.of(view.state.options).trick(led=True, last=True)
            kept = without(view.hand, [move])
            if len(kept) == 1 and last > 1 and not at.above(kept[0]) and at.above(move):
                yield Text("counting.why_last_trick", card=short(kept[0]), points=last)
        yield from super().merits(decision, move)
