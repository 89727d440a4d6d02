"""A game night: a game a round, at tables that mix people, and one scoreboard."""

from collections.abc import Collection

from bot.events.formats import mixing, scores
from bot.events.formats.rules import Rules, in_the_running, lot
from data.models.events import Pairing, Tournament, Verdict
from games import CATALOG

ALL_TOGETHER = 6  # so many share one table, if the game lets them
A_TABLE = 4  # otherwise: at more, the wait for one's turn is long


class Evening(Rules):
    needs_two_sides = False

    def rounds(self, tournament: Tournament) -> int:
        return 0

    def admits_late(self, tournament: Tournament) -> bool:
        return not 0 < len(tournament.programme) <= tournament.rounds_drawn

    def next_matches(self, tournament: Tournament) -> list[Pairing]:
        order, turn = in_the_running(tournament), tournament.rounds_drawn
        teams = mixing.teams_by_size(CATALOG[tournament.game], tournament.options)
        planned = tables_for(len(order), teams)
        tables = mixing.mix(tournament, order, [n for n, _ in planned], dict.fromkeys(order, 0))
        pairings = []
        for number, (table, (_, size)) in enumerate(zip(tables, planned, strict=True)):
            filled = [*table, *[None] * (size - len(table))]
            sides = lot(tournament).shuffled(f"seats/{turn}/{number}", filled)
            pairings.append(mixing.seated(tournament, list(sides), teams[size]))
        return pairings

    def undecided(self, pairing: Pairing) -> Verdict | None:
        """A game that was closed is not played again while the others wait."""
        return Verdict.FORFEIT if pairing.voids else super().undecided(pairing)

    def merits(self, tournament: Tournament) -> list[tuple[int, int]]:
        """Points, then wins. Whoever leaves early keeps theirs."""
        top = scores.for_a_win(tournament)
        return [(scores.total(met), scores.wins(met, top)) for met in scores.meetings(tournament)]


def tables_for(count: int, allowed: Collection[int]) -> list[tuple[int, int]]:
    """For each table, its members and its seats. Robots take the rest."""
    most = count if count <= ALL_TOGETHER else A_TABLE
    most = max((size for size in allowed if size <= most), default=min(allowed))
    members = mixing.even_sizes(count, most)
    return [(each, min(size for size in allowed if size >= each)) for each in members]
