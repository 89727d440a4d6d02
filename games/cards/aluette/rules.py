"""The deal: signs, nine tricks, and a point for the team of the player who took most."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from games.cards.aluette import controls, pack, signs
from games.cards.aluette.state import TRICKS, State, View, in_front, mordienne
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
    whos,
)
from games.kit.cards.pack import Card, without
from games.kit.tricks.deal import Deal, Trick
from games.kit.tricks.game import (
    PARTNERS,
    TrickGame,
    credit,
    dealt,
    end,
    new_deal,
    team_of,
    team_scores,
)

EXTRA_DEALS = 3  # to break a tie
MOST_DEALS = 20  # in a game to a target


class Aluette(TrickGame[State]):
    id = "aluette"
    players = (4,)
    usual_players = 4
    duplicate = DuplicateForm(4, {"donnes": "1", "signes": "auto"})
    revision = 2
    options = (
        Option("donnes", "8", ("1", "2", "4", "8")),
        Option("cible", "aucune", ("aucune", "5")),
        Option("signes", "manuel", ("manuel", "auto", "non")),
        Option("reperage", "20", numbers=range(101)),
    )
    presets = {"court": {"donnes": "1"}, "moderne": {"cible": "5"}}
    secrets = ("deal.hands", "signs")

    def teams(self, players: int, options: Options) -> Sequence[Sequence[Seat]]:
        return PARTNERS

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        deal, totals = _deal(chance), (0,) * 4
        state = State(options=setup.options, deal=deal, totals=totals, revision=setup.revision)
        return _begin(state, chance)

    def waiting(self, state: State) -> Sequence[Seat]:
        return state.choosing or [state.deal.turn]

    def play(self, state: State, seat: Seat, move: str, chance: Chance) -> Step[State]:
        card, words = controls.parts(move)
        if state.choosing:
            if card:
                raise IllegalMove("aluette.signs_first")
            return _choose_signs(state, seat, words, chance)
        if card is None:
            raise IllegalMove("aluette.signs_go_with_a_card")
        if card not in state.deal.hands[seat]:
            raise IllegalMove("cards.not_in_hand", card=pack.name(card))
        state = signs.make(state, seat, words, without(state.deal.hands[seat], [card]), chance)
        made = state.signs[seat][-len(words) :] if words else ()
        signed = [signs.receipt(seat, made), *signs.deliver(seat, made)] if made else []
        state, (played, *events) = super().play(state, seat, card, chance)
        return state, [played, *signed, *events]

    def card_name(self, card: Card) -> Words:
        return pack.name(card)

    def trick_taken(self, state: State, trick: Trick) -> Step[State]:
        if trick.winner is None:
            return state, [
                Event("aluette.pourri", who=Who(trick.leader), last=self.is_deal_over(state))
            ]
        return super().trick_taken(state, trick)

    def deal_over(self, state: State, chance: Chance) -> Step[State]:
        deal, events = state.deal, signs.publish(state.signs)
        maker = mordienne(deal.past, state.revision)
        winner, made = (in_front(deal.past), False) if maker is None else (maker, True)
        if winner is None:
            events.append(Event("aluette.all_pourri"))
        else:
            tricks = deal.tricks_won[winner]
            state = credit(state, team_of(winner), 1 + made)
            tied = deal.tricks_won.count(tricks) > 1
            key = "makes_mordienne" if made else "wins_first" if tied else "wins_deal"
            team = whos(team_of(winner))
            events.append(Event(f"aluette.{key}", who=Who(winner), tricks=tricks, team=team))
        state = replace(state, signs=((),) * 4, signs_before=state.signs)
        if reason := _why_over(state):
            return end(state, reason), events
        if state.options["cible"] == "aucune" and deal.number >= state.options.number("donnes"):
            events.append(Event("aluette.extra_deal"))
        state, begun = _begin(replace(state, deal=_deal(chance, deal)), chance)
        return state, events + begun

    def view(self, state: State, seat: Seat | None) -> View:
        return super().view(replace(state, signs=signs.seen_by(state, seat)), seat)

    def imagine(self, view: View, chance: Chance) -> State:
        """The signs that the viewer did not see are taken never to have been made."""
        made = (
            seen
            if view.seat is None or view.seat in team_of(sender)
            else tuple(sign._replace(spotted_by=(view.seat,)) for sign in seen)
            for sender, seen in enumerate(view.state.signs)
        )
        return replace(view.state, deal=signs.imagined(view, chance), signs=tuple(made))

    def legal(self, view: View) -> Sequence[str]:
        """Every choice of first signs; later, each card alone and with any one sign."""
        if view.state.choosing:
            return list(map(controls.signs_move, signs.selections(controls.unused_signs(view))))
        signed = (
            controls.card_move(card, [word])
            for card in view.hand
            for word in dict.fromkeys(controls.unused_signs(view, card))
        )
        return [*view.hand, *signed]

    def read(self, view: View, typed: str, language: str | None) -> str:
        return self.understood(controls.read(view, typed))

    def label(self, view: View, move: str) -> Words:
        return controls.label(move)

    def prompt(self, view: View, draft: Draft) -> Prompt:
        return controls.prompt(view, draft)

    def status(self, view: View) -> Sequence[Text]:
        signed = (Text("aluette.small_print", line=line) for line in _sign_lines(view))
        return [Text("aluette.order"), *signed]

    def describe(self, view: View) -> Sequence[Text]:
        state, front = view.state, in_front(view.deal.past)
        option = "donnes" if state.options["cible"] == "aucune" else "cible"
        length = Text(f"aluette.{option}_line", count=state.options.number(option))
        lines = [team_scores(state.totals), length, *super().describe(view)]
        if front is not None:
            lines.append(Text("aluette.front_line", who=Who(front)))
        return [*lines, *_sign_lines(view)]

    def orders(self, view: View) -> Mapping[Order, str | None]:
        move = controls.signs_move(controls.true_signs(view)) if view.state.choosing else None
        return {Order.SIGNS: move} if view.state.options["signes"] == "manuel" else {}

    def default_move(self, view: View, chance: Chance) -> str:
        return (
            controls.signs_move([]) if view.state.choosing else super().default_move(view, chance)
        )


def _deal(chance: Chance, previous: Deal | None = None) -> Deal:
    return new_deal(chance, pack.RULES, 4, TRICKS, previous)[0]


def _begin(state: State, chance: Chance) -> Step[State]:
    events = [dealt(state.deal)]
    if state.options["signes"] == "auto":
        state, signed = signs.make_all(state, chance)
        return state, events + signed
    if state.options["signes"] == "manuel":
        return replace(state, choosing=(0, 1, 2, 3)), [*events, Event("aluette.time_for_signs")]
    return state, events


def _choose_signs(state: State, seat: Seat, words: Sequence[str], chance: Chance) -> Step[State]:
    state = signs.make(state, seat, words, state.deal.hands[seat], chance)
    state = replace(state, choosing=tuple(other for other in state.choosing if other != seat))
    events = [signs.receipt(seat, state.signs[seat])]
    if not state.choosing:
        events.append(Event("aluette.signs_done", who=Who(state.deal.leader)))
        events += (told for made in enumerate(state.signs) for told in signs.deliver(*made))
    return state, events


def _why_over(state: State) -> Text | None:
    number, lead = state.deal.number, abs(state.totals[0] - state.totals[1])
    team = whos(PARTNERS[state.totals[1] > state.totals[0]])
    if state.last_deal:
        return Text("aluette.last_deal")
    if state.options["cible"] != "aucune":
        target = state.options.number("cible")
        if max(state.totals) >= target:
            return Text("aluette.target", who=team, target=target)
        return Text("aluette.last_deal") if number == MOST_DEALS else None
    left = state.options.number("donnes") - number
    if lead > 2 * max(0, left):
        return Text("aluette.out_of_reach", who=team) if left > 0 else Text("aluette.last_deal")
    return Text("aluette.last_deal") if left == -EXTRA_DEALS else None


def _sign_lines(view: View) -> list[Text]:
    return [
        Text(
            "aluette.own_signs_line" if sender == view.seat else "aluette.signs_line",
            who=Who(sender),
            signs=signs.listed(made),
        )
        for sender, made in enumerate(view.state.signs)
        if made
    ]
