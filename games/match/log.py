"""What has happened in a match, line by line, and how much of it each seat has read."""

import copy
from collections.abc import Collection, Sequence
from typing import NamedTuple

from games.core import Event, Seat
from games.core.record import Entry, Kind
from games.core.referee import Position

OPENING = -1  # in place of a line's number, for what is told before the first
_MOVES = (Kind.MOVE, Kind.AUTO, Kind.TAKEBACK)


class Line(NamedTuple):
    """An entry of the record, and what came of it."""

    entry: Entry
    events: tuple[Event, ...]

    def is_choice_of(self, seat: Seat) -> bool:
        return self.entry.seat == seat and self.entry.kind is Kind.MOVE


class Log:
    """The lines of a match, and the position `at` which they leave it."""

    def __init__(self, at: Position, opening: Sequence[Event]) -> None:
        self.at = at
        self.opening = tuple(opening)
        self.lines: list[Line] = []
        self.turns = 0  # counts the changes of turn or window
        self.moves: dict[Seat, int] = {}  # counts each seat's
        self._turn_began = 0  # the line that brought the last change of turn
        self._taken_over = OPENING  # the line at which a seat last changed hands

    def copy(self) -> "Log":
        twin = copy.copy(self)
        twin.lines, twin.moves = self.lines.copy(), self.moves.copy()
        return twin

    def append(self, entry: Entry, after: Position, events: Sequence[Event]) -> None:
        if entry.seat is not None and entry.kind in _MOVES:
            self.moves[entry.seat] = self.moves.get(entry.seat, 0) + 1
        if _turn_changed(self.at, after, entry, events):
            self.turns += 1
            self._turn_began = len(self.lines)
        if entry.kind is Kind.TAKEOVER:
            self._taken_over = len(self.lines)
        self.lines.append(Line(entry, tuple(events)))
        self.at = after

    def heard(self, seat: Seat | None, start: int = OPENING, end: int | None = None) -> list[Event]:
        """Every event that reached a seat, from one line of the record up to another."""
        events = [*self.opening] if start == OPENING else []
        events += (event for line in self.lines[max(start, 0) : end] for event in line.events)
        return [event for event in events if event.reaches(seat)]

    def unread(self, seat: Seat | None, readers: Collection[Seat] = ()) -> int:
        """The line at which the news begins: whoever chooses a move has read all before it.

        The board's begins with the next mover among its `readers`, who by default are all.
        None goes back past a takeover, or it would lend the newcomer another's moves.
        """
        first = self._unread_on_board(readers) if seat is None else self.read_up_to(seat, seat)
        return max(first, self._taken_over)

    def read_up_to(self, seat: Seat, seen_by: Seat | None, end: int | None = None) -> int:
        """The line of the seat's last choice that `seen_by` knows of, among those before `end`."""
        choices = (
            number
            for number in reversed(range(len(self.lines) if end is None else end))
            if self.lines[number].is_choice_of(seat)
            and any(event.reaches(seen_by) for event in self.lines[number].events)
        )
        last = next(choices, OPENING)
        return next(choices, OPENING) if last >= 0 and self.lines[last].entry.ahead else last

    def _unread_on_board(self, readers: Collection[Seat]) -> int:
        at = self.at
        read = {each: self.read_up_to(each, None) for each in readers or range(len(at.net))}
        latest = max(read, key=read.__getitem__)
        if at.window:  # it is one decision, so the last result stays while the bets come in
            return min(read[latest], self._turn_began) if self.turns else OPENING
        if at.outcome:  # the last round, and not all that followed someone's elimination
            before = self.read_up_to(latest, None, max(read[latest], 0))
            return min((n for n in read.values() if n > before), default=before)
        return min((read[each] for each in at.waiting if each in read), default=read[latest])


def _turn_changed(before: Position, after: Position, entry: Entry, events: Sequence[Event]) -> bool:
    if after.outcome or before.window or after.window:
        numbers = [at.window and at.window.number for at in (before, after)]
        return after.outcome is not None or numbers[0] != numbers[1]
    if entry.kind not in _MOVES:
        return False
    if entry.seat in before.waiting and set(after.waiting) == set(before.waiting) - {entry.seat}:
        return False  # one of several has answered, and the others' buttons stay good
    return after.waiting != before.waiting or any(event.to is None for event in events)
