"""Le piquet voleur: two teams, no écart, and a partner's best holding carries the other's too."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from games.core import Chance, DuplicateForm, Option, Options, Seat, Setup, Step, Text, Who, joined
from games.kit.cards.pack import PACK_32, Card, of_suit
from games.kit.tricks.annonces.scoring import (
    COUNTING,
    TARGET,
    CountingState,
    cartes_blanches,
    count_deal,
    count_lead,
    count_lines,
    count_trick,
    deals_option,
    declare,
    rules_page,
)
from games.kit.tricks.deal import Clue, Deal, Trick, TrickRules
from games.kit.tricks.exchange import Stock
from games.kit.tricks.game import PARTNERS, TrickGame, TrickView, dealt, new_deal

HAND = 8


class PiquetVoleur(TrickGame[CountingState]):
    id = "piquet-voleur"
    players = (4,)
    usual_players = 4
    duplicate = DuplicateForm(4, {"donnes": "1"})
    options = (TARGET, deals_option("1", "2", "4"), Option("pic", "30", ("20", "30")), COUNTING)
    presets = {"court": {"donnes": "2"}, "moderne": {"pic": "20", "compte": "classique"}}

    def teams(self, players: int, options: Options) -> Sequence[Sequence[Seat]]:
        return PARTNERS

    def start(self, setup: Setup, chance: Chance) -> Step[CountingState]:
        deal, stock = _deal(chance), Stock.of((), 4)
        return _open(
            CountingState(
                options=setup.options, deal=deal, totals=(0,) * 4, stock=stock, exchanging=None
            )
        )

    def rules(self, setup: Setup) -> Sequence[Text]:
        return rules_page(self.id, setup.options)

    def trick_taken(self, state: CountingState, trick: Trick) -> Step[CountingState]:
        return count_trick(state, trick) or super().trick_taken(state, trick)

    def deal_over(self, state: CountingState, chance: Chance) -> Step[CountingState]:
        return count_deal(state, partial(next_deal, chance=chance))

    def card_played(self, state: CountingState, seat: Seat, card: Card) -> Step[CountingState]:
        return count_lead(state, seat, card) or super().card_played(state, seat, card)

    def describe(self, view: TrickView[CountingState]) -> Sequence[Text]:
        return [*count_lines(view.state), *super().describe(view)]

    def status(self, view: TrickView[CountingState]) -> Sequence[Text]:
        """What each has declared, once the narration has moved on: it tells what they hold."""
        scoring = [held for verdict in view.state.count.verdicts for held in verdict.scoring]
        hands = [
            Text("piquet-voleur.holds", who=Who(seat), holdings=joined(", ", names))
            for seat in range(4)
            if (names := [held.name(".line") for owner, held in scoring if owner == seat])
        ]
        if not hands or not view.deal.past or view.state.ended:
            return []
        return [Text("piquet-voleur.declared", hands=joined(" · ", hands))]

    def imagine(self, view: TrickView[CountingState], chance: Chance) -> CountingState:
        """A point that scored tells how many cards of its suit its holder still has."""
        deal, clues = view.deal, []
        for verdict in view.state.count.verdicts[:1]:
            for seat, point in verdict.scoring:
                left = point.size - len(of_suit(deal.played_by(seat), point.suit))
                clues.append(Clue(seat, of_suit(PACK_32, point.suit), left))
        return replace(view.state, deal=deal.imagined(chance, clues=clues)[0])


def _deal(chance: Chance, previous: Deal | None = None) -> Deal:
    return new_deal(chance, TrickRules(PACK_32), 4, HAND, previous)[0]


def next_deal(state: CountingState, chance: Chance) -> Step[CountingState]:
    return _open(replace(state, deal=_deal(chance, state.deal)))


def _open(state: CountingState) -> Step[CountingState]:
    state, blanches = cartes_blanches(state)
    state, declared = declare(state)
    return state, [dealt(state.deal), *blanches, *declared]
