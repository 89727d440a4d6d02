"""A game of écarté, and what its tricks score."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from games.core import Seat
from games.kit.cards.pack import Card, Cards
from games.kit.tricks.exchange import ExchangeState
from games.kit.tricks.game import TrickView

HAND = 5
PLAY, ACCEPT, REFUSE = "joue", "accepte", "refuse"


@dataclass(frozen=True, kw_only=True)
class State(ExchangeState):
    turned: Card
    # Until the play: eldest proposes or plays, the dealer answers, then follows with an écart.
    step: Literal["propose", "answer", "follow"] = "propose"
    proposed: Cards = ()
    at_risk: Seat | None = None  # who chose to play the hands as dealt, and pays for losing

    @property
    def single_deal(self) -> bool:
        return self.options["cible"] == "1"

    @property
    def king(self) -> Card:
        return f"R{self.deal.rules.trump}"

    @property
    def untouched(self) -> bool:
        """Whether the hands are still as they were dealt."""
        return not any(self.stock.discards)

    @property
    def fault(self) -> str:
        """Why the seat at risk is so."""
        return "refusal" if self.at_risk == self.deal.dealer else "authority"

    @property
    def limits(self) -> range:
        return range(self.step != "follow", min(HAND, len(self.stock.cards)) + 1)

    def points(self, winner: Seat, tricks: int) -> int:
        earned = 1 + (tricks == HAND) + (self.at_risk == 1 - winner)
        return min(earned, self.options.number("plafond"))


View: TypeAlias = TrickView[State]
