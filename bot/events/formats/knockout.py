"""A bracket: the winners of two matches meet in the next."""

from data.models.events import Pairing, Tournament, Verdict

IS_BRACKET = True
MOST_GAMES = 3  # drawn or closed early, before a match goes by lot


def lay_out(count: int) -> list[Pairing]:
    """Each number meets its mirror, so the byes are spread and never meet one another."""
    order = [0]
    while len(order) < count:
        order = [side for each in order for side in (each, 2 * len(order) - 1 - each)]
    sides = [number if number < count else None for number in order]
    pairings = [Pairing(0, sides[start : start + 2]) for start in range(0, len(sides), 2)]
    for later in range(1, len(sides).bit_length() - 1):
        pairings += (Pairing(later, [None, None]) for _ in range(len(sides) >> later + 1))
    return pairings


def prepare(pairings: list[Pairing], number: int) -> list[Pairing]:
    first = 2 * number - len(pairings) - 1  # of the two matches whose winners meet in this one
    before = pairings[first : first + 2] if first >= 0 else []
    pairings[number].sides = [each.winner for each in before] or pairings[number].sides
    return before


def undecided(pairing: Pairing) -> Verdict | None:
    return Verdict.LOT if max(pairing.draws, pairing.voids) >= MOST_GAMES else None


def merits(tournament: Tournament) -> list[int]:
    """The round that each has reached."""
    return [
        max(p.round + (p.winner == number) for p in tournament.pairings if number in p.sides)
        for number in range(len(tournament.entrants))
    ]
