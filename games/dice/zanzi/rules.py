"""A manche: one hand each, and a point for the best."""

from collections.abc import Sequence
from dataclasses import replace

from games.core import (
    Chance,
    DuplicateForm,
    Event,
    Option,
    Outcome,
    Seat,
    Setup,
    Step,
    Text,
    Who,
    for_all,
    ranks_by,
    switch,
)
from games.dice.zanzi.state import SCALES, Result, State
from games.kit.dice.faces import Dice, high_first
from games.kit.dice.rounds import Round, foremost, hand_lines, play_off
from games.kit.dice.three_dice import Hand, ThreeDiceGame
from games.kit.seats import put, round_from, tally


class Zanzi(ThreeDiceGame[State]):
    id = "zanzi"
    nature = "mixed"
    players = range(2, 9)
    usual_players = 3
    duplicate = DuplicateForm(2)
    options = (
        Option("manches", "5", numbers=range(1, 16)),
        Option("bareme", "livret", tuple(SCALES)),
        Option("relance", "livret", ("livret", "libre")),
        switch("meneur"),
    )
    presets = {
        "court": {"manches": "1"},
        "moderne": {"bareme": "classique", "relance": "libre", "meneur": "oui"},
    }

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        options, most = setup.options, 3 if setup.options["relance"] == "libre" else 2
        first = Round(
            1, tuple(range(setup.players)), options.on("meneur"), most, by_hand=setup.by_hand
        )
        first, events = first.play_on(chance)
        scale = SCALES[options["bareme"]]
        return State(scale, options.number("manches"), (0,) * setup.players, first), events

    def carry_on(self, state: State, hand: Hand, chance: Chance) -> Step[State]:
        now, events = state.round.holding(hand).play_on(chance)
        state = replace(state, round=now)
        if not now.done:
            return state, events
        label = f"barrage/{now.number}"
        winner, told = play_off(state.merits, state.scale.merit, "zanzi.play_off", label, chance)
        events += for_all([*told, _tell_win(state, winner)])
        won = put(state.won, winner, state.won[winner] + 1)
        state = replace(state, won=won, last=Result(now, winner))
        if now.number == state.manches:
            return state, events
        order = tuple(round_from(now.order[1], len(won)))
        now, thrown = now.following(order).play_on(chance)
        return replace(state, round=now), events + thrown

    def scores(self, state: State) -> tuple[int, ...]:
        return state.won

    def outcome(self, state: State) -> Outcome | None:
        if not state.round.done:
            return None
        return Outcome(ranks_by(state.won), state.won, Text("zanzi.ends", count=state.manches))

    def worth(self, view: State, dice: Dice) -> Text:
        return view.scale.worth(dice)

    def status(self, view: State) -> Sequence[Text]:
        if view.round.done or not view.merits:
            return []
        best = view.round.made[foremost(view.merits)[0]]
        dice, worth = high_first(best.dice), view.scale.worth(best.dice)
        return [Text("zanzi.to_beat", dice=dice, worth=worth, throws=best.throws)]

    def describe(self, view: State) -> Sequence[Text]:
        return [
            Text(
                "zanzi.manche_line",
                number=view.round.number,
                manches=view.manches,
                won=tally(view.won),
            ),
            *hand_lines(view.round, view.scale.worth),
        ]


def _tell_win(state: State, winner: Seat) -> Event:
    hands, scale = state.round.made, state.scale
    dice = hands[winner].dice
    equals = sum(scale.merit(hand.dice) == scale.merit(dice) for hand in hands.values())
    quicker = equals > 1 and len(foremost(state.merits)) == 1
    worth = scale.worth(dice)
    return Event("zanzi.wins", who=Who(winner), dice=high_first(dice), worth=worth, quicker=quicker)
