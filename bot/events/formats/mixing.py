"""Tables of any size, at which people meet those whom they have met least."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import combinations, islice

from data.models.events import Pairing, Tournament
from games import Match
from games.core import AnyGame, Refusal

PASSES = 4  # over every exchange of two seats: later ones gain next to nothing
_MET = 10**6  # more than any gap in points


def even_sizes(count: int, most: int) -> list[int]:
    """As few groups as will do, the larger first."""
    groups = -(-count // most)
    return [count // groups + (number < count % groups) for number in range(groups)]


def teams_by_size(game: AnyGame, options: Mapping[str, str]) -> dict[int, int]:
    """For each table of two or more that these options allow, the players in a team."""
    found = {}
    for size in (size for size in game.players if size > 1):
        with suppress(Refusal):
            teams = game.teams(size, Match(game, size, options).options)
            found[size] = len(teams[0]) if teams else 1
    return found


def mix(
    tournament: Tournament, order: Sequence[int], sizes: Sequence[int], points: Mapping[int, int]
) -> list[list[int]]:
    """Fill the tables in that order, then exchange seats while it helps.

    Few repeats come first, and then `points` that are close.
    """
    met = Counter(pair for each in tournament.pairings for pair in _pairs(each.present))
    cost = {
        a: {b: _MET * met[min(a, b), max(a, b)] ** 2 + (points[a] - points[b]) ** 2 for b in order}
        for a in order
    }
    queue = iter(order)
    tables = [list(islice(queue, size)) for size in sizes]
    for _ in range(PASSES):
        if not sum(_exchange(one, other, cost) for one, other in combinations(tables, 2)):
            break
    return tables


def in_teams(tournament: Tournament, sides: list[int | None], team: int) -> list[int | None]:
    """Team after team, so that partners change."""
    if team == 1:
        return sides
    partnered = Counter(
        pair
        for each in tournament.pairings
        for start in range(0, len(each.sides), each.team)
        for pair in _pairs(each.sides[start : start + each.team])
    )

    def repeats(order: list[int | None]) -> int:
        teams = (order[start : start + team] for start in range(0, len(order), team))
        return sum(partnered[pair] for each in teams for pair in _pairs(each))

    turned = ([sides[0], *sides[n:], *sides[1:n]] for n in range(1, len(sides)))
    return min(turned, key=repeats)


def seated(tournament: Tournament, sides: list[int | None], team: int) -> Pairing:
    return Pairing(tournament.rounds_drawn, in_teams(tournament, sides, team), team)


def _pairs(sides: Sequence[int | None]) -> list[tuple[int, int]]:
    return list(combinations(sorted(side for side in sides if side is not None), 2))


def _exchange(one: list[int], other: list[int], cost: Mapping[int, Mapping[int, int]]) -> bool:
    changed = False
    for i in range(len(one)):
        for j in range(len(other)):
            a, b = cost[one[i]], cost[other[j]]
            gain = sum(a[n] - b[n] for n in one) + sum(b[n] - a[n] for n in other)
            if gain + 2 * a[other[j]] > 0:  # the two do not meet each other either way
                one[i], other[j], changed = other[j], one[i], True
    return changed
