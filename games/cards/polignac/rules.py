"""Le polignac: no trumps, and every jack taken in a trick is a penalty."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from games.core import (
    Chance,
    DuplicateForm,
    Event,
    Fact,
    Option,
    Outcome,
    Seat,
    Setup,
    Step,
    Text,
    Who,
    ranks_by,
)
from games.kit.cards.pack import KING_HIGH, PACK_32, Card, Cards, cards, shorts, without
from games.kit.seats import by_seat
from games.kit.tricks.deal import Deal, Trick, TrickRules
from games.kit.tricks.game import TrickGame, TrickState, TrickView, credit, dealt, new_deal

POLIGNAC = "V♠"
PENALTIES = {POLIGNAC: 2, "V♥": 1, "V♣": 1, "V♦": 1}

_RED_SEVENS = cards("7♥ 7♦")
_REMOVED = {3: _RED_SEVENS, 5: _RED_SEVENS, 6: _RED_SEVENS, 7: _RED_SEVENS + cards("7♠ 7♣")}


def jacks_left(deal: Deal) -> Cards:
    """The jacks that nobody has taken yet."""
    return tuple(jack for jack in PENALTIES if jack not in deal.captured(*range(deal.players)))


class Polignac(TrickGame[TrickState]):
    id = "polignac"
    players = range(3, 9)
    usual_players = 4
    duplicate = DuplicateForm(4, {"donnes": "1"}, counts="score", low=True)
    options = (
        Option("cible", "50", ("5", "10", "20", "50")),
        Option("donnes", "100", numbers=range(1, 101)),
    )
    presets = {"court": {"cible": "10", "donnes": "3"}, "moderne": {"cible": "20"}}

    def rules_facts(self, setup: Setup) -> dict[str, Fact]:
        removed = len(_REMOVED.get(setup.players, ()))
        return super().rules_facts(setup) | {"removed": removed, "hand": 32 // setup.players}

    def start(self, setup: Setup, chance: Chance) -> Step[TrickState]:
        deal = _deal(chance, setup.players)
        state = TrickState(options=setup.options, deal=deal, totals=(0,) * setup.players)
        return state, [dealt(deal)]

    def trick_taken(self, state: TrickState, trick: Trick) -> Step[TrickState]:
        deal, target = state.deal, state.options.number("cible")
        winner, points = deal.leader, penalty(trick.cards)
        jacks = shorts(card for card in trick.cards if card in PENALTIES)
        key = "polignac.takes_jacks" if points else "tricks.takes"
        events = [Event(key, who=Who(winner), jacks=jacks, points=points)]
        over_before = [seat for seat, total in enumerate(state.totals) if total >= target]
        state = credit(state, [winner], points)
        if not over_before and state.totals[winner] < target:
            return state, events
        loser = over_before[0] if over_before else winner
        if not one_winner(deal.past):
            key = "polignac.loses_reprieve" if over_before else "polignac.loses"
            return _end(state, Text(key, who=Who(loser), target=target), loser), events
        if not over_before and any(deal.hands):
            events.append(Event("polignac.reprieved", who=Who(loser), target=target))
        return state, events

    def is_deal_over(self, state: TrickState) -> bool:
        deal = state.deal
        return not any(deal.hands) or not (jacks_left(deal) or one_winner(deal.past))

    def deal_over(self, state: TrickState, chance: Chance) -> Step[TrickState]:
        deal, events = state.deal, []
        if one_winner(deal.past):
            state = credit(state, [deal.leader], -penalty(PENALTIES))
            events.append(Event("polignac.annulled", who=Who(deal.leader)))
        elif any(deal.hands):
            events.append(Event("polignac.no_jacks_left"))
        if state.last_deal or deal.number == state.options.number("donnes"):
            return _end(state, Text("polignac.last_deal")), events
        deal = _deal(chance, deal.players, deal)
        return replace(state, deal=deal), [*events, dealt(deal)]

    def status(self, view: TrickView[TrickState]) -> Sequence[Text]:
        return [Text("polignac.order")]

    def describe(self, view: TrickView[TrickState]) -> Sequence[Text]:
        state, left = view.state, jacks_left(view.deal)
        totals = by_seat(state.totals)
        return [
            Text("polignac.totals_line", totals=totals, target=state.options.number("cible")),
            Text("polignac.jacks_line", jacks=shorts(left), count=len(left)),
            *super().describe(view),
        ]


def _deal(chance: Chance, players: int, previous: Deal | None = None) -> Deal:
    pack = without(PACK_32, _REMOVED.get(players, ()))
    return new_deal(chance, TrickRules(pack, KING_HIGH), players, len(pack) // players, previous)[0]


def penalty(taken: Iterable[Card]) -> int:
    return sum(PENALTIES.get(card, 0) for card in taken)


def one_winner(tricks: Sequence[Trick]) -> bool:
    return len({trick.winner for trick in tricks}) == 1


def _end(state: TrickState, reason: Text, loser: Seat | None = None) -> TrickState:
    ranks = ranks_by([(seat != loser, -total) for seat, total in enumerate(state.totals)])
    return replace(state, ended=Outcome(ranks, state.totals, reason))
