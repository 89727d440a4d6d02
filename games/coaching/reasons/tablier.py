"""Reasons for a play on the tablier: what sets the position that it leaves apart from the rest.

A game lists its `traits`, each of which looks at one side of a position.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from games.coaching import Coach, Decision
from games.core import Text
from games.kit.boards.duel import Sight
from games.kit.boards.tablier.board import HOME, OFF, Side, Tablier, held
from games.kit.boards.tablier.game import TablierGame

T = TypeVar("T", bound=Tablier)


class Mark(NamedTuple):
    """A higher `score` is better. Its sentences are also given the move's name, as `$play`."""

    score: float
    merit: Text | None = None
    fault: Text | None = None


Trait: TypeAlias = Callable[[T, Side], Mark]
"""Judges the mover's dames as a play would leave them."""


class TablierCoach(Coach[Sight[T]], ABC):
    game: TablierGame[T]

    @abstractmethod
    def traits(self, state: T) -> Sequence[Trait[T]]:
        """The most telling first."""

    def results(self, state: T) -> Mapping[str, Side]:
        """Where each legal move leaves the dames; nothing, if the decision is of another kind."""
        return self.game.throw(state).moves if state.dice else {}

    def merits(self, decision: Decision[Sight[T]], move: str) -> Iterator[Text]:
        """Where the move beats the runner-up, or is as good as any and better than some."""
        rival = self.rival(decision) or move
        for marks in self._marks(decision.view.state, move):
            scores, (score, merit, _) = [mark.score for mark in marks.values()], marks[move]
            stands_out = min(scores) < score == max(scores)
            if merit and (stands_out or score > marks.get(rival, marks[move]).score):
                yield self._about(decision, move, merit)

    def faults(self, decision: Decision[Sight[T]], move: str) -> Iterator[Text]:
        """Where the move does worse than the recommended one."""
        for marks in self._marks(decision.view.state, move):
            score, _, fault = marks[move]
            if fault and score < marks.get(decision.move, marks[move]).score:
                yield self._about(decision, move, fault)

    def _marks(self, state: T, move: str) -> Iterator[dict[str, Mark]]:
        results = self.results(state)
        for trait in self.traits(state) if move in results else ():
            yield {each: trait(state, result) for each, result in results.items()}

    def _about(self, decision: Decision[Sight[T]], move: str, said: Text) -> Text:
        return Text(said.key, play=self.name(decision, move), **dict(said.facts))


def enemy_of(state: Tablier) -> Side:
    """The other side's dames, in the mover's numbering."""
    return state.turned(state.sides[1 - state.turn])


def bearing_off(state: Tablier, result: Side) -> Mark:
    count = result[OFF] - state.sides[state.turn][OFF]
    merit = Text("tablier.why_bears_off", count=count, left=sum(result[:OFF]))
    return Mark(count, merit, Text("tablier.why_bears_off_fewer", count=count))


def coming_home(state: Tablier, result: Side) -> Mark:
    left = sum(result[:HOME])
    count = sum(state.sides[state.turn][:HOME]) - left
    merit = Text("tablier.why_comes_home", count=count, left=left)
    return Mark(count, merit, Text("tablier.why_stays_out", left=left))


def catching_up(state: Tablier, result: Side) -> Mark:
    own = state.sides[state.turn]
    rear = held(own)[0]
    count = own[rear] - result[rear]
    merit = Text("tablier.why_rear", count=count, fleche=rear)
    return Mark(count, merit, Text("tablier.why_lags", count=result[rear], fleche=rear))
