"""With no bank and no jetons: everyone throws a coup a round, and the losers drop out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from games.core import (
    Chance,
    Draft,
    Event,
    Game,
    Options,
    Order,
    Outcome,
    Prompt,
    Seat,
    Setup,
    Step,
    Text,
    Tone,
    Who,
    Words,
    for_all,
    ranks_by,
    whos,
)
from games.core.controls.pickers import pick_one, plays
from games.kit.banking import Throw
from games.kit.banking.coup import MOST_THROWS
from games.kit.banking.point import PointTapis, thrower_wins
from games.kit.banking.words import tell_throws
from games.kit.dice.throwing import THROW, is_throw
from games.kit.seats import put

MOST_ROUNDS = 30


class _NoBets(PointTapis):
    bets = {}


DICE = _NoBets(Options({}))


@dataclass(frozen=True)
class Thrower:
    throws: tuple[Throw, ...] = ()  # of the latest coup
    won: bool = False
    balance: int = 0  # coups won, less coups lost
    fell_in: int = 0  # a round's number

    @property
    def point(self) -> int:
        """That of the latest throw."""
        return sum(self.throws[0]) if len(self.throws) > 1 else 0


@dataclass(frozen=True)
class Rounds:
    """Both state and view: nothing is hidden."""

    throwers: tuple[Thrower, ...]
    to_throw: tuple[Seat, ...]
    auto: bool
    by_hand: bool = False
    round: int = 1
    last: Seat | None = None

    @property
    def survivors(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, thrower in enumerate(self.throwers) if not thrower.fell_in)


class Knockout(Game[Rounds, Rounds]):
    id = "passe-anglaise"

    def start(self, setup: Setup, chance: Chance) -> Step[Rounds]:
        seats = tuple(range(setup.players))
        return Rounds((Thrower(),) * len(seats), seats, setup.options.on("auto"), setup.by_hand), []

    def waiting(self, state: Rounds) -> Sequence[Seat]:
        return state.to_throw[:1] if state.auto else state.to_throw

    def play(self, state: Rounds, seat: Seat, move: str, chance: Chance) -> Step[Rounds]:
        state, events = _coup(state, seat, chance)
        while state.auto and not state.by_hand and state.to_throw:
            state, more = _coup(state, state.to_throw[0], chance)
            events += more
        return state, events

    def scores(self, state: Rounds) -> tuple[int, ...]:
        return tuple(thrower.balance for thrower in state.throwers)

    def outcome(self, state: Rounds) -> Outcome | None:
        if state.to_throw:
            return None
        ranks = ranks_by([(not thrower.fell_in, thrower.fell_in) for thrower in state.throwers])
        reason = Text("passe-anglaise.end", who=whos(state.survivors), count=len(state.survivors))
        return Outcome(ranks, self.scores(state), reason)

    def view(self, state: Rounds, seat: Seat | None) -> Rounds:
        return state

    def imagine(self, view: Rounds, chance: Chance) -> Rounds:
        return view

    def legal(self, view: Rounds) -> Sequence[str]:
        return [THROW]

    def read(self, view: Rounds, typed: str, language: str | None) -> str:
        if not is_throw(typed):
            raise self.unreadable()
        return THROW

    def label(self, view: Rounds, move: str) -> Words:
        return Text("bank.lance")

    def prompt(self, view: Rounds, draft: Draft) -> Prompt:
        ask = Text("bank.ask_throw", auto=True) if view.auto else Text("passe-anglaise.ask")
        return pick_one(ask, [plays(THROW, Text("bank.lance"), Tone.GO)])

    def status(self, view: Rounds) -> Sequence[Text]:
        line = Text("passe-anglaise.round", number=view.round, count=len(view.survivors))
        return [line] if view.to_throw else []

    def describe(self, view: Rounds) -> Sequence[Text]:
        lines = []
        for seat, thrower in enumerate(view.throwers):
            if thrower.fell_in:
                lines.append(Text("passe-anglaise.fell", who=Who(seat), number=thrower.fell_in))
            elif thrower.throws and seat not in view.to_throw:
                lines.append(DICE.announce(Who(seat), thrower.point, thrower.throws))
        return [*self.status(view), *lines]

    def forced_move(self, view: Rounds) -> str | None:
        return THROW if view.auto and view.by_hand else None

    def orders(self, view: Rounds) -> Mapping[Order, str | None]:
        return {Order.THROW: THROW} if view.by_hand and not view.auto else {}

    def default_move(self, view: Rounds, chance: Chance) -> str:
        return THROW


def _coup(state: Rounds, seat: Seat, chance: Chance) -> Step[Rounds]:
    label, point, won = f"round/{state.round}/seat{seat}", 0, None
    throws: list[Throw] = []
    while won is None and len(throws) < MOST_THROWS:
        throws.append(DICE.throw(chance, f"{label}/{len(throws) + 1}"))
        won, point = thrower_wins(point, throws[-1]), sum(throws[0])
    by_lot = won is None
    if won is None:
        won = chance.pick(f"{label}/lot", (False, True))
    thrower = Thrower(tuple(throws), won, state.throwers[seat].balance + (1 if won else -1))
    told = tell_throws(DICE, Who(seat), thrower.point, throws)
    if by_lot:
        told = Event("passe-anglaise.by_lot", who=Who(seat), won=won)
    left = tuple(other for other in state.to_throw if other != seat)
    state = replace(state, throwers=put(state.throwers, seat, thrower), to_throw=left, last=seat)
    state, events = (state, []) if left else _end_round(state)
    return state, [told, *for_all(events)]


def _end_round(state: Rounds) -> Step[Rounds]:
    losers = [seat for seat in state.survivors if not state.throwers[seat].won]
    if len(losers) in (0, len(state.survivors)):
        event = Event("passe-anglaise.all_lose" if losers else "passe-anglaise.all_win")
    else:
        event = Event("passe-anglaise.drop_out", who=whos(losers), count=len(losers))
        for seat in losers:
            fallen = replace(state.throwers[seat], fell_in=state.round)
            state = replace(state, throwers=put(state.throwers, seat, fallen))
    if len(state.survivors) > 1 and state.round < MOST_ROUNDS:
        state = replace(state, to_throw=state.survivors, round=state.round + 1)
    return state, [event]
