"""Why to play a card, where tricks are wanted; and the luck of a deal."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import partial
from statistics import fmean
from typing import TypeVar

from games.coaching import Coach, Decision
from games.core import Chance, Seat, Text, Who, Words
from games.kit.cards.pack import Card, suit_name
from games.kit.tricks.game import TrickGame, TrickState, TrickView
from games.robots import Effort
from games.robots.tricks.reading import Reading
from games.robots.tricks.thumb import Aims, Thumb

S = TypeVar("S", bound=TrickState)


class TrickCoach(Coach[TrickView[S]], ABC):
    """A game gives `aims` and `scale`. It answers for its other moves in `merits` and `faults`."""

    game: TrickGame[S]
    usual_level = 2  # of the robot that bids and discards when luck is measured: it must be quick

    @abstractmethod
    def aims(self, state: S) -> Aims:
        """The sides and the cards' points, as the robot has them."""

    def reading(self, view: TrickView[S]) -> Reading:
        return Reading(view.deal, self.aims(view.state))

    def thumb(self, state: S) -> Thumb:
        return Thumb(state.deal.rules, self.aims(state))

    def card_of(self, view: TrickView[S], move: str) -> Card | None:
        return move if move in view.hand else None

    def name(self, decision: Decision[TrickView[S]], move: str) -> Words:
        card = self.card_of(decision.view, move)
        return self.game.card_name(card) if card else super().name(decision, move)

    def merits(self, decision: Decision[TrickView[S]], move: str) -> Iterator[Text]:
        if card := self.card_of(decision.view, move):
            at = self.reading(decision.view)
            if len(at.deal.playable) == 1:
                yield Text("cardplay.why_only_card")
            elif at.are_alike(at.deal.playable):
                yield Text("cardplay.why_alike")
            else:
                yield from self.card_merits(at, card)

    def faults(self, decision: Decision[TrickView[S]], move: str) -> Iterator[Text]:
        if card := self.card_of(decision.view, move):
            better = self.card_of(decision.view, decision.move)
            yield from self.card_faults(self.reading(decision.view), card, better)

    def fortune(self, state: S, seat: Seat) -> float:
        """What the deal would bring by rules of thumb, with every hand on the table."""
        game, number, chance = self.game, state.deal.number, Chance(b"fortune")
        while not state.ended and state.deal.number == number:
            if not self.is_before_play(state):
                tricks = self.thumb(state).play_out(state.deal)
                return self.banked(state, seat) + self.aims(state).value(tricks, seat)
            mover = game.waiting(state)[0]
            move = game.robot(game.view(state, mover), Effort(self.usual_level), chance).move
            state, _ = game.play(state, mover, move, chance)
        return self.banked(state, seat)

    def is_before_play(self, state: S) -> bool:
        return False

    def banked(self, state: S, seat: Seat) -> float:
        """The seat's lead in all that `aims` leaves out."""
        sides = self.aims(state).sides
        rivals = (state.totals[other] for other, side in enumerate(sides) if side != sides[seat])
        return state.totals[seat] - fmean(rivals)

    # A card

    def card_merits(self, at: Reading, card: Card) -> Iterator[Text]:
        if not at.deal.trick:
            return self.leading(at, card)
        if card in at.takers:
            return self.taking(at, card)
        if at.is_partner(at.winner(card)):
            return self.supporting(at, card)
        return self.giving_way(at, card)

    def leading(self, at: Reading, card: Card) -> Iterator[Text]:
        suit, above, name = at.suit(card), at.above(card), self.game.card_name
        held, out, opponents = at.held(suit), at.may_hold(at.others, suit), at.opponents(at.others)
        say = partial(Text, card=name(card), suit=suit_name(suit))
        trumpers = [seat for seat in opponents if at.may_trump(seat, suit)]
        if at.is_trump(card) and at.may_hold(opponents, suit):
            if not above:
                yield say("cardplay.why_master_trump")
            if len(held) > 1 and 2 * len(held) >= len(out):
                yield Text("cardplay.why_draw_trumps", held=len(held), out=len(out))
        elif not at.threats(card):
            yield say("cardplay.why_cash")
        elif not above and not trumpers:
            yield say("cardplay.why_master")
        for partner in at.partners(at.others) if above else ():
            if above[0] in at.holds(partner):
                yield say("cardplay.why_to_partner", who=Who(partner), top=name(above[0]))
            elif at.may_trump(partner, suit):
                yield say("cardplay.why_partner_trumps", who=Who(partner))
        if trumpers and not above:
            yield say("cardplay.why_force_trump", who=Who(trumpers[0]))
        equals = [other for other in held if other != card and at.above(other) == above]
        if len(above) == 1 and equals:
            yield say("cardplay.why_force_out", top=name(above[0]), heir=name(equals[0]))
        yield from self.shortening(at, card)
        longest = max(len(at.held(at.suit(other))) for other in at.hand)
        if len(held) == longest > max(2, len(out) / len(at.others)) and not at.is_trump(card):
            yield say("cardplay.why_long_suit", count=len(held))
        better = [other for other in at.hand if at.cost(other) > at.cost(card)]
        if above and card == held[-1] and not at.points(card) and 2 * len(better) >= len(at.hand):
            yield say("cardplay.why_low_lead", kept=name(max(better, key=at.cost)))

    def taking(self, at: Reading, card: Card) -> Iterator[Text]:
        led, threats, name = at.suit(at.deal.trick[0]), at.threats(card), self.game.card_name
        say = partial(Text, card=name(card), best=name(at.best))
        sure = [other for other in at.takers if not at.threats(other)]
        if at.is_partner(winner := at.winner()):
            low = [other for other in at.deal.playable if other not in at.takers]
            if low and len(threats) < len(at.threats(low[0])):
                yield say("cardplay.why_protect", who=Who(winner or 0))
            return
        if len(sure) > 1 and card in sure and at.is_cheapest(card, sure):
            yield say("cardplay.why_cheapest_winner")
        elif not threats and (points := at.points(*at.deal.trick, card)):
            yield say("cardplay.why_bank", points=points)
        elif at.suit(card) != led:
            yield say("cardplay.why_trump", suit=suit_name(led))
        elif not threats:
            yield say("cardplay.why_sure")
        elif all(at.suit(threat) != led for threat in threats):
            yield say("cardplay.why_master", suit=suit_name(led))
        elif at.is_cheapest(card, at.takers):
            yield say("cardplay.why_cover")
        elif not any(
            at.above(other) != at.above(card) for other in at.takers[: at.takers.index(card)]
        ):
            yield say("cardplay.why_play_high", who=Who(at.opponents(at.later)[0]))

    def supporting(self, at: Reading, card: Card) -> Iterator[Text]:
        playable, name = at.deal.playable, self.game.card_name
        say = partial(Text, card=name(card), best=name(at.best), who=Who(at.winner() or 0))
        if at.points(card) > min(map(at.points, playable)):
            yield say("cardplay.why_feed", points=at.points(card))
        if not at.is_trump(card) and any(map(at.is_trump, playable)):
            yield say("cardplay.why_keep_trump")
        yield from self.shortening(at, card)
        if at.is_cheapest(card, at.held(at.suit(card))) and not at.points(card):
            yield say("cardplay.why_partner_winning")

    def giving_way(self, at: Reading, card: Card) -> Iterator[Text]:
        playable, name = at.deal.playable, self.game.card_name
        say = partial(Text, card=name(card), best=name(at.best))
        helpers = [seat for seat in at.partners(at.later) if at.answers(card, [seat])]
        is_low = at.is_cheapest(card, at.held(at.suit(card)))
        if helpers and at.points(card) > min(map(at.points, playable)):
            yield say("cardplay.why_bet_on_partner", who=Who(helpers[0]), points=at.points(card))
        yield from self.shortening(at, card)
        if at.takers and is_low:
            kept = name(max(at.takers, key=at.cost))
            if helpers:
                yield say("cardplay.why_leave_to_partner", who=Who(helpers[0]), kept=kept)
            else:
                yield say("cardplay.why_duck", kept=kept)
        elif not at.takers and at.is_cheapest(card, playable):
            yield say("cardplay.why_cannot_win")
        elif not at.takers and is_low and at.above(card):
            yield say("cardplay.why_discard", suit=suit_name(at.suit(card)))

    def shortening(self, at: Reading, card: Card) -> Iterator[Text]:
        suit = at.suit(card)
        is_bare = at.held(suit) == (card,) and not at.is_trump(card)
        if is_bare and at.held(at.deal.rules.trump) and at.above(card):
            yield Text("cardplay.why_void", card=self.game.card_name(card), suit=suit_name(suit))

    def card_faults(self, at: Reading, card: Card, better: Card | None) -> Iterator[Text]:
        def instead(cards: list[Card]) -> Words:
            """The card that is advised, if it will do: to name another would contradict it."""
            return name(better if better and better in cards else min(cards, key=at.cost))

        playable, name, suit = at.deal.playable, self.game.card_name, at.suit(card)
        say, winner = partial(Text, card=name(card)), at.winner()
        sure = [other for other in at.takers if not at.threats(other)]
        lower = [c for c in playable if at.cost(c) < at.cost(card) and not at.are_alike((c, card))]
        if card not in at.takers:
            ours = at.is_partner(at.winner(card))
            if sure and not ours:
                yield say("cardplay.why_let_go", sure=instead(sure))
            lost = not ours and not at.answers(card, at.partners(at.later))
            if lost and at.points(card) > min(map(at.points, playable)):
                yield say("cardplay.why_gives_points", points=at.points(card))
            elif lower and not (ours and at.points(card)):
                yield say("cardplay.why_wasted")
            return
        if winner is not None and at.is_partner(winner) and set(lower) - set(at.takers):
            yield say("cardplay.why_over_partner", who=Who(winner), best=name(at.best))
        if at.deal.trick and (enough := [other for other in lower if other in sure]):
            yield say("cardplay.why_overpaid", enough=instead(enough))
        led = at.suit((*at.deal.trick, card)[0])
        trumpers = [seat for seat in at.opponents(at.later) if at.may_trump(seat, led)]
        if trumpers and suit == led:
            yield say("cardplay.why_into_trump", who=Who(trumpers[0]), suit=suit_name(suit))
        above = [other for other in at.above(card) if other in at.threats(card)]
        if above and lower and (at.points(card) or len(above) < 3):
            yield say("cardplay.why_exposed", top=name(above[0]))
