"""At mistigri, a discard plays for a flush or for one trick."""

from collections.abc import Iterator
from math import comb

from games.cards.mistigri import robot
from games.cards.mistigri.state import State, View
from games.coaching import Counted, Decision, Scale, percent
from games.coaching.reasons.tricks.discards import ExchangeCoach
from games.core import Text
from games.kit.cards.pack import Cards, suit_name, without
from games.robots.tricks.thumb import Aims


class MistigriCoach(ExchangeCoach[State]):
    def aims(self, state: State) -> Aims:
        return robot.card_aims(state)

    def scale(self, decision: Decision[View]) -> Scale:
        state = decision.view.state
        first_trick = state.takings(1) - state.takings(0)
        return Counted(first_trick / 5, "coaching.jeton", kind="estimate")

    def discard_merits(self, view: View, thrown: Cards) -> Iterator[Text]:
        state, suits, unseen = view.state, view.deal.rules.suits, self.unseen(view)
        kept = {suits[card] for card in without(view.hand, thrown)}
        if not thrown and state.flush(view.seat or 0):
            yield Text("mistigri.why_flush", pot=state.pot)
        elif len(kept) == 1 and len(thrown) in (1, 2):
            outs, drawn = sum(suits[card] in kept for card in unseen), len(thrown)
            if odds := percent(comb(outs, drawn) / comb(len(unseen), drawn)):
                suit = suit_name(kept.pop())
                yield Text("mistigri.why_flush_draw", suit=suit, odds=odds, pot=state.pot)
        yield from super().discard_merits(view, thrown)

    def discard_faults(self, view: View, thrown: Cards) -> Iterator[Text]:
        if thrown and view.state.flush(view.seat or 0):
            yield Text("mistigri.why_breaks_flush", pot=view.state.pot)
        yield from super().discard_faults(view, thrown)
