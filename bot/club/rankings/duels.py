"""A game's ratings, as the mean of the duels between its sides: see `docs/club.md`.

Rated as a whole, a table with ties can give a worse place more points than a better one.
"""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating

from games.core import Seat

START = 1500
MOST_FROM_ONE = 50  # points, net, that one rival can add or take: a newcomer's first game

# Newcomers move by 50 points a game. `tau` keeps a regular's rating from setting for good.
MODEL = PlackettLuce(mu=START, sigma=200, beta=200, tau=8)


class Rated(NamedTuple):
    mu: float
    sigma: float
    points: dict[Seat, float]  # won from each rival


def rate(
    before: Sequence[PlackettLuceRating],
    ranks: Sequence[int],
    teams: Sequence[Sequence[Seat]],
    taken: Mapping[tuple[Seat, Seat], float],
) -> list[Rated]:
    """Each seat's next rating. `taken` is what it has won from each other seat until now.

    Someone who left a team takes their own rank, not the team's.
    """
    after = {}
    for team in teams:
        others = [other for other in teams if other is not team]
        for place, seat in enumerate(team):
            points: dict[Seat, float] = {}
            sigmas = []
            for other in others:
                sides = [[before[each] for each in side] for side in (team, other)]
                order: list[float] = [ranks[seat], min(ranks[each] for each in other)]
                duel = MODEL.rate(sides, ranks=order)[0][place]
                sigmas.append(duel.sigma)
                share = (duel.mu - before[seat].mu) / len(others) / len(other)
                points |= {rival: _capped(share, taken.get((seat, rival), 0)) for rival in other}
            after[seat] = Rated(before[seat].mu + sum(points.values()), fmean(sigmas), points)
    return [after[seat] for seat in range(len(before))]


def _capped(points: float, so_far: float) -> float:
    most = max(MOST_FROM_ONE, abs(points))  # a first upset counts in full
    return max(min(0, -most - so_far), min(points, max(0, most - so_far)))
