"""Everyone meets everyone, once."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from data.models.events import Pairing, Tournament, Verdict


def lay_out(count: int) -> list[Pairing]:
    """The circle method. With an odd count, whoever would meet the pivot sits the round out."""
    circle = count - 1 + count % 2
    pairings = []
    for turn in range(circle):
        if circle < count:
            pairings.append(Pairing(turn, [turn, circle] if turn % 2 else [circle, turn]))
        for step in range(1, circle // 2 + 1):
            ahead, behind = (turn + step) % circle, (turn - step) % circle
            pairings.append(Pairing(turn, [ahead, behind] if step % 2 else [behind, ahead]))
    return pairings


IS_BRACKET = False
WIN, DRAW = 2, 1  # points
MOST_VOIDS = 3  # games closed early, before a match is a draw


class Score(NamedTuple):
    wins: int
    draws: int
    losses: int

    @property
    def points(self) -> int:
        return WIN * self.wins + DRAW * self.draws


def score(tournament: Tournament, number: int) -> Score:
    counts = Counter(points for _, points in _meetings(tournament, number))
    return Score(counts[WIN], counts[DRAW], counts[0])


def prepare(pairings: list[Pairing], number: int) -> list[Pairing]:
    return [each for each in pairings[:number] if set(each.sides) & set(pairings[number].sides)]


def undecided(pairing: Pairing) -> Verdict | None:
    return Verdict.DRAWN if pairing.draws or pairing.voids >= MOST_VOIDS else None


def merits(tournament: Tournament) -> list[tuple[int, ...]]:
    points = [score(tournament, number).points for number in range(len(tournament.entrants))]
    return [_merit(tournament, number, points) for number in range(len(points))]


def _merit(tournament: Tournament, number: int, points: list[int]) -> tuple[int, ...]:
    """Points, then points against equals, then Sonneborn-Berger, then wins. Leavers come last."""
    met = list(_meetings(tournament, number))
    return (
        not tournament.entrants[number].withdrawn,
        points[number],
        sum(taken for rival, taken in met if points[rival] == points[number]),
        sum(taken * points[rival] for rival, taken in met),
        score(tournament, number).wins,
    )


def _meetings(tournament: Tournament, number: int) -> Iterator[tuple[int, int]]:
    """Each opponent met, with the points taken from them."""
    for pairing in tournament.pairings:
        if pairing.verdict and number in pairing.sides:
            drawn = pairing.verdict == Verdict.DRAWN
            taken = DRAW if drawn else WIN * (pairing.winner == number)
            yield from ((rival, taken) for rival in pairing.present if rival != number)
