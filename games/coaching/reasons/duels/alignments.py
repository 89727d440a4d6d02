"""Reasons for a searched duel in which marks are lined up: making, threatening and blocking."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import ClassVar, TypeVar

from games.coaching.reasons.duels.lookahead import Line, SearchCoach
from games.core import Seat, Text, Words

S = TypeVar("S")


class AlignmentCoach(SearchCoach[S], ABC):
    """Places are named as players read them."""

    row: ClassVar[Text] = Text("alignments.line")
    """What is made, with its article."""

    @abstractmethod
    def completes(self, line: Line[S]) -> bool:
        """Whether the line's first move makes one."""

    @abstractmethod
    def threats(self, state: S, seat: Seat) -> set[str]:
        """Where a seat would make one, if it were to move."""

    def forks(self, state: S, seat: Seat) -> set[str]:
        """Where a seat would get two more threats, if it were to move."""
        return set()

    def place(self, name: str) -> Words:
        """A place in a sentence."""
        return name

    def gains(self, line: Line[S]) -> Iterator[Text]:
        """What the line wins besides, where pieces are taken."""
        return iter(())

    def losses(self, line: Line[S]) -> Iterator[Text]:
        return iter(())

    def assets(self, line: Line[S]) -> Iterator[Text]:
        before, after, seat, other = line.before, line.after, line.seat, 1 - line.seat
        own, theirs = self.threats(after, seat), self.threats(after, other)
        fresh = own - self.threats(before, seat)
        if self.completes(line):
            yield line.say("alignments.why_completes", row=self.row)
        if fresh and len(own) > 1 and not theirs:
            yield self._at(line, "alignments.why_double_threat", own)
        if blocked := self.threats(before, other) - theirs:
            yield self._at(line, "alignments.why_blocks", blocked)
        yield from self.gains(line)
        if fresh:
            yield self._at(line, "alignments.why_threatens", fresh)
        if (feared := self.forks(before, other)) and not self.forks(after, other):
            yield self._at(line, "alignments.why_prevents_fork", feared)
        if forks := self.forks(after, seat) - self.forks(before, seat):
            yield self._at(line, "alignments.why_prepares_fork", forks)

    def flaws(self, line: Line[S]) -> Iterator[Text]:
        after, seat = line.after, line.seat
        if threats := self.threats(after, 1 - seat):
            yield self._at(line, "alignments.why_allows", threats)
        elif not self.threats(after, seat) and (forks := self.forks(after, 1 - seat)):
            yield self._at(line, "alignments.why_allows_fork", forks)
        yield from self.losses(line)

    def _at(self, line: Line[S], key: str, places: set[str]) -> Text:
        named = tuple(map(self.place, sorted(places)))
        return line.say(key, row=self.row, place=named[0], places=named)
