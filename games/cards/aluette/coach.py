"""At aluette there are no suits, equal cards spoil a trick, and each player counts their own."""

from collections.abc import Iterator
from functools import partial

from games.cards.aluette import controls, pack, robot, signs
from games.cards.aluette.state import State, View, in_front
from games.coaching import Counted, Decision, Scale
from games.coaching.reasons.tricks.cardplay import TrickCoach
from games.core import Chance, Text, Who
from games.kit.cards.pack import Card
from games.kit.tricks.deal import Trick
from games.robots import Effort, Values
from games.robots.tricks.reading import Reading
from games.robots.tricks.thumb import Aims

A_POINT = 1.4  # in the robot's values, which add a tenth for each of the winner's tricks


class AluetteCoach(TrickCoach[State]):
    def aims(self, state: State) -> Aims:
        return robot.card_aims(state)

    def reading(self, view: View) -> Reading:
        return Reading(view.deal, self.aims(view.state), clues=signs.clues(view))

    def card_of(self, view: View, move: str) -> Card | None:
        return controls.parts(move)[0]

    def weigh(self, view: View, effort: Effort, chance: Chance) -> Values[str]:
        """A card that goes with a sign is worth what it is worth alone."""
        cards = {move: card for move in effort.priced if (card := self.card_of(view, move))}
        values = super().weigh(view, effort._replace(priced=frozenset(cards.values())), chance)
        signed = {move: values.by_move[c] for move, c in cards.items() if c in values.by_move}
        return values._replace(by_move={**values.by_move, **signed})

    def scale(self, decision: Decision[View]) -> Scale:
        return Counted(0.45, per=A_POINT, kind="estimate")

    def merits(self, decision: Decision[View], move: str) -> Iterator[Text]:
        view, words = decision.view, controls.parts(move)[1]
        if view.state.choosing and signs.MISERE in words:
            yield Text("aluette.why_misere")
        elif view.state.choosing and set(words) - {signs.MORDIENNE}:
            yield Text("aluette.why_signs")
        yield from super().merits(decision, move)

    def card_merits(self, at: Reading, card: Card) -> Iterator[Text]:
        deal, say = at.deal, partial(Text, card=pack.name(card))
        if card in at.takers and not at.threats(card):
            ahead = in_front((*deal.past, Trick(deal.leader, (), deal.turn))) == deal.turn
            sure = [other for other in at.takers if not at.threats(other)]
            if ahead and in_front(deal.past) != deal.turn and at.is_cheapest(card, sure):
                yield say("aluette.why_in_front")
        if at.winner() in at.opponents(at.others) and at.winner(card) is None:
            yield say("aluette.why_spoil", who=Who(at.winner() or 0))
        for partner in at.partners(at.later) if at.is_cheapest(card, at.hand) else ():
            signed = [c for c in at.holds(partner) if c in at.answers(card, [partner])]
            if signed:
                yield Text("aluette.why_signed", who=Who(partner), card=pack.name(signed[0]))
        yield from super().card_merits(at, card)

    def leading(self, at: Reading, card: Card) -> Iterator[Text]:
        best = at.hand[0]
        if not (threats := at.threats(card)):
            yield Text("cardplay.why_cash", card=pack.name(card))
        elif at.cost(card) < at.cost(best) and card not in pack.STRONG:
            yield Text("cardplay.why_low_lead", card=pack.name(card), kept=pack.name(best))
        elif card in pack.STRONG:
            yield Text("aluette.why_strong_lead", card=pack.name(card), count=len(threats))
