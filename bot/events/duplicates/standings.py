"""Who stands where in a duplicate, and who may know it. Pure."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from bot.events.matchpoints import FOR_A_WIN, matchpoints
from data.models.events import Attempt, Duplicate
from games import CATALOG
from games.core import AnyGame, DuplicateForm, ranks_by


class Line(NamedTuple):
    """One entrant. A deal that they gave up, or never came to, has no score."""

    place: int
    attempts: Sequence[Attempt]
    scores: Sequence[int | None]
    points: Sequence[int]

    @property
    def user_id(self) -> int:
        return self.attempts[0].user_id

    @property
    def name(self) -> str:
        return self.attempts[-1].name

    @property
    def scored(self) -> bool:
        return any(score is not None for score in self.scores)

    @property
    def seconds(self) -> int:
        return int(
            sum((each.ended_at or each.opened_at) - each.opened_at for each in self.attempts)
        )


class Lesson(NamedTuple):
    """An entrant's worst deal, and a better way to have played it."""

    mine: Attempt | None
    theirs: Attempt


def form_of(game: AnyGame) -> DuplicateForm:
    assert game.duplicate is not None
    return game.duplicate


@dataclass(frozen=True)
class Standings:
    """A duplicate as it stands at `now`, with every attempt in the order of the deals."""

    duplicate: Duplicate
    attempts: Sequence[Attempt]
    now: float

    @property
    def game(self) -> AnyGame:
        return CATALOG[self.duplicate.game]

    @property
    def form(self) -> DuplicateForm:
        return form_of(self.game)

    @property
    def closed(self) -> bool:
        return self.now >= self.duplicate.closes_at

    @cached_property
    def by_member(self) -> dict[int, list[Attempt]]:
        found = defaultdict(list)
        for attempt in self.attempts:
            found[attempt.user_id].append(attempt)
        return dict(found)

    @cached_property
    def finishers(self) -> set[int]:
        last = (each for each in self.attempts if each.deal == self.duplicate.deals)
        return {each.user_id for each in last if each.ended_at is not None}

    def deals_done(self, user_id: int) -> int:
        return sum(each.ended_at is not None for each in self.by_member.get(user_id, ()))

    def seen_by(self, reader: int | None) -> list[Line] | None:
        """Best first. A score tells what a deal holds, so whoever has yet to play gets None."""
        return self._lines if self.closed or reader in self.finishers else None

    def percent(self, line: Line) -> int | None:
        """Of the matchpoints that were to be had."""
        most = FOR_A_WIN * (len(self._lines) - 1) * self.duplicate.deals
        return round(100 * sum(line.points) / most) if most else None

    def lesson(self, reader: int) -> Lesson | None:
        """Of the deals on which they were outdone, the worst; if possible, one that they played.

        It is the winner's to teach; or if the winner did no better there, the best player's.
        """
        mine = next((line for line in self._lines if line.user_id == reader), None)
        if mine is None or not self.closed:
            return None
        for deal in sorted(range(self.duplicate.deals), key=partial(self._standing_on, mine)):
            better = [line for line in self._lines if line.points[deal] > mine.points[deal]]
            if better:
                teacher = max(better, key=lambda line: (line.place == 1, line.points[deal]))
                played = mine.attempts[deal] if deal < len(mine.attempts) else None
                return Lesson(played, teacher.attempts[deal])
        return None

    def _standing_on(self, line: Line, deal: int) -> tuple[bool, int, int]:
        """Worst first. Few entrants make many ties, which the gap to the best score parts."""
        best, own = max(self._lines, key=lambda each: each.points[deal]), line.scores[deal]
        return own is None, line.points[deal], -abs((best.scores[deal] or 0) - (own or 0))

    @cached_property
    def _lines(self) -> list[Line]:
        """Until it closes, only those who have finished are compared."""
        form, deals = self.form, self.duplicate.deals
        entrants = [
            theirs
            for user_id, theirs in self.by_member.items()
            if self.closed or user_id in self.finishers
        ]
        scores = [[a.score for a in each] + [None] * (deals - len(each)) for each in entrants]
        by_deal = [
            matchpoints([None if score is None else form.merit(score) for score in column])
            for column in zip(*scores, strict=True)
        ]
        points = zip(*by_deal, strict=True)
        lines = [Line(0, *each) for each in zip(entrants, scores, points, strict=True)]
        merits = [
            (line.scored, sum(line.points), -line.seconds if form.timed and line.scored else 0)
            for line in lines
        ]
        placed = zip(lines, ranks_by(merits), strict=True)
        return sorted((line._replace(place=n) for line, n in placed), key=lambda line: line.place)
