"""At polignac a good card loses its trick, and takes a jack or a high card with it."""

from collections.abc import Iterator
from functools import partial

from games.cards.polignac import robot
from games.cards.polignac.rules import PENALTIES, penalty
from games.coaching import Counted, Decision, Scale
from games.coaching.reasons.tricks.cardplay import TrickCoach
from games.core import Seat, Text
from games.kit.cards.pack import Card, short, suit_name
from games.kit.tricks.game import TrickState, TrickView
from games.robots.tricks.reading import Reading
from games.robots.tricks.thumb import Aims


class PolignacCoach(TrickCoach[TrickState]):
    def aims(self, state: TrickState) -> Aims:
        return robot.card_aims(state.deal.players)

    def banked(self, state: TrickState, seat: Seat) -> float:
        return -super().banked(state, seat)

    def scale(self, decision: Decision[TrickView[TrickState]]) -> Scale:
        return Counted(0.6, kind="estimate")

    def card_merits(self, at: Reading, card: Card) -> Iterator[Text]:
        deal, suit = at.deal, at.suit(card)
        say = partial(Text, card=short(card), suit=suit_name(suit))
        losers = [other for other in deal.playable if other not in at.takers]
        if card in losers:
            if card in PENALTIES:
                yield say("polignac.why_give_jack", points=PENALTIES[card])
            elif penalty(deal.trick) and at.takers:
                yield Text("polignac.why_dodge", points=penalty(deal.trick))
            if at.cost(card) == max(map(at.cost, losers)):
                yield say("polignac.why_shed")
        elif not at.later and not penalty((*deal.trick, card)):
            yield say("polignac.why_harmless")
        elif card in PENALTIES and at.above(card):
            yield say("polignac.why_offer_jack", top=short(at.above(card)[-1]))
        if at.held(suit) == (card,) and card not in PENALTIES:
            yield say("polignac.why_void")
        if card in at.takers and at.answers(card, at.later) and card == at.held(suit)[-1]:
            yield say("polignac.why_low")
        jack = f"V{suit}"
        if jack in at.hand and card != jack:
            yield say("polignac.why_keep_jack", jack=short(jack))
        elif jack in at.above(card):
            yield say("polignac.why_under_jack", jack=short(jack))

    def card_faults(self, at: Reading, card: Card, better: Card | None) -> Iterator[Text]:
        playable, jack = at.deal.playable, f"V{at.suit(card)}"
        losers = [other for other in playable if other not in at.takers]
        if card in losers:
            if card not in PENALTIES and (jacks := [c for c in losers if c in PENALTIES]):
                yield Text("polignac.why_kept_jack", jack=short(jacks[0]))
        elif points := penalty((*at.deal.trick, card)):
            yield Text("polignac.why_takes_jack", card=short(card), points=points)
        elif jack in at.may_hold(at.later) and jack not in at.above(card):
            yield Text("polignac.why_over_jack", card=short(card), jack=short(jack))
