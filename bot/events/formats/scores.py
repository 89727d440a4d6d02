"""What each competitor has taken from each match, in points by place."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.events.matchpoints import FOR_A_WIN, matchpoints
from data.models.events import Pairing, Tournament, Verdict

AN_EVENING_S_WIN = 12  # which divides evenly at tables of two to five


class Meeting(NamedTuple):
    round: int
    rivals: list[int]
    points: int
    played: bool


def for_a_win(tournament: Tournament) -> int:
    if tournament.is_evening:
        return AN_EVENING_S_WIN
    return FOR_A_WIN * (1 if tournament.partners else tournament.seats - 1)


def meetings(tournament: Tournament) -> list[list[Meeting]]:
    """By competitor, their decided matches."""
    found: list[list[Meeting]] = [[] for _ in tournament.competitors()]
    top = for_a_win(tournament)
    for pairing in tournament.pairings:
        for side, meeting in _shares(pairing, top) if pairing.verdict else ():
            found[side].append(meeting)
    return found


def total(met: list[Meeting]) -> int:
    return sum(each.points for each in met)


def wins(met: list[Meeting], top: int) -> int:
    return sum(each.points == top for each in met)


def _shares(pairing: Pairing, top: int) -> Iterator[tuple[int, Meeting]]:
    """From `top` for the first down to nothing for the last, whatever the size of the table."""
    team, seats = pairing.team, list(enumerate(pairing.sides))
    ranks = [min(pairing.ranks[n : n + team]) for n in range(0, len(seats), team)]
    earned = matchpoints([-rank for rank in ranks])
    most = FOR_A_WIN * (len(earned) - 1)
    alone = top // 2 if pairing.verdict == Verdict.REST else top
    for index, side in seats:
        if side is not None:
            rivals = [s for n, s in seats if s is not None and n // team != index // team]
            points = (top * earned[index // team] + most // 2) // most if most else alone
            walked_out = pairing.ranks[index] > ranks[index // team]  # on a partner who stayed
            points *= side not in pairing.absent and not walked_out
            yield side, Meeting(pairing.round, rivals, points, pairing.begun)
