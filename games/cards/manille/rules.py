"""The game: which phase takes a move, and what a deal scores."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from games.cards.manille import contract, controls, talk
from games.cards.manille.state import (
    COINCHE,
    HALF,
    SHOW,
    Phase,
    State,
    View,
    taken,
    target,
    worth,
)
from games.core import (
    Chance,
    Draft,
    DuplicateForm,
    Event,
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
    switch,
    whos,
)
from games.kit.cards.pack import HIDDEN, JOKER, PACK_52
from games.kit.seats import by_seat
from games.kit.tricks.auction import PASS
from games.kit.tricks.deal import Trick
from games.kit.tricks.game import PARTNERS, TrickGame, credit, team_of, team_scores


class Manille(TrickGame[State]):
    id = "manille"
    players = (4,)
    usual_players = 4
    duplicate = DuplicateForm(4, {"donnes": "1"}, daily="deal")
    options = (
        Option("forme", "parlee", ("parlee", "muette", "coinchee", "encheres")),
        Option("cible", "auto", ("auto",), range(25, 201)),
        Option("donnes", "40", numbers=range(1, 41)),
        Option("retourne", "manille", ("manille", "toute")),
        Option("coupe", "adversaire", ("adversaire", "toujours")),
        switch("sans_atout_double"),
    )
    presets = {
        "court": {"donnes": "2"},
        "moderne": {"forme": "coinchee", "sans_atout_double": "oui"},
        "livret": {"coupe": "toujours"},
    }
    variants = {
        "manille parlée": {"forme": "parlee"},
        "manille muette": {"forme": "muette"},
        "manille coinchée": {"forme": "coinchee"},
        "manille aux enchères": {"forme": "encheres"},
        "auction manille": {"forme": "encheres"},
    }
    secrets = ("deal.hands", "sealed")

    def rules(self, setup: Setup) -> Sequence[Text]:
        options = setup.options
        facts = self.rules_facts(setup) | {"target": target(options)}
        if options["forme"] == "encheres":
            facts["coupe"] = "adversaire"  # allies never have to trump each other
        parts = ("rules", f"rules_{options['forme']}", "rules_end")
        return [Text(f"manille.{part}", **facts) for part in parts]

    def teams(self, players: int, options: Options) -> Sequence[Sequence[Seat]]:
        return () if options["forme"] == "encheres" else PARTNERS

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        return contract.deal_cards(setup.options, (0,) * 4, chance)

    def waiting(self, state: State) -> Sequence[Seat]:
        if state.phase is Phase.COINCHING:
            return [seat for seat in team_of(state.deal.eldest) if seat != state.answered]
        return [state.deal.turn if state.phase is Phase.PLAYING else state.speaker]

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        match state.phase:
            case Phase.BIDDING:
                return contract.bid(state, seat, move, chance)
            case Phase.NAMING:
                return contract.name_trumps(state, seat, move)
            case Phase.COINCHING:
                return contract.coinche(state, seat, move)
        if move == SHOW or move in talk.QUESTIONS:
            return talk.talk(state, seat, move)
        if move not in (*PACK_52, JOKER):
            raise IllegalMove("manille.play_a_card")
        return super().play(state, seat, move, chance)

    def trick_taken(self, state: State, trick: Trick) -> Step[State]:
        event = Event("manille.takes", who=Who(state.deal.leader), points=worth(trick.cards))
        return state, [event]

    def deal_over(self, state: State, chance: Chance) -> Step[State]:
        demandeur = state.demandeur
        state, scored = _score_teams(state) if demandeur is None else _score_bid(state, demandeur)
        state, events = contract.next_deal(state, chance)
        return state, [scored, *events]

    def view(self, state: State, seat: Seat | None) -> View:
        if state.sealed and seat != state.answered:
            state = replace(state, sealed=HIDDEN)
        return super().view(state, seat)

    def imagine(self, view: View, chance: Chance) -> State:
        sealed = view.state.sealed
        if sealed == HIDDEN:
            sealed = chance.pick("sealed", (COINCHE, PASS))
        return replace(view.state, deal=talk.imagined(view, chance), sealed=sealed)

    def legal(self, view: View) -> Sequence[str]:
        match view.state.phase:
            case Phase.BIDDING:
                return [PASS, *map(str, view.state.auction.open_levels)]
            case Phase.NAMING:
                return contract.trump_moves(view.state)
            case Phase.COINCHING:
                return [PASS, COINCHE]
        return [*view.deal.playable, *talk.moves(view)]

    def read(self, view: View, typed: str, language: str | None) -> str:
        return self.understood(controls.read(typed, language))

    def label(self, view: View, move: str) -> Words:
        return controls.label(move)

    def prompt(self, view: View, draft: Draft) -> Prompt:
        return controls.prompt(view, draft, self.ask_card(view))

    def status(self, view: View) -> Sequence[Text]:
        return [Text("manille.order")]

    def describe(self, view: View) -> Sequence[Text]:
        state, deal = view.state, view.deal
        alone = Text("manille.totals_line", totals=by_seat(state.totals))
        lines = [alone if state.form == "encheres" else team_scores(state.totals)]
        lines.append(Text("manille.target_line", target=state.target))
        if state.demandeur is not None:
            lines.append(Text("manille.bid_line", who=Who(state.demandeur), points=state.bid))
        passed = (call.seat for call in state.auction.calls if not call.level and not deal.played)
        lines += (Text("tricks.passes", who=Who(seat)) for seat in passed)
        if state.phase in (Phase.COINCHING, Phase.PLAYING) and not deal.rules.trump:
            lines.append(Text("manille.no_trump_line"))
        if state.multiplier > 1:
            lines.append(Text("manille.multiplier_line", times=state.multiplier))
        points = by_seat([taken(deal, seat) for seat in range(4)])
        lines.append(Text("manille.taken_line", points=points))
        lines += (
            Text(
                "manille.answer_line", who=Who(one.seat), trick=one.after + 1, answer=talk.said(one)
            )
            for one in state.answers
        )
        return [*lines, *super().describe(view)]

    def orders(self, view: View) -> Mapping[Order, str | None]:
        move = PASS if view.state.phase is Phase.COINCHING else None
        return {Order.NEVER_DOUBLE: move} if view.state.form == "coinchee" else {}

    def default_move(self, view: View, chance: Chance) -> str:
        if view.state.phase is Phase.PLAYING:
            return super().default_move(view, chance)
        moves = self.legal(view)
        return PASS if PASS in moves else chance.pick("trumps", moves[:4])


def _score_teams(state: State) -> tuple[State, Event]:
    team = max(PARTNERS, key=lambda seats: taken(state.deal, *seats))
    points = taken(state.deal, *team)
    score = (points - HALF) * state.multiplier
    key = "manille.team_scores" if score else "manille.level"
    event = Event(key, who=whos(team), points=points, score=score, times=state.multiplier)
    return credit(state, team, score), event


def _score_bid(state: State, demandeur: Seat) -> tuple[State, Event]:
    bid, points = state.bid, taken(state.deal, demandeur)
    who = Who(demandeur)
    if points >= bid:
        return credit(state, [demandeur], bid), Event(
            "manille.made", who=who, points=points, bid=bid
        )
    allies = [seat for seat in range(4) if seat != demandeur]
    event = Event("manille.failed", who=who, points=points, bid=bid, each=bid // 3)
    return credit(state, allies, bid // 3), event
