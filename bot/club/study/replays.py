"""A finished game, position by position, from any seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.club.study import fairness
from bot.tables.snapshot import TableSnapshot
from games import Match
from games.core import Event, Seat


@dataclass(frozen=True)
class Replay:
    """Step 0 is the start. Each later one is a line of the record of which `seat` was told."""

    snapshot: TableSnapshot
    seat: Seat | None
    now: float = 0  # without it, a duplicate's table stays sealed

    def __post_init__(self) -> None:
        fairness.check_published(self.snapshot, self.now)

    @cached_property
    def _stops(self) -> list[int]:
        """How many lines have been played at each step."""
        lines = self.snapshot.match.lines
        told = (n for n, line in enumerate(lines, 1) if self._seen(line.events))
        return sorted({0, *told, len(lines)})

    @property
    def last(self) -> int:
        return len(self._stops) - 1

    def lines_at(self, step: int) -> int:
        return self._stops[min(max(step, 0), self.last)]

    def step_after(self, lines: int) -> int:
        """Steps differ from one seat to another, so it is by lines that a place is kept."""
        return sum(stop <= lines for stop in self._stops) - 1

    def events(self, step: int) -> range:
        """The places of this step's events, among all that the seat has `heard`."""
        match = self.snapshot.match
        start = len(match.log.heard(self.seat, end=self._stops[step - 1])) if step else 0
        return range(start, len(match.log.heard(self.seat, end=self._stops[step])))

    def positions(self, steps: Sequence[int]) -> list[Match]:
        return self.after([self._stops[step] for step in steps])

    def after(self, lines: Sequence[int]) -> list[Match]:
        """After so many lines, in rising order. The game is played again: keep it off the loop."""
        record = self.snapshot.match.record()
        match, found = Match.replay({**record, "moves": []}), []
        for end in lines:
            match = match.followed_by(record["moves"][len(match.lines) : end])
            found.append(match)
        return found

    def viewer(self, position: Match) -> Seat | None:
        """Someone who came late to an open table watches until then."""
        return self.seat if self.seat is not None and self.seat < position.players else None

    def names(self, position: Match) -> tuple[str, ...]:
        """A newcomer is not named for what was played before they took the seat."""
        players, played = self.snapshot.table.players, len(position.lines)
        return tuple(each.name if played >= (each.took_over or 0) else "" for each in players)

    def _seen(self, events: Sequence[Event]) -> list[Event]:
        return [event for event in events if event.reaches(self.seat)]


def usual_seat(snapshot: TableSnapshot, user_id: int) -> Seat | None:
    """One's own. Else a spectator's, unless that would turn the board round at each move."""
    seat = snapshot.seat_of(user_id)
    return 0 if seat is None and snapshot.game.nature == "skill" else seat
