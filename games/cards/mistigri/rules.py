"""Ante, exchange, then a flush or five tricks, and the pot."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from games.cards.mistigri.state import HAND, MISTIGRI, MistigriRules, State, View, ante, deals
from games.core import (
    Chance,
    DuplicateForm,
    Event,
    Fact,
    Option,
    Options,
    Seat,
    Setup,
    Step,
    Text,
    Who,
    Words,
    for_all,
    switch,
    whos,
)
from games.kit.cards.pack import KING_HIGH, Card, Cards, pack, short, shorts
from games.kit.jetons.pots import cash_out, share
from games.kit.seats import by_seat
from games.kit.tricks.deal import Deal, Duty
from games.kit.tricks.exchange import ExchangeGame, Stock, exchange
from games.kit.tricks.game import credit, end, new_deal, turn_up


class Mistigri(ExchangeGame[State]):
    id = "mistigri"
    players = (3, 4)
    usual_players = 3
    duplicate = DuplicateForm(4, {"donnes": "1"}, counts="jetons")
    options = (
        Option("mise", "1", numbers=range(1, 101)),
        Option("donnes", "auto", ("auto",), range(1, 17)),
        Option("paiement", "joueur", ("joueur", "levee")),
        switch("joker"),
    )
    presets = {"court": {"donnes": "3"}, "moderne": {"paiement": "levee", "joker": "oui"}}

    def rules_facts(self, setup: Setup) -> dict[str, Fact]:
        figures = {"ante": ante(setup.options), "donnes": deals(setup.players, setup.options)}
        return {**super().rules_facts(setup), **figures}

    def buy_in(self, players: int, options: Options) -> int:
        """An ante and a forfeit for every deal, so that nobody can run short."""
        return 2 * deals(players, options) * ante(options)

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        return _deal(setup.options, setup.stacks, 0, (0,) * setup.players, chance)

    def limits(self, state: State) -> range:
        return state.limits

    def discard(self, state: State, seat: Seat, cards: Cards, chance: Chance) -> Step[State]:
        state, events = exchange(state, seat, cards)
        later = state.after(seat)
        if later and state.stock.cards:
            return replace(state, exchanging=later[0]), events
        if later:
            events.append(Event("mistigri.stock_is_empty", who=whos(later)))
        state = replace(state, exchanging=None, flushes=())
        holders = [holder for holder in range(state.deal.players) if state.flush(holder)]
        if not holders:
            return state, events
        holders.sort(key=state.flush, reverse=True)
        flushes = tuple((holder, state.deal.hands[holder]) for holder in holders)
        shown = [Event("mistigri.flush", who=Who(s), cards=shorts(hand)) for s, hand in flushes]
        best = [holder for holder in holders if state.flush(holder) == state.flush(holders[0])]
        shown.append(Event("mistigri.flush_wins", who=whos(best), count=len(best), pot=state.pot))
        state, following = _next(_share_pot(replace(state, flushes=flushes), best), chance)
        return state, events + for_all(shown + following)

    def deal_over(self, state: State, chance: Chance) -> Step[State]:
        won = state.deal.tricks_won
        amounts, events = list(map(state.takings, won)), []
        settles = partial(Event, "mistigri.settles", paiement=state.options["paiement"])
        for seat, amount in enumerate(amounts):
            state = replace(credit(state, [seat], amount), pot=state.pot - amount)
            events.append(settles(who=Who(seat), tricks=won[seat], amount=abs(amount)))
        taken = tuple(before + now for before, now in zip(state.taken, won, strict=True))
        state, following = _next(replace(state, taken=taken), chance)
        return state, events + following

    def stop(self, state: State, chance: Chance) -> Step[State]:
        events = [Event("mistigri.pot_is_shared", pot=state.pot)]
        state = _share_pot(state, range(state.deal.players))
        return end(state, Text("core.closed_early")), [*events, cash_out(state.totals)]

    def on_last_deal(self, state: State) -> State | None:
        options = state.options.but(donnes=str(state.deal.number))
        return replace(state, options=options) if state.deal.number < state.deals else None

    def jetons(self, state: State) -> Sequence[int]:
        return () if state.ended else (*state.totals, state.pot)

    def card_name(self, card: Card) -> Words:
        return Text("mistigri.the_card", card=short(card)) if card == MISTIGRI else short(card)

    def out_of_play(self, view: View) -> Cards:
        return (view.state.turned,)

    def ask_exchange(self, view: View) -> Text:
        has_flush = view.seat is not None and bool(view.state.flush(view.seat))
        return Text("mistigri.ask_exchange", most=view.state.limits[-1], flush=has_flush)

    def status(self, view: View) -> Sequence[Text]:
        reminder = Text("mistigri.small_print", line=Text("mistigri.reminder"))
        return [] if view.state.ended else [reminder]

    def describe(self, view: View) -> Sequence[Text]:
        state = view.state
        lines = [
            Text(
                "mistigri.pot_line", pot=state.pot, stacks=by_seat(state.totals), deals=state.deals
            ),
            Text("mistigri.taken_line", tricks=by_seat(state.tricks_so_far)),
            *super().describe(view),
            Text("mistigri.turned_line", card=self.card_name(state.turned)),
            Text("mistigri.reminder"),
        ]
        if state.exchanging is not None and not state.ended:
            lines.append(Text("mistigri.exchange_line", most=state.limits[-1]))
        return lines


def _deal(
    options: Options,
    stacks: tuple[int, ...],
    pot: int,
    taken: tuple[int, ...],
    chance: Chance,
    previous: Deal | None = None,
) -> Step[State]:
    players, stake = len(stacks), ante(options)
    rules = MistigriRules(pack(32 if players == 3 else 36), KING_HIGH, duty=Duty(True, True))
    deal, shuffled = new_deal(chance, rules, players, HAND, previous)
    turned, stock = shuffled[players * HAND], Stock.of(shuffled[players * HAND + 1 :], players)
    deal, dealt = turn_up(deal, turned)
    state = State(
        options=options,
        deal=deal,
        totals=tuple(stack - stake for stack in stacks),
        stock=stock,
        exchanging=deal.eldest,
        turned=turned,
        pot=pot + players * stake,
        taken=taken,
    )
    return state, [dealt, Event("mistigri.antes", ante=stake, pot=state.pot)]


def _next(state: State, chance: Chance) -> Step[State]:
    if state.deal.number < state.deals:
        new, events = _deal(state.options, state.totals, state.pot, state.taken, chance, state.deal)
        return replace(new, flushes=state.flushes), events
    most, events = max(state.taken), []
    best = [seat for seat, tricks in enumerate(state.taken) if tricks == most]
    if state.pot:
        events.append(
            Event("mistigri.last_pot", who=whos(best), count=len(best), tricks=most, pot=state.pot)
        )
    state = _share_pot(state, best)
    return end(state, Text("mistigri.over", deals=state.deals)), [*events, cash_out(state.totals)]


def _share_pot(state: State, sharers: Sequence[Seat]) -> State:
    return replace(state, totals=share(state.totals, state.pot, sharers, state.deal.eldest), pot=0)
