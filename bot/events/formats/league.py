"""Round robins in divisions, between which competitors go up and down from season to season."""

from itertools import accumulate, pairwise

from bot.events.formats.mixing import even_sizes
from bot.events.formats.round_robin import RoundRobin, all_play_all
from data.models.events import Pairing, Tournament

A_DIVISION = 8  # competitors at most
TWO_MOVE_FROM = 6  # competitors in each division


class League(RoundRobin):
    def next_matches(self, tournament: Tournament) -> list[Pairing]:
        """Round by round, so that no division waits for another's threads."""
        groups = enumerate(divisions(len(tournament.competitors())))
        pairings = (pairing for group, sides in groups for pairing in all_play_all(sides, group))
        return sorted(pairings, key=lambda pairing: pairing.round)

    def merits(self, tournament: Tournament) -> list[tuple[int, ...]]:
        within = super().merits(tournament)
        groups = enumerate(divisions(len(within)))
        return [(-group, *within[side]) for group, sides in groups for side in sides]

    def moves(self, tournament: Tournament) -> list[int]:
        """By competitor: -1 goes up a division, 1 goes down. The draw's order parts equals."""
        merits = self.merits(tournament)
        groups, moves = divisions(len(merits)), [0] * len(merits)
        ranked = [sorted(sides, key=merits.__getitem__, reverse=True) for sides in groups]
        moving, gone = 1 + (len(groups[-1]) >= TWO_MOVE_FROM), tournament.out()
        for upper, lower in pairwise(ranked):
            for down, up in zip(reversed(upper[-moving:]), lower, strict=False):
                if up not in gone:
                    moves[down], moves[up] = 1, -1
        return moves

    def ladder(self, tournament: Tournament) -> list[int]:
        """The competitors, in the order in which they fill the next season's divisions."""
        merits, moves = self.merits(tournament), self.moves(tournament)
        best_first = sorted(range(len(merits)), key=merits.__getitem__, reverse=True)
        return sorted(best_first, key=lambda side: moves[side] - merits[side][0])


def divisions(count: int) -> list[range]:
    """The competitors of each, from the top."""
    ends = accumulate(even_sizes(count, A_DIVISION), initial=0)
    return [range(start, end) for start, end in pairwise(ends)]
