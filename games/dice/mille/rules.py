"""A turn: coup after coup, until one scores nothing."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from games.core import (
    Chance,
    DuplicateForm,
    Event,
    Option,
    Outcome,
    Setup,
    Step,
    Text,
    Who,
    ranks_by,
    switch,
)
from games.dice.mille.state import MOST_TURNS, State, kind, points
from games.kit.dice.faces import Dice, high_first
from games.kit.dice.rethrows import THROWS
from games.kit.dice.three_dice import Hand, ThreeDiceGame
from games.kit.seats import put, tally

_COUP_ENDS = ("mille.scores", "mille.misses")


class Mille(ThreeDiceGame[State]):
    id = "mille"
    nature = "mixed"
    players = range(2, 9)
    usual_players = 2
    duplicate = DuplicateForm(2, {"cible": "500"})
    options = (Option("cible", "1000", ("1000", "500", "300")), switch("relances", "oui"))
    presets = {"court": {"cible": "500"}}

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        target, rethrows = setup.options.number("cible"), setup.options.on("relances")
        state = State(target, rethrows, (0,) * setup.players, ((),) * setup.players)
        state = replace(state, thrown_for=rethrows and not setup.by_hand)
        return self.throw(state, chance) if state.thrown_for else (state, [])

    def carry_on(self, state: State, hand: Hand, chance: Chance) -> Step[State]:
        state = replace(state, hand=hand)
        events: list[Event] = []
        while True:
            if not state.hand.dice:
                state = _new_coup(state, chance)
            if _has_a_choice(state):
                fresh = [] if state.hand is hand else [state.hand.tell(state.turn)]
                return state, events + fresh
            turns = state.turns
            state, told = _score(state, announced=state.hand is hand)
            events += told
            one_click = not state.rethrows and state.turns == turns
            if state.over or not (state.thrown_for or one_click):
                return state, events

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        reason = Text("mille.reaches", who=Who(state.turn), target=state.target)
        if state.need > 0:
            reason = Text("mille.out_of_turns", turns=MOST_TURNS)
        return Outcome(ranks_by(state.scores), state.scores, reason)

    def question(self, view: State) -> Text:
        if not view.in_a_run:
            return super().question(view)
        return Text("mille.ask_again", gain=view.gain(view.turn))

    def worth(self, view: State, dice: Dice) -> Text:
        return Text("mille.worth", points=points(dice))

    def sum_up(self, events: Sequence[Event]) -> Sequence[Event]:
        """A finished coup takes no line for its throws, and a run that scores takes one."""
        ends = [place for place, event in enumerate(events) if event.key in _COUP_ENDS]
        cut = ends[-1] + 1 if ends else 0
        coups = [event for event in events[:cut] if not event.key.startswith("dice.")]
        told: list[Event] = []
        for key, run in groupby(coups, lambda event: event.key):
            alike = list(run)
            if key == "mille.scores" and len(alike) > 1:
                told.append(_streak(alike))
            else:
                told += (e.but(announced=False) if key in _COUP_ENDS else e for e in alike)
        return [*told, *super().sum_up(events[cut:])]

    def describe(self, view: State) -> Sequence[Text]:
        lines = [Text("mille.scores_line", target=view.target, scores=tally(view.scores))]
        if view.hand.dice:
            dice, worth = high_first(view.hand.dice), self.worth(view, view.hand.dice)
            who, left = Who(view.turn), view.hand.left
            lines.append(Text("mille.hand_line", who=who, dice=dice, worth=worth, left=left))
        return lines

    def same_turn(self, before: State, after: State) -> bool:
        return before.turns == after.turns


def _streak(scores: Sequence[Event]) -> Event:
    """They are all one player's, since only a miss ends a turn."""
    last = scores[-1].text
    hands = tuple(event.text["dice"] for event in scores)
    gain = sum(event.text.number("points") for event in scores)
    return Event("mille.streak", who=last["who"], hands=hands, points=gain, total=last["total"])


def _new_coup(state: State, chance: Chance) -> State:
    chain = state.chains[state.turn]
    if chain and not points(chain[-1]):  # that was the end of this player's previous turn
        state = replace(state, chains=put(state.chains, state.turn, ()))
    hand = Hand(limit=THROWS if state.rethrows else 1, most=2)
    return replace(state, hand=hand.thrown(state.label, chance))


def _has_a_choice(state: State) -> bool:
    """Nobody is asked whether to rethrow three sixes, or dice that win the game."""
    dice = state.hand.dice
    return state.hand.left > 0 and kind(dice) != "sixes" and points(dice) < state.need


def _score(state: State, *, announced: bool) -> Step[State]:
    seat, dice = state.turn, state.hand.dice
    state = replace(
        state,
        scores=put(state.scores, seat, state.scores[seat] + points(dice)),
        chains=put(state.chains, seat, (*state.chains[seat], dice)),
        turns=state.turns + (not points(dice)),
        hand=Hand(),
    )
    event = Event(
        "mille.scores" if points(dice) else "mille.misses",
        who=Who(seat),
        dice=high_first(dice),
        announced=announced,
        points=points(dice),
        total=state.scores[seat],
        gain=state.gain(seat),
    )
    return state, [event]
