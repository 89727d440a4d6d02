"""What every trick game does alike, so that each one's rules hold only what its sheet says.

A game supplies `start` and `deal_over`, and may score as it goes in `card_played` and
`trick_taken`. One with a phase before the play, such as an exchange, overrides the methods that
differ in it and leaves the card play to `super()`. Whist is the plainest example.
"""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import ClassVar, Generic, TypeVar

from games.core import (
    Chance,
    Choice,
    Draft,
    Event,
    Fact,
    Game,
    Options,
    Outcome,
    Prompt,
    Seat,
    Step,
    Text,
    Who,
    Words,
    for_all,
    joined,
    ranks_by,
    whos,
)
from games.core.controls.pickers import pick_one
from games.kit.cards import pack
from games.kit.cards.pack import HIDDEN, Card, Cards, card_buttons, suit_label, suit_name
from games.kit.cards.typed import read_card
from games.kit.seats import by_seat
from games.kit.tricks.deal import Deal, Trick, TrickRules

PARTNERS = ((0, 2), (1, 3))


@dataclass(frozen=True, kw_only=True)
class TrickState:
    """A series of deals. A game that keeps more makes a subclass."""

    options: Options
    deal: Deal
    totals: tuple[int, ...]  # by seat: partners have the same
    ended: Outcome | None = None
    last_deal: bool = False  # by the players' agreement, whatever the options say


S = TypeVar("S", bound=TrickState)


@dataclass(frozen=True)
class TrickView(Generic[S]):
    """The state with what the seat has not seen taken out."""

    state: S
    seat: Seat | None

    @property
    def deal(self) -> Deal:
        return self.state.deal

    @property
    def hand(self) -> Cards:
        return () if self.seat is None else self.deal.hands[self.seat]


def team_of(seat: Seat) -> tuple[Seat, Seat]:
    return PARTNERS[seat % 2]


def new_deal(
    chance: Chance,
    rules: TrickRules,
    players: int,
    each: int,
    previous: Deal | None = None,
    *,
    again: bool = False,
) -> tuple[Deal, Cards]:
    """The first deal or the next, and the whole shuffled pack: eldest's hand first, stock last.

    `again`, it takes the place and the number of the previous one, which `is_dealt_again`.
    """
    number = previous.number + (not again) if previous else 1
    thrown_in = previous.thrown_in + 1 if previous and again else 0
    dealer = previous.eldest if previous else chance.below("dealer", players)
    shuffled = chance.shuffled(f"deal/{number}" + "/again" * thrown_in, rules.pack)
    hands, _ = pack.deal(shuffled, players, each, first=dealer + 1, ranks=None)
    deal = Deal.of(rules, hands, dealer, number)
    before = (previous.before if again else previous.past) if previous else ()
    return replace(deal, before=before, thrown_in=thrown_in), shuffled


def is_dealt_again(thrown_in: Deal) -> bool:
    """Every third in a row counts as played instead, so that a game of passes ends."""
    return thrown_in.thrown_in < 2


def dealt(deal: Deal) -> Event:
    return Event("tricks.deals", number=deal.number, who=Who(deal.dealer)).about(
        *range(deal.players)
    )


def turn_up(deal: Deal, card: Card) -> tuple[Deal, Event]:
    """A card is turned up for trumps. If it is the dealer's, it stays public until played."""
    rules = replace(deal.rules, trump=pack.suit_of(card))
    event = Event(
        "tricks.deals_and_turns",
        number=deal.number,
        who=Who(deal.dealer),
        card=pack.short(card),
        suit=suit_name(pack.suit_of(card)),
    ).about(*range(deal.players))
    return replace(
        deal, rules=rules, hands=tuple(map(rules.in_order, deal.hands)), shown=(card,)
    ), event


def credit(state: S, seats: Iterable[Seat], points: int) -> S:
    earners = set(seats)
    totals = (total + points * (seat in earners) for seat, total in enumerate(state.totals))
    return replace(state, totals=tuple(totals))


def end(state: S, reason: Text, scores: tuple[int, ...] | None = None) -> S:
    """The game is over, and the highest score wins: by default, the highest total."""
    scores = scores or state.totals
    return replace(state, ended=Outcome(ranks_by(scores), scores, reason))


AGREED_END = Text("tricks.agreed_end")


def team_scores(totals: Sequence[int]) -> Text:
    """`Alice et Chloé 5, Bob et Denis 3`."""
    first, second = map(whos, PARTNERS)
    return Text("tricks.team_scores", first=first, a=totals[0], second=second, b=totals[1])


class TrickGame(Game[S, TrickView[S]]):
    family = "cards"
    nature = "mixed"
    hands = True
    secrets: ClassVar[Sequence[str]] = ("deal.hands",)

    # What a game adds

    def card_played(self, state: S, seat: Seat, card: Card) -> Step[S]:
        """After each card, and before `trick_taken` if it was the trick's last."""
        return state, [Event("tricks.plays", who=Who(seat), card=self.card_name(card))]

    def trick_taken(self, state: S, trick: Trick) -> Step[S]:
        return state, [Event("tricks.takes", who=Who(state.deal.leader))]

    def is_deal_over(self, state: S) -> bool:
        """Asked after each trick."""
        return not any(state.deal.hands)

    @abstractmethod
    def deal_over(self, state: S, chance: Chance) -> Step[S]:
        """Score the deal, then `end` the game, as always after a `last_deal`, or deal again."""

    def card_name(self, card: Card) -> Words:
        return pack.short(card)

    # The card play

    def waiting(self, state: S) -> Sequence[Seat]:
        return [state.deal.turn]

    def play(self, state: S, seat: Seat, move: str, chance: Chance) -> Step[S]:
        """Play a card; the last trick then plays itself. Play stops as soon as `ended` is set."""
        events: list[Event] = []
        while True:
            state = replace(state, deal=state.deal.play(move))
            state, told = self.card_played(state, seat, move)
            events += told
            if not state.ended and not state.deal.trick:
                state, told = self.trick_taken(state, state.deal.past[-1])
                events += (event.about(*range(state.deal.players)) for event in told)
                if not state.ended and self.is_deal_over(state):
                    state, told = self.deal_over(state, chance)
                    return state, events + for_all(told)
            seat = state.deal.turn
            if state.ended or len(state.deal.hands[seat]) > 1:
                return state, events
            (move,) = state.deal.hands[seat]

    def scores(self, state: S) -> tuple[int, ...]:
        return state.totals

    def outcome(self, state: S) -> Outcome | None:
        return state.ended

    def on_last_deal(self, state: S) -> S | None:
        is_last = state.options.get("donnes") == str(state.deal.number)
        return None if is_last else replace(state, last_deal=True)

    def view(self, state: S, seat: Seat | None) -> TrickView[S]:
        return TrickView(replace(state, deal=state.deal.seen_by(seat)), seat)

    def imagine(self, view: TrickView[S], chance: Chance) -> S:
        return replace(view.state, deal=view.deal.imagined(chance)[0])

    def legal(self, view: TrickView[S]) -> Sequence[str]:
        return view.deal.playable

    def read(self, view: TrickView[S], typed: str, language: str | None) -> str:
        return self.understood(read_card(typed, language))

    def label(self, view: TrickView[S], move: str) -> Words:
        return self.card_name(move)

    def prompt(self, view: TrickView[S], draft: Draft) -> Prompt:
        return pick_one(self.ask_card(view), card_buttons(view.hand, view.deal.playable))

    def premoves(self, view: TrickView[S]) -> Sequence[Choice]:
        deal = view.deal
        hand = view.hand if (deal.trick or deal.past) and len(view.hand) > 1 else ()
        return [Choice(f"{deal.number}/{card}", self.card_name(card), card) for card in hand]

    def ask_card(self, view: TrickView[S]) -> Text:
        """The question over the cards, which says why some are greyed."""
        deal, suits = view.deal, view.deal.rules.suits
        if not deal.trick:
            return Text("tricks.ask_lead")
        led = suits[deal.trick[0]]
        following = tuple(card for card in view.hand if suits[card] == led)
        bound = deal.playable != (following or view.hand)
        if following:
            return Text("tricks.ask_beat" if bound else "tricks.ask_follow", suit=suit_name(led))
        bound = bound or all(suits[card] == deal.rules.trump for card in view.hand)
        return Text("tricks.ask_trump" if bound else "tricks.ask_any", suit=suit_name(led))

    def sum_up(self, events: Sequence[Event]) -> Sequence[Event]:
        """Cards played in a row share a line, so that a trick reads as one."""
        lines: list[Event] = []
        for are_plays, group in groupby(events, lambda event: event.key == "tricks.plays"):
            first, *rest = group
            if are_plays and rest:
                others = tuple(joined(" ", (each.text["who"], each.text["card"])) for each in rest)
                who, card = first.text["who"], first.text["card"]
                lines.append(
                    Event("tricks.play_in_turn", who=who, card=card, others=joined(", ", others))
                )
            else:
                lines += (first, *rest)
        return lines

    def default_move(self, view: TrickView[S], chance: Chance) -> str:
        return chance.pick("card", view.deal.playable)

    def describe(self, view: TrickView[S]) -> Sequence[Text]:
        """The deal. A game adds its scores."""
        deal, trump = view.deal, view.deal.rules.trump
        lines = [Text("tricks.deal_line", number=deal.number, who=Who(deal.dealer))]
        if trump:
            lines.append(Text("tricks.trump_line", suit=suit_label(trump)))
        lines.append(Text("tricks.won_line", tricks=by_seat(deal.tricks_won)))
        if deal.past:
            lines.append(Text("tricks.previous_line", plays=self._plays(deal.past[-1].plays)))
        if deal.trick:
            lines.append(Text("tricks.trick_line", plays=self._plays(deal.plays)))
        for seat, hand in enumerate(deal.hands):
            seen = [self.card_name(card) for card in hand if card != HIDDEN]
            if seen:
                key = "tricks.hand_line" if seat == view.seat else "tricks.shown_line"
                lines.append(Text(key, who=Who(seat), cards=joined(", ", seen)))
        return lines

    def _plays(self, plays: Iterable[tuple[Seat, Card]]) -> Fact:
        return joined(
            ", ", (joined("", (Who(seat), " (", self.card_name(card), ")")) for seat, card in plays)
        )
