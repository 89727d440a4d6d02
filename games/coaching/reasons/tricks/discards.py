"""Why to discard these cards, in the games that have an écart."""

from abc import ABC
from collections.abc import Iterator
from math import comb
from typing import TypeVar

from games.coaching import Decision, percent
from games.coaching.reasons.tricks.cardplay import TrickCoach
from games.core import Text
from games.kit.cards.pack import Cards, rank_of, shorts, without
from games.kit.tricks.exchange import ExchangeGame, ExchangeState, discarded_by, is_exchange
from games.kit.tricks.game import TrickView
from games.robots.tricks.reading import Reading

S = TypeVar("S", bound=ExchangeState)


class ExchangeCoach(TrickCoach[S], ABC):
    """Its reasons are for a short hand with trumps. Another game overrides them."""

    game: ExchangeGame[S]

    def is_before_play(self, state: S) -> bool:
        return state.exchanging is not None

    def reading(self, view: TrickView[S]) -> Reading:
        gone = self.game.gone(view)
        return Reading(view.deal, self.aims(view.state), gone, self.game.clues(view))

    def unseen(self, view: TrickView[S]) -> Cards:
        seen = {*self.reading(view).gone, *(card for hand in view.deal.hands for card in hand)}
        return tuple(card for card in view.deal.rules.pack if card not in seen)

    def merits(self, decision: Decision[TrickView[S]], move: str) -> Iterator[Text]:
        if is_exchange(move):
            return self.discard_merits(decision.view, discarded_by(move))
        return super().merits(decision, move)

    def faults(self, decision: Decision[TrickView[S]], move: str) -> Iterator[Text]:
        if is_exchange(move):
            return self.discard_faults(decision.view, discarded_by(move))
        return super().faults(decision, move)

    def discard_merits(self, view: TrickView[S], thrown: Cards) -> Iterator[Text]:
        rules, good, unseen = view.deal.rules, good_cards(view), self.unseen(view)
        kept = without(view.hand, thrown)
        if not thrown and len(good) > 2:
            yield Text("discards.why_stand", cards=shorts(good))
        if not thrown or set(thrown) & set(good):
            return
        trumps = sum(rules.suits[card] == rules.trump for card in unseen)
        odds = percent(odds_of_any(trumps, len(unseen), len(thrown)))
        if trumps and max(map(rules.height, thrown)) <= min(
            (rules.height(card) for card in kept if card not in good), default=99
        ):
            yield Text("discards.why_weakest", count=len(thrown), odds=odds)

    def discard_faults(self, view: TrickView[S], thrown: Cards) -> Iterator[Text]:
        good, kept = good_cards(view), without(view.hand, thrown)
        if lost := [card for card in thrown if card in good]:
            yield Text("discards.why_throws_good", cards=shorts(lost))
        small = [card for card in kept if card not in good and rank_of(card).isdigit()]
        if small and len(thrown) < self.game.limits(view.state)[-1]:
            yield Text("discards.why_keeps_small", cards=shorts(small))


def good_cards(view: TrickView[S]) -> Cards:
    """Trumps, and the top card of each suit."""
    rules = view.deal.rules
    return tuple(
        card
        for card in view.hand
        if rules.suits[card] == rules.trump or rank_of(card) == rules.ranks[0]
    )


def odds_of_any(wanted: int, unseen: int, drawn: int) -> float:
    return 1 - comb(unseen - wanted, drawn) / comb(unseen, drawn)
