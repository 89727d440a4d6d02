"""The two phases: the prenante, a throw each until the pot is empty, then the décharge."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from games.core import (
    Chance,
    Draft,
    DuplicateForm,
    Event,
    Option,
    Outcome,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Who,
    ranks_by,
    switch,
    whos,
)
from games.dice.jeu_421.scale import NENETTE, NENETTE_EXTRA, SCALES
from games.dice.jeu_421.state import MOST_ROUNDS, Result, State
from games.kit.dice.faces import Dice, high_first, in_order
from games.kit.dice.rounds import Round, hand_lines, play_off, throw_apart
from games.kit.dice.three_dice import Hand, ThreeDiceGame
from games.kit.dice.throwing import ask_to_throw
from games.kit.seats import put, round_from, tally


class QuatreVingtEtUn(ThreeDiceGame[State]):
    id = "421"
    nature = "mixed"
    players = range(2, 9)
    usual_players = 3
    duplicate = DuplicateForm(3, low=True)
    options = (
        Option("pot", "11", ("11", "21")),
        Option("depart", "1", numbers=range(6)),
        switch("nenette"),
        Option("bareme", "livret", tuple(SCALES)),
        Option("fin", "dernier", ("dernier", "premier")),
    )
    presets = {
        "court": {"fin": "premier"},
        "moderne": {"pot": "21", "depart": "0", "nenette": "oui", "bareme": "moderne"},
    }

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        options = setup.options
        state = State(
            SCALES[options["bareme"]],
            nenette=options.on("nenette"),
            first_out_ends=options["fin"] == "premier",
            pot=options.number("pot"),
            held=(options.number("depart"),) * setup.players,
            round=Round(0, tuple(range(setup.players)), capped=True, by_hand=setup.by_hand),
            left_after={},
        )
        return state, [Event("421.opens", pot=state.pot)]

    def throw(self, state: State, chance: Chance) -> Step[State]:
        if not state.pot:
            return super().throw(state, chance)
        state, events = _throw_for_the_pot(state, chance)
        while state.pot and not state.round.by_hand:
            state, told = _throw_for_the_pot(state, chance)
            events += told
        if state.pot:
            return state, events
        events.append(Event("421.pot_is_empty", held=tally(state.held)))
        state, told = _next_round(state, chance)
        return state, events + told

    def carry_on(self, state: State, hand: Hand, chance: Chance) -> Step[State]:
        now, events = state.round.holding(hand).play_on(chance)
        state = replace(state, round=now)
        if now.done:
            dice = {seat: hand.dice for seat, hand in now.by_seat.items()}
            state, settled = _settle(state, dice, f"decharge/{now.number}", chance)
            state, begun = _next_round(state, chance)
            events += [*(event.about(*dice) for event in settled), *begun]
        return state, events

    def scores(self, state: State) -> tuple[int, ...]:
        return state.held

    def outcome(self, state: State) -> Outcome | None:
        if not state.over:
            return None
        holders = [seat for seat, held in enumerate(state.held) if held]
        if len(holders) == 1:
            reason = Text("421.last_holder", who=Who(holders[0]))
        elif state.first_out_ends and state.left_after:
            reason = Text("421.first_out")
        else:
            reason = Text("421.out_of_rounds", rounds=MOST_ROUNDS)
        merits = [(-held, -state.left_after.get(seat, 0)) for seat, held in enumerate(state.held)]
        return Outcome(ranks_by(merits), state.held, reason)

    def worth(self, view: State, dice: Dice) -> Text:
        return Text("421.standing", worth=view.scale.worth(dice), place=_place(view, dice))

    def prompt(self, view: State, draft: Draft) -> Prompt:
        if view.round.to_throw and not view.pot:
            return ask_to_throw(3)
        return super().prompt(view, draft)

    def status(self, view: State) -> Sequence[Text]:
        now = view.round
        if view.pot or view.over:
            return []
        if not now.made:
            return [Text("421.status_leader", who=Who(now.turn))]
        made = sorted((hand.dice for hand in now.made.values()), key=view.scale.rank)
        best, worst = high_first(made[-1]), high_first(made[0])
        return [Text("421.status", best=best, worst=worst, count=len(made))]

    def describe(self, view: State) -> Sequence[Text]:
        return [
            Text("421.phase_line", pot=view.pot, round=view.round.number),
            Text("421.held_line", held=tally(view.held)),
            *hand_lines(view.round, view.scale.worth),
        ]


def _throw_for_the_pot(state: State, chance: Chance) -> Step[State]:
    """One seat's throw in the prenante. The last seat's settles the round."""
    now, seat = state.round, state.turn
    label = f"prenante/pot{state.pot}"  # the pot falls with every round
    hand = Hand(in_order(chance.dice(f"{label}/seat{seat}", 3)), throws=1, limit=1)
    now = replace(now, hands=(*now.hands, hand), to_throw=True)
    # It touches nobody: where it costs jetons, `421.takes` gives the dice again.
    thrown = Event("421.throws", who=Who(seat), dice=high_first(hand.dice)).about()
    if not now.done:
        return replace(state, round=now), [thrown]
    dice = {seat: hand.dice for seat, hand in now.by_seat.items()}
    state = replace(state, round=replace(now, hands=(), to_throw=False))
    state, told = _settle(state, dice, label, chance)
    assert state.last
    return state, [thrown, *(event.about(state.last.loser) for event in told)]


def _place(state: State, dice: Dice) -> str:
    """Where these dice would stand among the hands already made."""
    rank = state.scale.rank
    others = [rank(hand.dice) for hand in state.round.made.values()]
    if others and rank(dice) < min(others):
        return "worst"
    return "best" if others and rank(dice) > max(others) else "other"


def _settle(state: State, dice: Mapping[Seat, Dice], label: str, chance: Chance) -> Step[State]:
    """Find the round's best and worst, by a rampot (play-off) if need be, and move the jetons."""
    rank = state.scale.rank
    merits = {seat: rank(hand) for seat, hand in dice.items()}
    events: list[Event] = []
    if len(set(merits.values())) == 1:
        merits, events = throw_apart(list(dice), rank, "421.rampot_all", f"{label}/all", chance)
    giver = None
    if not state.pot:  # while the pot pays, it does not matter whose the best hand is
        giver, told = play_off(merits, rank, "421.rampot_best", f"{label}/best", chance)
        events += told
    demerits = {seat: -merit for seat, merit in merits.items()}
    loser, told = play_off(
        demerits, lambda d: -rank(d), "421.rampot_worst", f"{label}/worst", chance
    )
    events += told

    best = max(dice.values(), key=rank)
    owed = state.scale.value(best)
    if state.nenette and dice[loser] == NENETTE:
        owed += NENETTE_EXTRA
        events.append(Event("421.nenette", who=Who(loser), extra=NENETTE_EXTRA))
    amount = min(owed, state.pot if giver is None else state.held[giver])
    held = put(state.held, loser, state.held[loser] + amount)
    jetons, short = Text("dice.jetons", count=amount), owed if amount < owed else 0
    hand = high_first(best)
    if giver is None:
        state = replace(state, pot=state.pot - amount)
        worst = high_first(dice[loser])
        events.append(
            Event("421.takes", who=Who(loser), jetons=jetons, dice=hand, worst=worst, owed=short)
        )
    else:
        held = put(held, giver, held[giver] - amount)
        events.append(
            Event(
                "421.gives", who=Who(giver), loser=Who(loser), jetons=jetons, dice=hand, owed=short
            )
        )
    return replace(state, held=held, last=Result(dice, giver, loser, amount)), events


def _next_round(state: State, chance: Chance) -> Step[State]:
    assert state.last
    number, leader = state.round.number, state.last.loser
    leavers = [seat for seat in sorted(state.round.order) if not state.held[seat]]
    events = [Event("421.leave", who=whos(leavers), count=len(leavers))] if leavers else []
    state = replace(state, left_after={**state.left_after, **dict.fromkeys(leavers, number)})
    order = tuple(seat for seat in round_from(leader, len(state.held)) if state.held[seat])
    if len(order) == 1 or (leavers and state.first_out_ends) or number == MOST_ROUNDS:
        return replace(state, over=True), events
    now, thrown = state.round.following(order).play_on(chance)
    return replace(state, round=now), events + thrown
