"""A seat's costliest decisions, each judged from the view that it had then.

Every decision gets a glance, the worst few a full search, and a close call a longer one. However
long the game, that is `GLANCED + (1 + BEFORE_BLAMING) * STUDIED` searches of level 3 at most.
"""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from statistics import fmean
from typing import Any, NamedTuple, TypeAlias

from games.coaching.coach import Coach
from games.coaching.decision import Decision
from games.coaching.luck import Luck, kindness
from games.coaching.walk import spread, walk
from games.core import Seat, Text, Words, joined
from games.core.record import Entry, Kind
from games.core.referee import Referee
from games.robots import Effort

MOST_MOMENTS = 3
MOST_DECISIONS = 400
GLANCED = 4  # full searches, shared between all the glances
LONGEST_GLANCE = 0.5  # of a search
GLANCES_A_TASK = 12
STUDIED = 6
SUSPECT = 0.4  # of a mistake, at a glance
LINGERS = 4  # decisions, within which a better move that stays on offer is the same chance
CLOSE = 0.5  # of a mistake, after a full search: too close to call
CLEAR = 1.25  # mistakes: less may be undone just past the end of a search
SECOND_LOOK, BEFORE_BLAMING = 2, 4  # searches
CONFIRMATIONS = 2  # new samples, which share one search
SHOWN = 0.25  # of a mistake, in each of them


class Moment(NamedTuple):
    """A mistake, in a language. `line` is its place in the record."""

    line: int
    played: str
    better: str
    reason: str


class Mistake(NamedTuple):
    """`loss` is in the robot's values, and `severity` in the least that counts as a mistake."""

    line: int
    played: str
    better: str
    reason: Words
    loss: float
    severity: float


class Review(NamedTuple):
    """Of the seat's `decisions`, so many could be `judged`. The `mistakes` come worst first."""

    mistakes: tuple[Mistake, ...]
    decisions: int
    judged: int
    luck: Luck | None
    tally: Text | None = None


class Chosen(NamedTuple):
    line: int
    view: Any
    move: str


class Glance(NamedTuple):
    severity: float | None
    lost: bool


class Task(NamedTuple):
    """A few seconds' work at most, which can be pickled. So much of the whole is `done` before."""

    run: Callable[[], Any]
    done: float


Tasks: TypeAlias = Generator[Task, Any, Review]


@dataclass(frozen=True)
class Reviewer:
    coach: Coach[Any]
    referee: Referee
    entries: Sequence[Entry]
    seat: Seat
    share: float
    engine: str | None = None  # judges in place of level 3, in a game that `has_engine`
    since: int = 0  # the line from which the seat was this player's

    def run(self) -> Review:
        tasks, result = self.tasks(), None
        try:
            while True:
                result = tasks.send(result).run()
        except StopIteration as end:
            review: Review = end.value
            return review

    def tasks(self) -> Tasks:
        """The work, a task at a time. Each task's result is sent back for the next."""
        count, chosen = yield Task(self.decisions, 0)
        judge = replace(self, entries=())
        share = min(LONGEST_GLANCE, GLANCED / max(1, len(chosen)))
        glances: list[Glance] = []
        for start in range(0, len(chosen), GLANCES_A_TASK):
            some = chosen[start : start + GLANCES_A_TASK]
            glances += yield Task(partial(judge.glance, some, share), 0.4 * start / len(chosen))
        judged = {n: each.severity for n, each in enumerate(glances) if each.severity is not None}
        suspects = sorted((n for n in judged if judged[n] >= SUSPECT), key=lambda n: -judged[n])
        # A defeat comes into a glance's sight only some moves after the one that caused it.
        doomed = next((n for n, each in enumerate(glances) if each.lost), 0)
        suspects += [n for n in reversed(range(doomed)) if n not in suspects]
        found: dict[int, Mistake] = {}
        for rank, n in enumerate(studied := suspects[:STUDIED]):
            done = 0.4 + 0.5 * rank / len(studied)
            if mistake := (yield Task(partial(judge.study, chosen[n]), done)):
                found[n] = mistake
        luck = yield Task(self.luck, 0.9)
        tally = yield Task(self.tally, 0.95)
        mistakes = self._distinct(found, chosen)[:MOST_MOMENTS]
        return Review(tuple(mistakes), count, len(judged), luck, tally)

    def _distinct(self, found: Mapping[int, Mistake], chosen: Sequence[Chosen]) -> list[Mistake]:
        """Worst first. To pass over one good move turn after turn is a single mistake."""

        def repeats(one: int, other: int) -> bool:
            better, span = found[one].better, chosen[min(one, other) : max(one, other)]
            on_offer = (better in self.referee.game.legal(each.view) for each in span)
            return better == found[other].better and len(span) <= LINGERS and all(on_offer)

        kept: list[int] = []
        for n in sorted(found, key=lambda n: (-found[n].severity, n)):
            if not any(repeats(n, other) for other in kept):
                kept.append(n)
        return [found[n] for n in kept]

    def decisions(self) -> tuple[int, list[Chosen]]:
        """How many decisions the seat made, and those to be judged."""
        game, seat = self.referee.game, self.seat
        own = (
            Chosen(line, game.view(at.state, seat), entry.text)
            for line, at, entry in walk(self.referee, self.entries, self.since)
            if entry[:2] == (Kind.MOVE, seat) and seat in at.waiting
            # A move chosen ahead was made without this view, and an absent seat's is a robot's.
            if not (entry.ahead or seat in at.absent)
        )
        chosen = [each for each in own if len(game.legal(each.view)) > 1]
        return len(chosen), spread(chosen, MOST_DECISIONS)

    def luck(self) -> Luck | None:
        share = kindness(self.coach, self.referee, self.entries, self.seat, self.since)
        return None if share is None else Luck.of(share)

    def tally(self) -> Text | None:
        return self.coach.tally(islice(self._states(), self.since, None), self.seat)

    def _states(self) -> Iterator[Any]:
        at, _ = self.referee.start()
        yield at.state
        for entry in self.entries:
            at, _ = self.referee.apply(at, entry)
            yield at.state

    def glance(self, chosen: Sequence[Chosen], share: float) -> list[Glance]:
        seen = ((self._weighed(each, "glance", share), each.move) for each in chosen)
        return [Glance(self._severity(at, move), self.coach.is_lost(at)) for at, move in seen]

    def study(self, chosen: Chosen) -> Mistake | None:
        decision, played = self._weighed(chosen, "study", 1), chosen.move
        if (severity := self._severity(decision, played) or 0) < CLOSE:
            return None
        if self.coach.samples:
            decision = self._confirmed(chosen, decision)
        elif severity < CLEAR:
            share = SECOND_LOOK if severity < 1 else BEFORE_BLAMING
            decision = self._weighed(chosen, "second look", share)
        if (severity := self._severity(decision, played) or 0) < 1:
            return None
        reason = joined(" ", self.coach.why_not(decision, played))
        loss = self.coach.loss(decision, played) or 0
        return Mistake(chosen.line, played, decision.move, reason, loss, severity)

    def _weighed(self, chosen: Chosen, purpose: str, share: float, *priced: str) -> Decision[Any]:
        level = 4 if self.engine and self.referee.game.has_engine else 3
        effort = Effort(level, self.share * share, frozenset((chosen.move, *priced)), self.engine)
        chance = self.referee.chance.derive(f"review/{chosen.line}/{purpose}")
        values = self.coach.weigh(chosen.view, effort, chance)
        # Leanings are for playing, and no part of a judgement.
        return Decision(chosen.view, self.seat, values, values._replace(leanings={}).move)

    def _confirmed(self, chosen: Chosen, found: Decision[Any]) -> Decision[Any]:
        """The two moves' values in new deals, since the best of a sample owes something to luck.

        Unless each new sample shows some of the loss, the move that was played stands.
        """
        better, played = found.move, chosen.move
        again = [
            replace(self._weighed(chosen, f"again/{n}", 1 / CONFIRMATIONS, better), move=better)
            for n in range(CONFIRMATIONS)
        ]
        if any((self._severity(decision, played) or 0) < SHOWN for decision in again):
            return replace(found, move=played)
        means = {m: fmean(each.values.by_move[m] for each in again) for m in (better, played)}
        return replace(found, values=found.values._replace(by_move=means))

    def _severity(self, decision: Decision[Any], played: str) -> float | None:
        scale, loss = self.coach.scale(decision), self.coach.loss(decision, played)
        return None if scale is None or loss is None else loss / scale.mistake
