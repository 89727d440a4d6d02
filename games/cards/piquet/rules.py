"""The deal, the two écarts and the looks at the talon. The count is the kit's."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from games.cards.piquet.state import ELDESTS_SHARE, HAND, State, View, informed
from games.core import Chance, DuplicateForm, Event, Option, Seat, Setup, Step, Text, Who
from games.kit.cards.pack import PACK_32, Card, Cards, own_hand, shorts, without
from games.kit.seats import put
from games.kit.tricks.annonces.holdings import CATEGORIES, holdings
from games.kit.tricks.annonces.scoring import (
    COUNTING,
    TARGET,
    cartes_blanches,
    count_deal,
    count_lead,
    count_lines,
    count_trick,
    deals_option,
    declare,
    rules_page,
)
from games.kit.tricks.deal import Deal, Trick, TrickRules
from games.kit.tricks.exchange import ExchangeGame, Stock, exchange
from games.kit.tricks.game import dealt, new_deal


class Piquet(ExchangeGame[State]):
    id = "piquet"
    players = (2,)
    usual_players = 2
    duplicate = DuplicateForm(3, {"donnes": "1"}, daily="deal")
    best_score = "high"
    options = (
        TARGET,
        deals_option("1", "2", "4", "6"),
        Option("ecart", "livret", ("livret", "libre")),
        COUNTING,
    )
    presets = {"court": {"donnes": "2"}, "moderne": {"ecart": "libre", "compte": "classique"}}
    secrets = (*ExchangeGame.secrets, "glimpsed")

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        deal, talon = _deal(chance)
        return _open(
            State(options=setup.options, deal=deal, totals=(0, 0), stock=talon, exchanging=None)
        )

    def rules(self, setup: Setup) -> Sequence[Text]:
        return rules_page(self.id, setup.options)

    def trick_taken(self, state: State, trick: Trick) -> Step[State]:
        return count_trick(state, trick) or super().trick_taken(state, trick)

    def deal_over(self, state: State, chance: Chance) -> Step[State]:
        return count_deal(state, partial(next_deal, chance=chance))

    def limits(self, state: State) -> range:
        return state.limits

    def discard(self, state: State, seat: Seat, cards: Cards, chance: Chance) -> Step[State]:
        state, events = exchange(state, seat, cards)
        if seat == state.deal.eldest:
            state, seen = _glimpse(state, seat, state.stock.cards[: ELDESTS_SHARE - len(cards)])
            return replace(state, exchanging=state.deal.dealer), events + seen
        state, shown = _show_blanches(replace(state, exchanging=None))
        state, declared = declare(state, caller=state.deal.eldest)
        return state, events + shown + declared

    def card_played(self, state: State, seat: Seat, card: Card) -> Step[State]:
        state, events = count_lead(state, seat, card) or super().card_played(state, seat, card)
        deal = state.deal
        if seat == deal.dealer == deal.leader and deal.trick and not state.glimpsed[seat]:
            state, seen = _glimpse(state, seat, state.stock.cards)
            events += seen
        return state, events

    def view(self, state: State, seat: Seat | None) -> View:
        return super().view(replace(state, glimpsed=own_hand(state.glimpsed, seat)), seat)

    def imagine(self, view: View, chance: Chance) -> State:
        return super().imagine(informed(view), chance)

    def ask_exchange(self, view: View) -> Text:
        limits = view.state.limits
        return Text("piquet.ask_exchange", least=limits[0], most=limits[-1])

    def status(self, view: View) -> Sequence[Text]:
        blanches = view.state.blanches
        return [Text("piquet.blanches_line", cards=shorts(blanches))] if blanches else []

    def describe(self, view: View) -> Sequence[Text]:
        state = view.state
        lines = [*count_lines(state), *super().describe(view), *self.status(view)]
        if view.seat is not None and state.glimpsed[view.seat]:
            lines.append(Text("piquet.glimpsed_line", cards=shorts(state.glimpsed[view.seat])))
        if state.exchanging is not None and view.hand:
            held = [each.name(".line") for kind in CATEGORIES for each in holdings(view.hand, kind)]
            lines.append(Text("piquet.holdings_line", holdings=tuple(held)))
        if state.exchanging is not None:
            limits = state.limits
            lines.append(Text("piquet.limits_line", least=limits[0], most=limits[-1]))
        return lines


def _deal(chance: Chance, previous: Deal | None = None) -> tuple[Deal, Stock]:
    deal, shuffled = new_deal(chance, TrickRules(PACK_32), 2, HAND, previous)
    return deal, Stock.of(shuffled[2 * HAND :], 2)


def next_deal(state: State, chance: Chance) -> Step[State]:
    deal, talon = _deal(chance, state.deal)
    return _open(replace(state, deal=deal, stock=talon, glimpsed=((), ()), blanches=()))


def _open(state: State) -> Step[State]:
    state, events = cartes_blanches(replace(state, exchanging=state.deal.eldest))
    return state, [dealt(state.deal), *events]


def _glimpse(state: State, seat: Seat, cards: Cards) -> Step[State]:
    key = "piquet.you_leave" if seat == state.deal.eldest else "piquet.you_see"
    events = [Event(key, to=[seat], cards=shorts(cards), who=Who(1 - seat))] if cards else []
    return replace(state, glimpsed=put(state.glimpsed, seat, cards)), events


def _show_blanches(state: State) -> Step[State]:
    """The twelve cards as they were dealt, with no sign of which have been discarded."""
    seat = next((mark.seat for mark in state.count.marks if mark.row == "blanches"), None)
    if seat is None:
        return state, []
    kept = without(state.deal.hands[seat], state.stock.drawn[seat])
    cards = state.deal.rules.in_order(kept + state.stock.discards[seat])
    event = Event("piquet.shows_blanches", who=Who(seat), cards=shorts(cards))
    return replace(state, blanches=cards), [event]
