"""The game: which phase takes a move, what the play reveals, and the end of a deal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from games.cards.tarot import contract, controls, pack, reading, scoring
from games.cards.tarot.contract import contract_name
from games.cards.tarot.pack import EXCUSE, HAND, PACK, labels
from games.cards.tarot.scoring import POIGNEES, Count, Score
from games.cards.tarot.state import (
    CHELEM,
    PLAY,
    POIGNEE,
    Phase,
    Settled,
    State,
    View,
    imaginer,
    masked,
    seen,
)
from games.core import (
    Chance,
    Draft,
    DuplicateForm,
    Event,
    Fact,
    IllegalMove,
    Option,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Who,
    Words,
    joined,
    whos,
)
from games.kit.cards.pack import Card
from games.kit.seats import by_seat
from games.kit.tricks.auction import PASS
from games.kit.tricks.deal import Trick
from games.kit.tricks.game import TrickGame
from games.kit.tricks.partners import camp, holder


class Tarot(TrickGame[State]):
    id = "tarot"
    players = (3, 4, 5)
    usual_players = 4
    duplicate = DuplicateForm(3, {"donnes": "1"}, counts="score")
    options = (Option("donnes", "auto", ("auto",), range(1, 21)),)
    presets = {"court": {"donnes": "1"}}
    rules_parts = ("tarot.rules", "tarot.rules_play", "tarot.rules_score")
    secrets = ("deal.hands", "chien", "ecart")

    def rules_facts(self, setup: Setup) -> dict[str, Fact]:
        players, facts = setup.players, super().rules_facts(setup)
        simple, double, triple = POIGNEES[players]
        return facts | {
            "donnes": players if facts["donnes"] == "auto" else facts["donnes"],
            "hand": HAND[players],
            "chien": len(PACK) - players * HAND[players],
            "simple": simple,
            "double": double,
            "triple": triple,
        }

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        return contract.deal_cards(setup.options, setup.players, chance)

    def waiting(self, state: State) -> Sequence[Seat]:
        if state.phase is Phase.BIDDING:
            return [state.auction.speaker or 0]
        return [state.deal.turn if state.phase is Phase.PLAYING else state.taker]

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        match state.phase:
            case Phase.BIDDING:
                return contract.bid(state, seat, move, chance)
            case Phase.CALLING:
                return contract.call(state, move)
            case Phase.DISCARDING:
                return contract.discard(state, move)
            case Phase.OPENING:
                return contract.open_play(state, move)
        if move.startswith(POIGNEE):
            return contract.show_poignee(state, seat, move)
        if move not in PACK:
            raise IllegalMove("tarot.play_a_card")
        if move in state.deal.hands[seat] and move not in state.deal.playable:
            # The question over the cards is the rule that this one breaks.
            raise IllegalMove("tarot.not_that_card", rule=controls.ask_card(View(state, seat)))
        return super().play(state, seat, move, chance)

    def card_name(self, card: Card) -> Words:
        return pack.name(card)

    def card_played(self, state: State, seat: Seat, card: Card) -> Step[State]:
        state, events = super().card_played(state, seat, card)
        if card == state.called:
            key = "tarot.is_alone" if seat == state.taker else "tarot.is_partner"
            told = Event(key, who=Who(seat), taker=Who(state.taker))
            events.append(told.about(*range(state.deal.players)))
        return state, events

    def trick_taken(self, state: State, trick: Trick) -> Step[State]:
        deal = state.deal
        if any(deal.hands) or EXCUSE not in trick.cards:
            return super().trick_taken(state, trick)
        if not scoring.excuse_wins(deal.past, _attack(state)):
            return state, [Event("tarot.takes_excuse", who=Who(deal.leader))]
        past = (*deal.past[:-1], trick._replace(winner=trick.leader))
        state = replace(state, deal=replace(deal, past=past, leader=trick.leader))
        return super().trick_taken(state, past[-1])

    def deal_over(self, state: State, chance: Chance) -> Step[State]:
        attack, deal = _attack(state), state.deal
        made = scoring.count(deal.past, attack, state.times)
        score = scoring.score(made, state.times, state.poignee_points, announced=state.chelem)
        marks = scoring.marks(sum(score), attack, deal.players)
        totals = tuple(map(sum, zip(state.totals, marks, strict=True)))
        settled = Settled(state.ecart or state.chien, marks)
        events = list(_reckoning(state, made, score, settled))
        state, dealt = contract.next_deal(replace(state, totals=totals, settled=settled), chance)
        return state, events + dealt

    def on_last_deal(self, state: State) -> State | None:
        return None if state.deal.number == state.deals else super().on_last_deal(state)

    def view(self, state: State, seat: Seat | None) -> View:
        return super().view(masked(state, seat), seat)

    def imagine(self, view: View, chance: Chance) -> State:
        return imaginer(view)(chance)

    def legal(self, view: View) -> Sequence[str]:
        state = view.state
        match state.phase:
            case Phase.BIDDING:
                return contract.bids(state)
            case Phase.CALLING:
                return contract.calls(view.hand)
            case Phase.DISCARDING:
                return contract.some_discards(view.hand, len(state.chien))
            case Phase.OPENING:
                return [PLAY, CHELEM]
        return [*view.deal.playable, *contract.poignees(state)]

    def read(self, view: View, typed: str, language: str | None) -> str:
        return self.understood(reading.read(view.state.phase, typed, language))

    def label(self, view: View, move: str) -> Words:
        return controls.label(move)

    def prompt(self, view: View, draft: Draft) -> Prompt:
        return controls.prompt(view, draft)

    def status(self, view: View) -> Sequence[Text]:
        shown = view.state.poignees if len(view.deal.past) < 2 else ()
        lines = (Text("tarot.poignee_line", who=Who(s), cards=labels(cards)) for s, cards in shown)
        return [Text("tarot.order"), *lines]

    def describe(self, view: View) -> Sequence[Text]:
        deal = [line for line in super().describe(view) if line.key != "tricks.trump_line"]
        return [*_standing(view), *deal]

    def default_move(self, view: View, chance: Chance) -> str:
        match view.state.phase:
            case Phase.BIDDING:
                return PASS
            case Phase.CALLING:
                return chance.pick("call", self.legal(view)[:4])
            case Phase.DISCARDING:
                size = len(view.state.chien)
                forced, free = contract.discard_choice(view.hand, size)
                return contract.discard_move((forced + chance.shuffled("ecart", free))[:size])
            case Phase.OPENING:
                return PLAY
        return super().default_move(view, chance)

    def same_turn(self, before: View, after: View) -> bool:
        """The call, the écart and the word to play are one turn."""
        return Phase.PLAYING not in (before.state.phase, after.state.phase) and (
            before.state.phase is not Phase.BIDDING
        )


def _attack(state: State) -> tuple[Seat, ...]:
    return camp(state.taker, holder(state.deal, state.called))


def _reckoning(state: State, made: Count, score: Score, settled: Settled) -> Iterator[Event]:
    attack = _attack(state)
    yield Event("tarot.aside", cards=labels(settled.aside), discarded=bool(state.ecart))
    yield Event(
        "tarot.counts",
        who=whos(attack),
        count=len(attack),
        points=pack.in_points(made.halves),
        bouts=made.bouts,
        needed=made.needed,
        contract=contract_name(state.times),
        made=made.is_made,
        margin=made.margin,
    )
    parts = [
        Text(f"tarot.of_{part}", points=points, margin=made.margin, times=state.times)
        for part, points in score._asdict().items()
        if points
    ]
    yield Event("tarot.sum", parts=joined(", ", parts))
    marks = (Text("tarot.mark", who=Who(seat), points=n) for seat, n in enumerate(settled.marks))
    yield Event("tarot.marks", marks=joined(", ", marks))


def _standing(view: View) -> Iterator[Text]:
    state, taker = view.state, Who(view.state.taker)
    yield Text("tarot.totals_line", totals=by_seat(state.totals), deals=state.deals)
    if state.phase is Phase.BIDDING:
        for seat, times, _ in state.auction.calls:
            key = "tarot.bids" if times else "tricks.passes"
            yield Text(key, who=Who(seat), contract=contract_name(times))
        return
    yield Text("tarot.bids", who=taker, contract=contract_name(state.times))
    if state.called:
        yield Text("tarot.calls", who=taker, card=pack.name(state.called))
        if (partner := holder(view.deal, state.called)) is not None:
            key = "tarot.is_alone" if partner == state.taker else "tarot.is_partner"
            yield Text(key, who=Who(partner), taker=taker)
    if state.is_chien_shown:
        yield Text("tarot.chien_line", cards=labels(state.chien))
    if seen(state.ecart):
        yield Text("tarot.ecart_line", cards=labels(seen(state.ecart)))
    if state.chelem:
        yield Text("tarot.announces_chelem", who=taker)
    for seat, cards in state.poignees:
        yield Text("tarot.shows", who=Who(seat), count=len(cards), cards=labels(cards))
