"""Nobody is knocked out: at each round, competitors meet others with about their score."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations

from bot.events.formats import mixing, scores
from bot.events.formats.rules import Rules, in_the_running, lot
from data.models.events import Pairing, Tournament, Verdict
from games import CATALOG

LEAST_ROUNDS, MOST_ROUNDS = 3, 15
NEIGHBOURS = 20  # in the standings, among whom an opponent is looked for first

# What a pairing costs. Each outweighs any sum of those after it.
_REPEAT, _BYE, _COLOUR_RULE, _GAP, _COLOUR_WISH = 10**16, 10**12, 10**10, 10**3, 1
_NOBODY = -1  # whom the bye meets


class Swiss(Rules):
    needs_two_sides = False

    def rounds(self, tournament: Tournament) -> int:
        """By default, enough to leave one unbeaten."""
        count = len(tournament.competitors())
        rounds = tournament.rounds or max(LEAST_ROUNDS, (count - 1).bit_length())
        return min(rounds, most_rounds(tournament, count))

    def admits_late(self, tournament: Tournament) -> bool:
        return tournament.rounds_drawn <= tournament.rounds // 2

    def next_matches(self, tournament: Tournament) -> list[Pairing]:
        history = _History(tournament)
        order = sorted(in_the_running(tournament), key=lambda side: -history.points[side])
        if len(order) < 2:
            return []
        return (_duels if tournament.two_sided else _tables)(tournament, order, history)

    def merits(self, tournament: Tournament) -> list[tuple[int | Fraction, ...]]:
        """Points, Buchholz, then wins. Leavers come last."""
        gone, top = tournament.out(), scores.for_a_win(tournament)
        each = enumerate(zip(scores.meetings(tournament), buchholz(tournament), strict=True))
        return [
            (side not in gone, scores.total(met), theirs, scores.wins(met, top))
            for side, (met, theirs) in each
        ]


def most_rounds(tournament: Tournament, count: int) -> int:
    """In duels, no more than it takes for so many to all meet."""
    return count - 1 + count % 2 if tournament.two_sided else MOST_ROUNDS


def buchholz(tournament: Tournament) -> list[Fraction]:
    """The sum of opponents' points, or at a larger table of their mean, by FIDE's rules of 2023.

    One's own unplayed round counts as against an equal. A leaver is taken to have drawn the rest.
    """
    met, gone = scores.meetings(tournament), tournament.withdrawn()
    rounds, draw = tournament.rounds_drawn, scores.for_a_win(tournament) // 2
    waiting = {side for each in tournament.pairings if not each.verdict for side in each.present}
    worth = list(map(scores.total, met))
    for side in gone - waiting:
        worth[side] += draw * (rounds - 1 - max((each.round for each in met[side]), default=-1))
    found = []
    for side, theirs in enumerate(met):
        games = [each.rivals for each in theirs if each.played]
        unplayed = rounds - len(games) - (side in waiting)
        means = (Fraction(sum(worth[rival] for rival in rivals), len(rivals)) for rivals in games)
        found.append(sum(means, Fraction(unplayed * scores.total(theirs))))
    return found


class _History:
    def __init__(self, tournament: Tournament) -> None:
        met = scores.meetings(tournament)
        self.points = dict(enumerate(map(scores.total, met)))
        self.rivals = [Counter(rival for each in theirs for rival in each.rivals) for theirs in met]
        # Byes go round, and come last to whoever has lacked a game for another reason.
        self.rests = [
            2 * MOST_ROUNDS * sum(not each.rivals for each in theirs)
            + tournament.rounds_drawn
            - sum(each.played for each in theirs)
            for theirs in met
        ]
        self.colours: dict[int, list[int]] = defaultdict(list)  # 1 for a first seat, or else -1
        for pairing in (each for each in tournament.pairings if each.begun):
            for side, colour in zip(pairing.present, (1, -1), strict=False):
                self.colours[side].append(colour)

    def claim(self, side: int) -> int:
        """To the first seat, or below zero to the second: 1 is a wish, 2 a need and 3 a rule."""
        had = self.colours[side]
        if abs(sum(had)) > 1:
            return -3 if sum(had) > 0 else 3
        if len(had) > 1 and had[-1] == had[-2]:
            return -3 * had[-1]
        return -2 * sum(had) or -sum(had[-1:])

    def cost(self, a: int, b: int) -> int:
        if b == _NOBODY:
            return _BYE * (self.rests[a] - min(self.rests)) + _GAP * self.points[a] ** 2
        clash = self.claim(a) * self.claim(b)
        colours = _COLOUR_RULE if clash == 3 * 3 else _COLOUR_WISH * max(clash, 0)
        gap = self.points[a] - self.points[b]
        return _REPEAT * self.rivals[a][b] + colours + _GAP * gap**2


def _duels(tournament: Tournament, order: list[int], history: _History) -> list[Pairing]:
    matched = _cheapest(order, history, NEIGHBOURS)
    if any(history.cost(*each) >= _COLOUR_RULE for each in matched if _NOBODY not in each):
        matched = _cheapest(order, history, len(order))
    pairings, turn = [], tournament.rounds_drawn
    for a, b in sorted(matched, key=lambda each: (_NOBODY in each, order.index(each[0]))):
        if b == _NOBODY:
            pairings.append(Pairing(turn, [a], verdict=Verdict.BYE, ranks=[1]))
        else:
            pairings.append(Pairing(turn, [*sorted((a, b), key=history.claim, reverse=True)]))
    return pairings


def _cheapest(order: list[int], history: _History, reach: int) -> list[tuple[int, int]]:
    """A perfect matching, between those who are within `reach` of each other."""
    import networkx  # 20 MB, which most servers never need

    edges = [(a, b) for (i, a), (j, b) in combinations(enumerate(order), 2) if j - i <= reach]
    edges += [(side, _NOBODY) for side in order] * (len(order) % 2)
    graph = networkx.Graph()
    graph.add_weighted_edges_from((a, b, history.cost(a, b)) for a, b in edges)
    matched = networkx.min_weight_matching(graph)
    return [(a, b) for a, b in edges if (a, b) in matched or (b, a) in matched]


def _tables(tournament: Tournament, order: list[int], history: _History) -> list[Pairing]:
    """Smaller tables, if the game has them, or else as few rest as can be."""
    teams = mixing.teams_by_size(CATALOG[tournament.game], tournament.options)
    team, count = teams[tournament.seats], len(order)
    while count and any(teams.get(n) != team for n in mixing.even_sizes(count, tournament.seats)):
        count -= 1
    if not count:
        return []
    resting = sorted(order, key=history.rests.__getitem__, reverse=True)[count:]
    playing, turn = [side for side in order if side not in resting], tournament.rounds_drawn
    sizes = mixing.even_sizes(count, tournament.seats)
    pairings = [
        mixing.seated(tournament, [*lot(tournament).shuffled(f"seats/{turn}/{n}", table)], team)
        for n, table in enumerate(mixing.mix(tournament, playing, sizes, history.points))
    ]
    return pairings + [Pairing(turn, [side], verdict=Verdict.REST, ranks=[1]) for side in resting]
