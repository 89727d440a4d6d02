"""Booking every point in its order: declarations, pic and repic, leads, tricks and capot."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from games.core import Event, Option, Options, Seat, Step, Text, Who, joined, whos
from games.kit.cards.pack import Card, short
from games.kit.seats import round_from
from games.kit.tricks.annonces.count import BLANCHES, LEAD, Count, Mark, Row, Scale
from games.kit.tricks.annonces.holdings import CATEGORIES, compare, is_blanche
from games.kit.tricks.annonces.wording import count_line, side_facts, verdict_line
from games.kit.tricks.deal import Trick
from games.kit.tricks.exchange import ExchangeState
from games.kit.tricks.game import credit, end

TARGET = Option("cible", "150", ("100", "150", "221"), texts="annonces")
COUNTING = Option("compte", "livret", ("livret", "classique"), texts="annonces")
UNLIMITED = "illimite"


def deals_option(*numbers: str) -> Option:
    return Option("donnes", UNLIMITED, (UNLIMITED, *numbers), texts="annonces")


@dataclass(frozen=True, kw_only=True)
class CountingState(ExchangeState):
    """At piquet voleur, where all is dealt, the stock is empty and nobody exchanges."""

    count: Count = Count(1)  # noqa: RUF009 (it is immutable)
    previous: Count | None = None

    @property
    def deals(self) -> int | None:
        """How many deals are played, unless it is a race to the target."""
        return None if self.options["donnes"] == UNLIMITED else self.options.number("donnes")

    @property
    def goal(self) -> Text:
        if self.deals:
            return Text("tricks.deal_of", number=self.deal.number, deals=self.deals)
        return Text("tricks.score_to", target=self.options.number("cible"))


S = TypeVar("S", bound=CountingState)


def rules_page(game_id: str, options: Options) -> Sequence[Text]:
    scale = Scale.of(options)
    deals = 0 if options["donnes"] == UNLIMITED else options.number("donnes")
    return [
        Text("annonces.rules_aim", target=options.number("cible"), deals=deals),
        Text(f"{game_id}.rules", free=options.get("ecart") == "libre"),
        Text("annonces.rules_declarations"),
        Text("annonces.rules_play", classic=scale.classic),
        Text("annonces.rules_pic", threshold=scale.threshold, pic=scale.pic, repic=scale.repic),
    ]


def count_lead(state: S, seat: Seat, card: Card) -> Step[S] | None:
    """After a card: None unless it leads."""
    if len(state.deal.trick) != 1:
        return None
    count = state.count.of(seat % 2) + LEAD
    event = Event("annonces.leads", who=Who(seat), card=short(card), count=count)
    return book(state, Mark(seat, "leads", LEAD), event)


def count_trick(state: S, trick: Trick) -> Step[S] | None:
    """After a trick: None if it scores nothing."""
    seat, last = state.deal.leader, not any(state.deal.hands)
    points = Scale.of(state.options).trick(led=trick.leader % 2 == seat % 2, last=last)
    if not points:
        return None
    count = state.count.of(seat % 2) + points
    event = Event("annonces.takes", who=Who(seat), last=last, points=points, count=count)
    return book(state, Mark(seat, "tricks", points), event)


def count_deal(state: S, next_deal: Callable[[S], Step[S]]) -> Step[S]:
    """Count the cards or the capot; then end the game, or go on to the next deal."""
    deal = state.deal
    events: list[Event] = []
    for side in (0, 1):
        taken = sum(deal.tricks_won[side::2])
        if ending := Scale.of(state.options).ending(taken, len(deal.past)):
            row, points = ending
            facts = side_facts(side, deal.players) | {"points": points, "tricks": taken}
            event = Event.of(Text(f"annonces.{row}", **facts))
            state, events = book(state, Mark(side, row, points), event)
    events += (Event.of(count_line(state.count, side, deal.players)) for side in (0, 1))
    if deal.number == state.deals or (state.last_deal and not state.ended):
        state = end(state, Text("annonces.deals_played", deals=deal.number))
    if state.ended:
        return state, events
    state = replace(state, previous=state.count, count=Count(deal.number + 1))
    state, dealt = next_deal(state)
    return state, events + dealt


def count_lines(state: CountingState) -> list[Text]:
    deal = state.deal
    totals = (
        joined(" ", (whos(range(side, deal.players, 2)), state.totals[side])) for side in (0, 1)
    )
    lines = [Text("annonces.score_line", goal=state.goal, totals=joined(", ", totals))]
    lines += (verdict_line(each, deal.eldest, deal.players) for each in state.count.verdicts)
    if state.count.marks:
        lines += (count_line(state.count, side, deal.players) for side in (0, 1))
    return lines


def book(state: S, mark: Mark, event: Event) -> Step[S]:
    """Score at once: these points may win the game, or else make a pic or a repic."""
    side, players = mark.seat % 2, state.deal.players
    count = replace(state.count, marks=(*state.count.marks, mark))
    state = credit(replace(state, count=count), range(side, players, 2), mark.points)
    facts, target = side_facts(side, players), state.options.number("cible")
    if not state.deals and state.totals[side] >= target:
        return end(state, Text("annonces.target", target=target, **facts)), [event]
    scale = Scale.of(state.options)
    unanswered = count.of(side) >= scale.threshold and not count.of(1 - side)
    if not unanswered or count.has_bonus or mark.row in ("cards", "capot"):
        return state, [event]
    row: Row = "pic" if state.deal.played else "repic"
    points = scale.pic if row == "pic" else scale.repic
    facts |= {"threshold": scale.threshold, "points": points, "count": count.of(side) + points}
    state, bonus = book(state, Mark(side, row, points), Event.of(Text(f"annonces.{row}", **facts)))
    return state, [event, *bonus]


def cartes_blanches(state: S) -> Step[S]:
    events = []
    for seat in round_from(state.deal.eldest, state.deal.players):
        if not state.ended and is_blanche(state.deal.hands[seat]):
            event = Event("annonces.blanches", who=Who(seat), points=BLANCHES)
            state, booked = book(state, Mark(seat, "blanches", BLANCHES), event)
            events += booked
    return state, events


def declare(state: S, caller: Seat | None = None) -> Step[S]:
    """Compare the three categories. A game won on the way leaves the rest untold."""
    events = []
    for category in CATEGORIES:
        if state.ended:
            break
        deal = state.deal
        verdict = compare(deal.hands, category, caller)
        shown = (*deal.shown, *(card for _, held in verdict.scoring for card in held.shown))
        count = replace(state.count, verdicts=(*state.count.verdicts, verdict))
        state = replace(state, deal=replace(deal, shown=shown), count=count)
        lines = [Event.of(verdict_line(verdict, deal.eldest, deal.players))]
        if verdict.side is not None:
            state, lines = book(state, Mark(verdict.side, category, verdict.points), lines[0])
        events += lines
    return state, events
