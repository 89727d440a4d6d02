"""A game played by simulated members, who each come by at their own hour, as beginner robots."""

from collections.abc import Callable
from itertools import count
from statistics import fmean
from typing import NamedTuple, Protocol

from games.core import Chance, Order, Seat
from games.core.record import Kind
from games.match import Match

LEAST_GAMES, MOST_GAMES = 2, 16


class Length(NamedTuple):
    visits: float  # at which the busiest seat had something to play
    rounds: float  # times that everyone came by, whether or not it was their turn
    moves: float  # one after the other, so that those made at the same time count once


class Members(Protocol):
    def settle(self, match: Match) -> None:
        """Make the moves that the table makes while nobody is there."""

    def leave(self, match: Match, seat: Seat) -> None:
        """The last thing that a member does at a visit."""


class Plain:
    """Members who choose nothing ahead, at a table that throws for them as it does by default."""

    def settle(self, match: Match) -> None:
        throws = [] if match.only_throws else [Order.THROW]
        match.play_forced(dict.fromkeys(range(match.players), throws))

    def leave(self, match: Match, seat: Seat) -> None:
        pass


def play_out(match: Match, members: Members) -> Length:
    hours = Chance(match.record()["seed"].encode()).shuffled("hours", range(match.players))
    visits, rounds, moves = [0] * match.players, 0, 0.0
    members.settle(match)
    while match.waiting:
        rounds += 1
        for seat in hours:
            visits[seat] += seat in match.waiting
            while seat in match.waiting:
                at_once = len(match.waiting)
                match.play(seat, match.robot_move(seat, level=1))
                moves += 1 / at_once
                members.settle(match)
                if seat not in match.waiting and not match.outcome:
                    members.leave(match, seat)
    return Length(max(visits), rounds, moves)


def sample(
    start: Callable[[str], Match], moves: int, members: Callable[[], Members] = Plain
) -> Length:
    """The mean of as many games, each started from its seed, as make that many chosen moves."""
    played: list[Length] = []
    for seed in count():
        if len(played) >= (MOST_GAMES if moves > 0 else LEAST_GAMES):
            break
        match = start(f"length/{seed}")
        played.append(play_out(match, members()))
        moves -= sum(line.entry.kind is Kind.MOVE for line in match.lines)
    return Length(*(round(fmean(figures), 1) for figures in zip(*played, strict=True)))
