"""At carrés a side takes squares, gives some away, or waits."""

from collections.abc import Iterator
from contextlib import suppress

from games.board.carres.lattice import Lattice
from games.board.carres.robot import POSITIONS, Ending
from games.board.carres.state import State
from games.coaching import Coach, Decision, Scale
from games.core import Chance, Text
from games.robots import Effort, Unit, Values
from games.robots.budget import Spent

_MISTAKE = 2  # squares: one is often given on purpose


class CarresCoach(Coach[State]):
    def weigh(self, view: State, effort: Effort, chance: Chance) -> Values[str]:
        values, lattice = super().weigh(view, effort, chance), view.lattice
        if values.unit is Unit.POINTS:
            for move in (move for move in effort.priced if " " in move):
                with suppress(Spent):
                    chains = _priced_chain(view, move, effort.scaled(POSITIONS))
                    values = values._replace(by_move={**chains, **values.by_move} | chains)
        elif values.unit is Unit.RANK and lattice.safe(view.drawn):
            # The ending is too far to be searched, but a gift made with no need is still a loss.
            moves = dict.fromkeys((values.move, *values.by_move, *effort.priced))
            values = Values({move: -_given(view, move) for move in moves}, Unit.ESTIMATE)
        return values

    def merits(self, decision: Decision[State], move: str) -> Iterator[Text]:
        state, name = decision.view, self.name(decision, move)
        lattice, drawn, given = state.lattice, _after(state, move), _given(state, move)
        if _keeps_turn(state, move):
            count = lattice.closed(drawn) - lattice.closed(state.drawn)
            over = self.game.play(state, decision.seat, move, Chance(b""))[0].over
            more = "over" if over else _loose(lattice, drawn)
            yield Text("carres.why_closes", move=name, count=count, more=more)
        elif not given:
            yield Text("carres.why_safe", move=name, left=len(lattice.safe(drawn)))
        elif _loose(lattice, state.drawn):
            if state.players == 2 and _leaves_no_choice(lattice, drawn):
                yield Text("carres.why_declines", move=name, count=given)
        elif given == min(_given(state, each) for each in self.game.legal(state)):
            yield Text("carres.why_least", move=name, count=given)

    def faults(self, decision: Decision[State], move: str) -> Iterator[Text]:
        state, name = decision.view, self.name(decision, move)
        lattice, drawn = state.lattice, _after(state, move)
        if (given := _given(state, move)) > _given(state, decision.move):
            yield Text("carres.why_gives", move=name, count=given)
        elif _keeps_turn(state, move) and _must_open(lattice, drawn):
            yield Text("carres.why_must_open", move=name)

    def scale(self, decision: Decision[State]) -> Scale:
        return Scale(_MISTAKE)

    def loss(self, decision: Decision[State], played: str) -> float | None:
        state, gap = decision.view, decision.gap(played)
        if gap is None or decision.values.unit is not Unit.POINTS or state.players > 2:
            return gap
        best, total = (2 * _total(decision, move) for move in (decision.move, played))
        squares = len(state.owners)
        # More than half wins, by whatever margin; and a single square may be the one that does.
        return 0 if total > squares else max(gap, _MISTAKE * (best > squares))

    def compare(self, decision: Decision[State], other: str) -> Text | None:
        if decision.values.unit is not Unit.POINTS or not decision.gap(other):
            return None
        better, worse = (self.name(decision, move) for move in (decision.move, other))
        high, low = (_total(decision, move) for move in (decision.move, other))
        return Text("carres.why_total", better=better, worse=worse, high=high, low=low)


def _total(decision: Decision[State], move: str) -> int:
    return decision.view.scores[decision.seat] + round(decision.values.by_move[move])


def _priced_chain(state: State, move: str, positions: int) -> dict[str, float]:
    """The value of several sides in one move, and of the best way to break off from them."""
    lattice, names = state.lattice, move.split()
    ending, drawn = Ending(lattice, state.players, positions), state.drawn
    breaks: dict[str, float] = {}
    for done, side in enumerate(map(lattice.by_name.__getitem__, names)):
        taken = lattice.closed(drawn) - lattice.closed(state.drawn)
        shares, best = ending.best(drawn)
        worth = taken + ending.tried(drawn, [side])[-1][0][0]
        if not breaks and taken + shares[0] > worth:
            breaks[" ".join((*names[:done], lattice.names[best]))] = taken + shares[0]
        drawn |= 1 << side
    return breaks | {move: worth}


def _after(state: State, move: str) -> int:
    return state.drawn | sum(1 << state.lattice.by_name[name] for name in move.split())


def _keeps_turn(state: State, move: str) -> bool:
    last = state.lattice.by_name[move.split()[-1]]
    return bool(state.lattice.closed_by(_after(state, move) ^ 1 << last, last))


def _given(state: State, move: str) -> int:
    """The squares that the next player could take in a row."""
    return 0 if _keeps_turn(state, move) else _loose(state.lattice, _after(state, move))


def _swept(lattice: Lattice, drawn: int) -> int:
    """Once every square that can be taken has been."""
    while 1 in (gaps := lattice.gaps(drawn)):
        drawn |= lattice.masks[gaps.index(1)]
    return drawn


def _loose(lattice: Lattice, drawn: int) -> int:
    return lattice.closed(_swept(lattice, drawn)) - lattice.closed(drawn)


def _must_open(lattice: Lattice, drawn: int) -> bool:
    """Whether there is nothing to take, and every side left gives something away."""
    return bool(lattice.free(drawn)) and not (_loose(lattice, drawn) or lattice.safe(drawn))


def _leaves_no_choice(lattice: Lattice, drawn: int) -> bool:
    return _must_open(lattice, _swept(lattice, drawn))
