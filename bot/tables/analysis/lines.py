"""What can be done with a line, apart from any table."""

import zlib
from collections.abc import Sequence
from itertools import takewhile
from typing import TypeAlias

from games import Match
from games.core import AnyGame, Seat, Words
from games.core.record import Entry, Kind

Line: TypeAlias = list[str]


def of_move(game: AnyGame, seat: Seat, move: str) -> Line:
    """Step by step, so that two ways of playing the same thing make one line."""
    return [str(Entry(Kind.MOVE, seat, step)) for step in game.steps(move)]


def mark(line: Line) -> str:
    """Names a line on a control."""
    return f"{zlib.crc32(ascii(line).encode()):x}"


def played_out(match: Match, line: Line) -> Match:
    for step in line:
        if match.outcome:
            break  # the rest of a move that has won already
        match = match.followed_by([step])
        match.play_forced()
    return match


def spelt_out(match: Match, line: Line) -> list[tuple[Seat | None, Words]]:
    """Each move with its seat, forced ones included."""
    spelt = []
    for entry, _ in played_out(match, line).lines[len(match.lines) :]:
        spelt.append((entry.seat, match.game.notation(match.view(entry.seat).view, entry.text)))
        match = match.followed_by([str(entry)])
    return spelt


def own_start(line: Line, seat: Seat) -> Line:
    """The seat's moves that come before any of the opponent's."""
    return list(takewhile(lambda step: Entry.parse(step).seat == seat, line))


def answered(line: Line, seat: Seat) -> Line:
    """Up to the seat's last move."""
    return line[: len(line) - len(own_start(line[::-1], 1 - seat))]


def after(line: Line, played: Line) -> Line:
    """What is left of a line once these moves are made: nothing, if they leave it."""
    return line[len(played) :] if starts_with(line, played) else []


def starts_with(line: Line, start: Line) -> bool:
    return line[: len(start)] == start


def is_among(line: Line, lines: Sequence[Line]) -> bool:
    return any(starts_with(each, line) for each in lines)


def disagree(one: Line, other: Line, seat: Seat) -> bool:
    """Whether they give the seat two answers in one position."""
    forks = (mine for mine, theirs in zip(one, other, strict=False) if mine != theirs)
    fork = next(forks, None)
    return fork is not None and Entry.parse(fork).seat == seat
