"""Le whist: two teams, a turned trump, and a point for each trick above six."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.core import (
    Chance,
    DuplicateForm,
    Event,
    Option,
    Options,
    Outcome,
    Seat,
    Setup,
    Step,
    Text,
    ranks_by,
    whos,
)
from games.kit.cards.pack import PACK_52
from games.kit.tricks.deal import Deal, TrickRules
from games.kit.tricks.game import (
    AGREED_END,
    PARTNERS,
    TrickGame,
    TrickState,
    TrickView,
    credit,
    end,
    new_deal,
    team_scores,
    turn_up,
)

TRICKS = 13
BOOK = 6  # the tricks that score nothing
RUBBER = 2  # the games that win a rubber


@dataclass(frozen=True, kw_only=True)
class State(TrickState):
    manches: tuple[int, ...] = (0, 0, 0, 0)  # games of the rubber won, by seat

    @property
    def is_rubber(self) -> bool:
        return self.options["manches"] == "3"


def team_tricks(deal: Deal) -> tuple[int, ...]:
    """By seat, the tricks that its team has taken."""
    won = deal.tricks_won
    return (won[0] + won[2], won[1] + won[3]) * 2


class Whist(TrickGame[State]):
    id = "whist"
    players = (4,)
    usual_players = 4
    duplicate = DuplicateForm(4, {"cible": "1"}, daily="deal")
    options = (Option("cible", "7", ("1", "5", "7")), Option("manches", "1", ("1", "3")))
    presets = {"court": {"cible": "1"}}

    def teams(self, players: int, options: Options) -> Sequence[Sequence[Seat]]:
        return PARTNERS

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        deal, dealt = _deal(chance)
        return State(options=setup.options, deal=deal, totals=(0,) * 4), [dealt]

    def deal_over(self, state: State, chance: Chance) -> Step[State]:
        won = team_tricks(state.deal)
        team, tricks = PARTNERS[won[1] > won[0]], max(won)
        state = credit(state, team, tricks - BOOK)
        key = "whist.chelem" if tricks == TRICKS else "whist.team_scores"
        events = [Event(key, who=whos(team), tricks=tricks, points=tricks - BOOK)]
        target = state.options.number("cible")
        if max(state.totals) >= target:
            if not state.is_rubber:
                return end(state, Text("whist.target", who=whos(team), target=target)), events
            manches = tuple(count + (seat in team) for seat, count in enumerate(state.manches))
            state = replace(state, manches=manches)
            if max(manches) == RUBBER:
                return end(state, Text("whist.rubber", who=whos(team)), manches), events
            state = replace(state, totals=(0,) * 4)
            events.append(Event("whist.wins_manche", who=whos(team)))
        if state.last_deal:
            ranks = ranks_by(list(zip(state.manches, state.totals, strict=True)))
            return replace(state, ended=Outcome(ranks, self.scores(state), AGREED_END)), events
        deal, dealt = _deal(chance, state.deal)
        return replace(state, deal=deal), [*events, dealt]

    def scores(self, state: State) -> tuple[int, ...]:
        return state.manches if state.is_rubber else state.totals

    def tell_score(self, view: TrickView[State], score: int) -> Text:
        return Text("whist.manches_won" if view.state.is_rubber else "whist.score", score=score)

    def describe(self, view: TrickView[State]) -> Sequence[Text]:
        state = view.state
        lines = [
            team_scores(state.totals),
            Text("whist.target_line", target=state.options.number("cible")),
        ]
        if state.is_rubber:
            lines.append(Text("whist.manches_line", a=state.manches[0], b=state.manches[1]))
        return [*lines, *super().describe(view)]


def _deal(chance: Chance, previous: Deal | None = None) -> tuple[Deal, Event]:
    deal, shuffled = new_deal(chance, TrickRules(PACK_52), 4, TRICKS, previous)
    return turn_up(deal, shuffled[-1])
