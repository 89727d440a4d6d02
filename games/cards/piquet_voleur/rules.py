"""Le piquet voleur: two teams, no écart, and a partner's best holding carries the other's too."""

from collections.abc import Sequence
from dataclasses import replace

from games.core import Chance, Option, Options, Seat, Setup, Step, Text, Who, joined
from games.kit.cards.pack import PACK_32, of_suit
from games.kit.tricks.annonces.game import (
    COUNTING,
    TARGET,
    CountingGame,
    CountingState,
    cartes_blanches,
    deals_option,
    declare,
)
from games.kit.tricks.deal import Clue, Deal, TrickRules
from games.kit.tricks.game import PARTNERS, TrickView, dealt, new_deal
from games.robots.annonces import aims, played_by
from games.robots.tricks import choose_card

HAND = 8


class PiquetVoleur(CountingGame[CountingState]):
    id = "piquet-voleur"
    players = (4,)
    usual_players = 4
    minutes = 30
    options = (TARGET, deals_option("2", "4"), Option("pic", "30", ("20", "30")), COUNTING)
    presets = {"court": {"donnes": "2"}, "moderne": {"pic": "20", "compte": "classique"}}

    def teams(self, players: int, options: Options) -> Sequence[Sequence[Seat]]:
        return PARTNERS

    def start(self, setup: Setup, chance: Chance) -> Step[CountingState]:
        return _open(CountingState(options=setup.options, deal=_deal(chance), totals=(0,) * 4))

    def next_deal(self, state: CountingState, chance: Chance) -> Step[CountingState]:
        return _open(replace(state, deal=_deal(chance, state.deal)))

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
                left = point.size - len(of_suit(played_by(deal, seat), point.suit))
                clues.append(Clue(seat, of_suit(PACK_32, point.suit), left))
        return replace(view.state, deal=deal.imagined(chance, clues=clues)[0])

    def robot(self, view: TrickView[CountingState], level: int, chance: Chance) -> str:
        def imagine(own: Chance) -> Deal:
            return self.imagine(view, own).deal

        return choose_card(view.deal, aims(view.state), level, chance, imagine)


def _deal(chance: Chance, previous: Deal | None = None) -> Deal:
    return new_deal(chance, TrickRules(PACK_32), 4, HAND, previous)[0]


def _open(state: CountingState) -> Step[CountingState]:
    state, blanches = cartes_blanches(state)
    state, declared = declare(state)
    return state, [dealt(state.deal), *blanches, *declared]
