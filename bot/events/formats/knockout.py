"""A bracket: the winners of two matches meet in the next."""

from collections.abc import Iterator

from bot.events.formats.rules import MOST_GAMES, Rules
from data.models.events import Pairing, Tournament, Verdict


class Knockout(Rules):
    def next_matches(self, tournament: Tournament) -> list[Pairing]:
        """Each number meets its mirror, so the byes are spread and never meet one another."""
        order, count = [0], len(tournament.competitors())
        while len(order) < count:
            order = [side for each in order for side in (each, 2 * len(order) - 1 - each)]
        sides = [number if number < count else None for number in order]
        pairings = [Pairing(0, sides[start : start + 2]) for start in range(0, len(sides), 2)]
        for later in range(1, len(sides).bit_length() - 1):
            pairings += (Pairing(later, [None, None]) for _ in range(len(sides) >> later + 1))
        return pairings

    def ready(self, tournament: Tournament) -> Iterator[int]:
        """It also moves each winner on."""
        pairings = tournament.pairings
        for number, pairing in enumerate(pairings):
            first = 2 * number - len(pairings) - 1  # of the two whose winners meet in this one
            before = pairings[first : first + 2] if first >= 0 else []
            pairing.sides = [each.winner for each in before] or pairing.sides
            if not pairing.verdict and all(each.verdict for each in before):
                yield number

    def undecided(self, pairing: Pairing) -> Verdict | None:
        return Verdict.LOT if max(pairing.draws, pairing.voids) >= MOST_GAMES else None

    def merits(self, tournament: Tournament) -> list[int]:
        """The round that each has reached."""
        reached = [0] * len(tournament.competitors())
        for pairing in tournament.pairings:
            for side in pairing.present:
                reached[side] = pairing.round + (pairing.winner == side)
        return reached
