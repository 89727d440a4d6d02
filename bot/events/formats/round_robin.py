"""Everyone meets everyone, once."""

from collections import Counter
from collections.abc import Iterator

from bot.core import limits
from bot.events.formats import scores
from bot.events.formats.rules import Rules
from bot.events.formats.scores import Meeting
from bot.tables.paces import PACES
from data.models.events import Pairing, Tournament

MOST_AT_ONCE = 15  # games for one competitor, at a pace of days
MOST_OPEN = limits.TABLES_A_SERVER // 2  # games in all, which leaves the server room for others


class RoundRobin(Rules):
    def next_matches(self, tournament: Tournament) -> list[Pairing]:
        return all_play_all(range(len(tournament.competitors())))

    def at_once(self, tournament: Tournament) -> int:
        if not PACES[tournament.pace].over_days:
            return 1
        return min(MOST_AT_ONCE, 2 * MOST_OPEN // len(tournament.competitors()))

    def ready(self, tournament: Tournament) -> Iterator[int]:
        earlier: Counter[int] = Counter()
        most = self.at_once(tournament)
        for number, pairing in enumerate(tournament.pairings):
            if not pairing.verdict and all(earlier[side] < most for side in pairing.present):
                yield number
            if not pairing.verdict:
                earlier.update(pairing.present)

    def merits(self, tournament: Tournament) -> list[tuple[int, ...]]:
        """Points, points against equals, Sonneborn-Berger, then wins. Leavers come last."""
        counted, gone = counted_meetings(tournament), tournament.out()
        points, top = list(map(scores.total, counted)), scores.for_a_win(tournament)
        return [
            (
                side not in gone,
                points[side],
                sum(each.points for each in met if points[each.rivals[0]] == points[side]),
                sum(each.points * points[each.rivals[0]] for each in met),
                scores.wins(met, top),
            )
            for side, met in enumerate(counted)
        ]


def all_play_all(sides: range, group: int = 0) -> list[Pairing]:
    """The circle method. With an odd count, whoever would meet the pivot sits the round out."""
    circle = len(sides) - 1 + len(sides) % 2
    pairings: list[Pairing] = []
    for turn in range(circle):
        duels = [(turn, circle) if turn % 2 else (circle, turn)] if circle < len(sides) else []
        for step in range(1, circle // 2 + 1):
            ahead, behind = (turn + step) % circle, (turn - step) % circle
            duels.append((ahead, behind) if step % 2 else (behind, ahead))
        pairings += (Pairing(turn, [sides[a], sides[b]], group=group) for a, b in duels)
    return pairings


def counted_meetings(tournament: Tournament) -> list[list[Meeting]]:
    """As in FIDE's round robins, whoever withdraws before half-way counts for nobody else."""
    met = scores.meetings(tournament)
    owed = Counter(side for pairing in tournament.pairings for side in pairing.present)
    early = {s for s in tournament.withdrawn() if 2 * sum(m.played for m in met[s]) < owed[s]}
    return [[each for each in theirs if each.rivals[0] not in early] for theirs in met]
