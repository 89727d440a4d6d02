"""The game: the bidding, what is called during the play, and the end of a deal."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from games.cards.belote import annonces, bidding, controls
from games.cards.belote.pack import belote_cards, points
from games.cards.belote.scoring import Contract, Count, Score, score
from games.cards.belote.state import State, View, clues, imagined, target
from games.core import (
    Chance,
    Draft,
    DuplicateForm,
    Event,
    Fact,
    IllegalMove,
    Option,
    Options,
    Order,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Who,
    Words,
    joined,
    switch,
    whos,
)
from games.kit.cards.pack import HIDDEN, JOKER, PACK_52, Card, short, shorts
from games.kit.tricks.auction import PASS
from games.kit.tricks.deal import Trick
from games.kit.tricks.game import PARTNERS, TrickGame, credit, end, team_of, team_scores


class Belote(TrickGame[State]):
    id = "belote"
    players = (4,)
    usual_players = 4
    duplicate = DuplicateForm(4, {"donnes": "1"})
    options = (
        Option("forme", "classique", ("classique", "coinche")),
        switch("annonces"),
        Option("cible", "auto", ("auto",), range(100, 3001)),
        Option("donnes", "40", numbers=range(1, 41)),
    )
    presets = {"court": {"donnes": "2"}, "moderne": {"forme": "coinche"}}
    variants = {
        "belote classique": {"forme": "classique"},
        "coinche": {"forme": "coinche"},
        "belote coinchée": {"forme": "coinche"},
        "contrée": {"forme": "coinche"},
        "belote contrée": {"forme": "coinche"},
    }
    rules_parts = ("belote.rules", "belote.rules_play", "belote.rules_score")
    secrets = ("deal.hands", "stock")

    def rules_facts(self, setup: Setup) -> dict[str, Fact]:
        return super().rules_facts(setup) | {"target": target(setup.options)}

    def teams(self, players: int, options: Options) -> Sequence[Sequence[Seat]]:
        return PARTNERS

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        return bidding.deal_cards(setup.options, chance)

    def waiting(self, state: State) -> Sequence[Seat]:
        return [state.deal.turn if state.contract else state.speaker]

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        if not state.contract:
            return bidding.speak(state, seat, move, chance)
        if move not in (*PACK_52, JOKER):
            raise IllegalMove("belote.play_a_card")
        return super().play(state, seat, move, chance)

    def card_played(self, state: State, seat: Seat, card: Card) -> Step[State]:
        state, events = super().card_played(state, seat, card)
        deal, who = state.deal, Who(seat)
        hand, pair = deal.hands[seat], belote_cards(deal.rules.trump)
        if card in pair and state.belote == seat:
            events.append(Event("belote.rebelote", who=who).about(*range(4)))
        elif card in pair and set(pair) & set(hand):
            state = replace(state, belote=seat, deal=replace(deal, shown=(*deal.shown, *pair)))
            events.append(Event("belote.belote", who=who).about(*range(4)))
        if state.options.on("annonces") and len(hand) == 7:
            kinds = [each.kind for each in annonces.declared((*hand, card), deal.rules.trump)]
            state = replace(state, said=(*state.said, *((seat, kind) for kind in kinds)))
            events += (Event("belote.declares", who=who, kind=kind) for kind in kinds)
        return state, events

    def trick_taken(self, state: State, trick: Trick) -> Step[State]:
        deal = state.deal
        worth = sum(points(deal.rules.trump)[card] for card in trick.cards)
        key = "belote.takes" if len(deal.past) < 8 else "belote.takes_last"
        taken = Event(key, who=Who(deal.leader), points=worth, capot=state.count.capot is not None)
        state, shown = _show_annonces(state) if state.said and len(deal.past) == 1 else (state, [])
        return state, [taken, *shown]

    def deal_over(self, state: State, chance: Chance) -> Step[State]:
        assert state.contract
        contract, made = state.contract, state.count
        result = score(contract, made, state.held)
        events = list(_reckoning(contract, made, result, state.held))
        for team, marks in zip(PARTNERS, result.marks, strict=True):
            state = credit(state, team, marks)
        state = replace(state, held=result.held)
        ahead = int(state.totals[1] > state.totals[0])
        if state.totals[ahead] >= max(state.target, state.totals[1 - ahead] + 1):
            who = whos(PARTNERS[ahead])
            has_failed = result.verdict == "failed" and contract.taker % 2 == ahead
            if not has_failed and made.capot != 1 - ahead:
                return end(state, Text("belote.target", who=who, target=state.target)), events
            events.append(Event("belote.not_like_that", who=who, target=state.target))
        state, dealt = bidding.next_deal(state, chance)
        return state, events + dealt

    def view(self, state: State, seat: Seat | None) -> View:
        return super().view(replace(state, stock=(HIDDEN,) * len(state.stock)), seat)

    def imagine(self, view: View, chance: Chance) -> State:
        return imagined(view, chance, clues(view))

    def legal(self, view: View) -> Sequence[str]:
        return view.deal.playable if view.state.contract else bidding.moves(view.state)

    def read(self, view: View, typed: str, language: str | None) -> str:
        return self.understood(controls.read(view.state, typed, language))

    def label(self, view: View, move: str) -> Words:
        return controls.label(view.state, move)

    def prompt(self, view: View, draft: Draft) -> Prompt:
        state = view.state
        return super().prompt(view, draft) if state.contract else controls.prompt(state, draft)

    def status(self, view: View) -> Sequence[Text]:
        return [Text("belote.order")]

    def describe(self, view: View) -> Sequence[Text]:
        return [*_standing(view.state), *super().describe(view)]

    def forced_move(self, view: View) -> str | None:
        return PASS if not view.state.contract and self.legal(view) == [PASS] else None

    def orders(self, view: View) -> Mapping[Order, str | None]:
        state = view.state
        only_doubles = not state.contract and (state.to_answer or not state.auction.open_levels)
        return {Order.NEVER_DOUBLE: PASS if only_doubles else None} if state.is_coinche else {}

    def default_move(self, view: View, chance: Chance) -> str:
        return super().default_move(view, chance) if view.state.contract else PASS


def _show_annonces(state: State) -> Step[State]:
    deal, trump = state.deal, state.deal.rules.trump
    held = [annonces.declared(deal.hands[seat] + deal.played_by(seat), trump) for seat in range(4)]
    team = annonces.best_team(held, trump)
    if team is None:
        return state, [Event("belote.annonces_level")]
    counted = tuple((seat, annonce) for seat in PARTNERS[team] for annonce in held[seat])
    shown = (*deal.shown, *(card for _, annonce in counted for card in annonce.cards))
    return replace(state, annonces=counted, deal=replace(deal, shown=shown)), [
        Event("belote.shows", who=Who(seat), cards=shorts(each.cards), points=each.points)
        for seat, each in counted
    ]


def _reckoning(contract: Contract, made: Count, result: Score, held: int) -> Iterator[Event]:
    takers, defence = contract.taker % 2, 1 - contract.taker % 2
    ours, theirs = whos(PARTNERS[takers]), whos(PARTNERS[defence])
    yield Event("belote.counts", who=ours, ours=_sum(made, takers), theirs=_sum(made, defence))
    yield Event(
        f"belote.{result.verdict}",
        takers=ours,
        defence=theirs,
        ours=result.marks[takers],
        theirs=result.marks[defence],
        bid=contract.bid,
        times=contract.times,
        held=result.held,
    )
    if held and not result.held:
        yield Event("belote.litige_paid", points=held)


def _sum(made: Count, team: int) -> Words:
    """`91 (71 + 20 de belote)`."""
    extras = {"belote.of_belote": made.belote[team], "belote.of_annonces": made.annonces[team]}
    parts = [Text(key, points=points) for key, points in extras.items() if points]
    detail = (" (", joined(" + ", (made.tricks[team], *parts)), ")") if parts else ()
    return joined("", (made.total(team), *detail))


def _standing(state: State) -> Iterator[Text]:
    yield team_scores(state.totals)
    yield Text("belote.target_line", target=state.target)
    if state.held:
        yield Text("belote.held_line", points=state.held)
    if contract := state.contract:
        bid, who = bidding.bid_name(contract.bid, contract.trump), Who(contract.taker)
        key = "belote.contract" if contract.bid else "belote.taker_line"
        team = whos(team_of(contract.taker))
        yield Text(key, who=team if contract.bid else who, bid=bid, times=contract.times)
        for side, seats in enumerate(PARTNERS):
            yield Text("belote.count_line", who=whos(seats), points=_sum(state.count, side))
        for seat, kind in () if state.deal.past else state.said:
            yield Text("belote.declares", who=Who(seat), kind=kind)
        return
    if state.turned:
        yield Text("belote.turns", card=short(state.turned))
    for seat, level, suit in state.auction.calls:
        key = "belote.bids" if level else "tricks.passes"
        yield Text(key, who=Who(seat), bid=bidding.bid_name(level, suit))
    if state.coincher is not None:
        yield Text("belote.coinches", who=Who(state.coincher))
