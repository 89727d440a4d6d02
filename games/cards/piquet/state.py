"""A game of piquet, and what a look at the talon has taught a player."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from games.kit.cards.pack import HIDDEN, Cards, Hands
from games.kit.seats import put
from games.kit.tricks.annonces.scoring import CountingState
from games.kit.tricks.game import TrickView

HAND = 12
ELDESTS_SHARE = 5  # of the talon; the other three cards are the dealer's


@dataclass(frozen=True, kw_only=True)
class State(CountingState):
    glimpsed: Hands = ((), ())  # by seat, the talon's cards that it saw and did not take
    blanches: Cards = ()  # a hand dealt with no court card, once it has been shown

    @property
    def limits(self) -> range:
        """How many cards the exchanging seat may discard."""
        if self.exchanging == self.deal.eldest:
            return range(1, ELDESTS_SHARE + 1)
        left = ELDESTS_SHARE - len(self.stock.discards[self.deal.eldest])
        least = 1 if self.options["ecart"] == "libre" else left + 1
        return range(least, len(self.stock.cards) + 1)


View: TypeAlias = TrickView[State]


def informed(view: View) -> View:
    """The view, with each glimpsed card put where the seat knows it to be."""
    if view.seat is None:
        return view
    state, deal = view.state, view.deal
    glimpsed = state.glimpsed[view.seat]
    taken = len(state.stock.discards[deal.dealer]) if view.seat == deal.eldest else 0
    if taken:
        hand = deal.hands[deal.dealer]
        known = {*hand, *glimpsed[:taken]} - {HIDDEN, *deal.played}
        hand = deal.rules.in_order(known) + (HIDDEN,) * (len(hand) - len(known))
        deal = replace(deal, hands=put(deal.hands, deal.dealer, hand))
    talon = glimpsed[taken:] + state.stock.cards[len(glimpsed[taken:]) :]
    return TrickView(replace(state, deal=deal, stock=replace(state.stock, cards=talon)), view.seat)
