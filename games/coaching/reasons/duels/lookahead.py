"""Reasons for a duel that alpha-beta searches, read off the line that the search expects."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf, tanh
from typing import Any, ClassVar, Generic, TypeVar

from games.coaching.coach import Coach
from games.coaching.decision import Decision
from games.coaching.scales import Scale
from games.core import Chance, Seat, Text, Words, joined
from games.core.texts.text import Fact
from games.kit.boards.duel import Sight
from games.robots import Unit
from games.robots.alphabeta import DECIDED, WIN

S = TypeVar("S")

_PLAIN_WIN = WIN - 3  # in two moves at most
_BANDS = ((0.4, "level"), (1.5, "slightly"), (inf, "clearly"))  # in mistakes


@dataclass(frozen=True)
class Line(Generic[S]):
    """A seat's move and the replies expected, with one more of `states` than of `moves`."""

    seat: Seat
    moves: tuple[str, ...]
    names: tuple[Words, ...]
    states: tuple[S, ...]

    @property
    def move(self) -> str:
        return self.moves[0]

    @property
    def before(self) -> S:
        return self.states[0]

    @property
    def after(self) -> S:
        return self.states[1]

    def say(self, key: str, /, **facts: Fact) -> Text:
        """A reason, which is given the `$move`."""
        return Text(key, move=Text("coaching.move", label=self.names[0]), **facts)

    def replies(self, plies: int | None = None) -> Words:
        """What follows the move, within so many plies of the start."""
        return joined(", ", self.names[1:plies])


@dataclass(frozen=True)
class Standing(Scale):
    """Values in which 0 is an even game, told as who is ahead."""

    def compare(self, better: Words, worse: Words, high: float, low: float) -> Text | None:
        first, second = self._standing(high), self._standing(low)
        if first == second:
            return None
        return Text("lookahead.why_standing", better=better, worse=worse, high=first, low=second)

    def _standing(self, value: float) -> Text:
        by = next(name for most, name in _BANDS if abs(value) < most * self.mistake)
        ahead = value > 0 or by == "level"
        return Text("lookahead.ahead" if ahead else "lookahead.behind", by=by)


class SearchCoach(Coach[Any], Generic[S]):
    """Tells wins, losses and only defences. A game whose states are `S` adds the rest."""

    mistake: ClassVar[int]
    """The least loss that a review reports, in the search's values."""
    decisive: ClassVar[int]
    """The lead past which more hardly matters: what is lost out there is no turning point."""
    estimates_tell: ClassVar[bool] = True
    """False if a won position may look like any other, until the search reaches its end."""

    def assets(self, line: Line[S]) -> Iterator[Text]:
        """What the line's first move achieves, short of winning. The most telling comes first."""
        return iter(())

    def flaws(self, line: Line[S]) -> Iterator[Text]:
        """What it gives away, short of losing."""
        return iter(())

    def state(self, view: Sight[S] | S) -> S:
        return view.state if isinstance(view, Sight) else view

    def line(self, decision: Decision[Any], move: str) -> Line[S]:
        game, states = self.game, [self.state(decision.view)]
        moves, names = [], []
        for written in (move, *decision.values.lines.get(move, ())):
            if game.outcome(state := states[-1]):
                break
            view = game.view(state, seat := game.waiting(state)[0])
            moves.append(game.read(view, written, None))
            names.append(game.notation(view, moves[-1]))
            states.append(game.play(state, seat, moves[-1], Chance(b""))[0])
        return Line(decision.seat, tuple(moves), tuple(names), tuple(states))

    def name(self, decision: Decision[Any], move: str) -> Words:
        return Text("coaching.move", label=self.game.notation(decision.view, move))

    def merits(self, decision: Decision[Any], move: str) -> Iterator[Text]:
        line, value = self.line(decision, move), _exact(decision, move)
        if self._winners(line.after) == (line.seat,):
            yield line.say("lookahead.why_wins_now")
        elif value > DECIDED:
            yield self._forced("lookahead.why_wins", line, line.seat)
        elif value < -DECIDED and move == decision.move:
            yield line.say("lookahead.why_holds_out")
        yield from self.assets(line)
        if move == decision.move and self._stands_alone(decision):
            yield line.say("lookahead.why_only_defence")

    def faults(self, decision: Decision[Any], move: str) -> Iterator[Text]:
        line = self.line(decision, move)
        if _exact(decision, move) < -DECIDED:
            yield self._forced("lookahead.why_loses", line, 1 - line.seat)
        elif (end := self.game.outcome(line.after)) and len(set(end.ranks)) == 1:
            yield line.say("lookahead.why_draws")
        yield from self.flaws(line)

    def scale(self, decision: Decision[Any]) -> Scale:
        return Standing(self.mistake)

    def loss(self, decision: Decision[Any], played: str) -> float | None:
        if decision.gap(played) is None:
            return None
        high, low = (decision.values.by_move[move] for move in (decision.move, played))
        # However far ahead, a player wants to be shown a win that was right there.
        missed = high >= _PLAIN_WIN and low < DECIDED
        return max(self._drop(high, low), self.scale(decision).mistake * missed)

    def is_lost(self, decision: Decision[Any]) -> bool:
        return _exact(decision, decision.move) < -DECIDED

    def compare(self, decision: Decision[Any], other: str) -> Text | None:
        """A won or lost game is no amount of anything."""
        values = [_exact(decision, move) for move in (decision.move, other)]
        return super().compare(decision, other) if max(map(abs, values)) < DECIDED else None

    def _drop(self, high: float, low: float) -> float:
        if high > DECIDED > abs(low) and not self.estimates_tell:
            return 0  # the lesser move may win too, only later
        return self.decisive * (tanh(high / self.decisive) - tanh(low / self.decisive))

    def _winners(self, state: S) -> tuple[Seat, ...]:
        end = self.game.outcome(state)
        return tuple(end.winners) if end else ()

    def _forced(self, key: str, line: Line[S], winner: Seat) -> Text:
        """The moves are told only if they run to the end of the game."""
        shown = len(line.moves) > 1 and self._winners(line.states[-1]) == (winner,)
        return line.say(key, shown=shown, line=line.replies(), replies=len(line.moves) - 1)

    def _stands_alone(self, decision: Decision[Any]) -> bool:
        """Whether every other move is a mistake, even at its upper bound."""
        values = decision.values
        if values.unit is Unit.NONE or values.by_move.keys() < {*self.game.legal(decision.view)}:
            return False
        best, *others = (values.by_move[move] for move in (decision.move, *decision.others))
        return all(self._drop(best, other) >= self.scale(decision).mistake for other in others)


def _exact(decision: Decision[Any], move: str) -> float:
    """A move's value, or 0 if the search left it open."""
    return 0 if move in decision.values.at_most else decision.values.by_move.get(move, 0)
