"""A turn: throw, draw what the throw earns, and usually throw again until it earns nothing."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple, TypeAlias

from games.core import (
    Chance,
    Event,
    Option,
    Outcome,
    Seat,
    Setup,
    Step,
    Text,
    Who,
    ranks_by,
    switch,
)
from games.kit.dice.faces import Dice, high_first, in_order
from games.kit.dice.throwing import AUTO, ThrowGame
from games.kit.seats import put

Parts: TypeAlias = tuple[str, ...]

# Body, snout, ear, four legs and tail, in the order of a strict table.
PIG: Parts = ("corps", "groin", "oreille", *["patte"] * 4, "queue")
TOTALS = {"corps": 9, "groin": 8, "oreille": 7, "queue": 6}
MOST_TURNS = 200
_NOTHING = Text("cochon.nothing")


class Throw(NamedTuple):
    dice: Dice
    parts: Parts


@dataclass(frozen=True)
class State:
    dice: int
    strict: bool
    again: bool  # a throw that draws something earns another
    auto: bool
    pigs: tuple[Parts, ...]  # in the order of drawing
    turns: int = 0  # finished, by everyone together
    last: tuple[Throw, ...] = ()  # the previous turn
    by_hand: bool = False

    @property
    def turn(self) -> Seat:
        return self.turns % len(self.pigs)

    @property
    def previous(self) -> Seat:
        return (self.turns - 1) % len(self.pigs)


def missing(pig: Parts) -> Parts:
    return tuple((Counter(PIG) - Counter(pig)).elements())


def wanted(pig: Parts, *, strict: bool) -> Parts:
    """The missing parts that the next throw could earn."""
    parts = missing(pig)
    return tuple(part for part in parts if part == parts[0] or not strict)


def earned(pig: Parts, dice: Dice, *, strict: bool) -> Parts:
    offered = Counter(part for part, total in TOTALS.items() if total == sum(dice))
    offered["patte"] = dice.count(1)
    return tuple((Counter(wanted(pig, strict=strict)) & offered).elements())


def named(parts: Parts, key: str = "cochon.part") -> tuple[Text, ...]:
    return tuple(
        Text(key, part=part, count=count, total=TOTALS.get(part, 0))
        for part, count in Counter(parts).items()
    )


def _whole_turn(throws: Sequence[Event]) -> Event:
    earnings = tuple(
        Text("cochon.earning", dice=throw.text["dice"], parts=throw.text["parts"] or _NOTHING)
        for throw in throws
    )
    return Event("cochon.whole_turn", who=throws[0].text["who"], throws=earnings)


class Cochon(ThrowGame[State]):
    id = "cochon"
    nature = "luck"
    players = range(2, 9)
    usual_players = 3
    options = (
        Option("des", "2", ("2", "3")),
        Option("ordre", "libre", ("libre", "strict")),
        switch("relance", "oui"),
        AUTO,
    )
    presets = {"court": {"des": "2", "ordre": "libre"}, "livret": {"relance": "non"}}
    rules_parts = ("cochon.rules", "dice.rules_auto")

    def start(self, setup: Setup, chance: Chance) -> Step[State]:
        options, pigs = setup.options, ((),) * setup.players
        strict, again = options["ordre"] == "strict", options.on("relance")
        dice, auto = options.number("des"), options.on("auto")
        return State(dice, strict, again, auto, pigs, by_hand=setup.by_hand), []

    def plays_itself(self, state: State) -> bool:
        return state.auto

    def by_hand(self, state: State) -> bool:
        return state.by_hand

    def throw(self, state: State, chance: Chance) -> Step[State]:
        seat, pig = state.turn, state.pigs[state.turn]
        throws: list[Throw] = []
        while missing(pig) and (not throws or (state.again and throws[-1].parts)):
            dice = in_order(chance.dice(f"throw/{state.turns}/{len(throws)}", state.dice))
            throws.append(Throw(dice, earned(pig, dice, strict=state.strict)))
            pig += throws[-1].parts
        events = [
            Event(
                "cochon.draws" if parts else "cochon.misses",
                who=Who(seat),
                dice=high_first(dice),
                total=sum(dice),
                parts=named(parts),
            )
            for dice, parts in throws
        ]
        pigs = put(state.pigs, seat, pig)
        return replace(state, pigs=pigs, turns=state.turns + 1, last=tuple(throws)), events

    def question(self, view: State) -> Text:
        return Text("cochon.ask_throw", again=view.again)

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(map(len, state.pigs))

    def outcome(self, state: State) -> Outcome | None:
        if len(state.pigs[state.previous]) == len(PIG):
            reason = Text("cochon.complete", who=Who(state.previous))
        elif state.turns == MOST_TURNS * len(state.pigs):
            reason = Text("cochon.out_of_turns", turns=MOST_TURNS)
        else:
            return None
        return Outcome(ranks_by(self.scores(state)), self.scores(state), reason)

    def status(self, view: State) -> Sequence[Text]:
        if view.auto or self.outcome(view):
            return []
        parts = named(wanted(view.pigs[view.turn], strict=view.strict), "cochon.need")
        return [Text("cochon.status", who=Who(view.turn), parts=parts)]

    def sum_up(self, events: Sequence[Event]) -> Sequence[Event]:
        """A turn of several throws takes one line."""
        told: list[Event] = []
        for who, run in groupby(events, lambda e: e.key.startswith("cochon.") and e.text["who"]):
            turn = list(run)
            told += [_whole_turn(turn)] if who and len(turn) > 1 else turn
        return told

    def describe(self, view: State) -> Sequence[Text]:
        return [
            Text(
                "cochon.pig_line",
                who=Who(seat),
                count=len(pig),
                parts=named(missing(pig), "cochon.need"),
            )
            for seat, pig in enumerate(view.pigs)
        ]
