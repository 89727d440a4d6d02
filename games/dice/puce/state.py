"""A game of puce. Jetons at the same distance are alike, so a move names one by its distance."""

from dataclasses import dataclass
from typing import NamedTuple

from games.core import Draft, Seat
from games.dice.puce.flicks import IN

MOST_ROUNDS = 30


class Flick(NamedTuple):
    seat: Seat
    start: int
    force: int
    left: int


@dataclass(frozen=True)
class State:
    distances: tuple[tuple[int, ...], ...]  # by seat, then by jeton
    turns: int = 0  # finished, by everyone together
    last: tuple[Flick, ...] = ()  # of each seat's latest turn

    @property
    def turn(self) -> Seat:
        return self.turns % len(self.distances)

    @property
    def round(self) -> int:
        return min(MOST_ROUNDS, self.turns // len(self.distances) + 1)

    def outside(self, seat: Seat) -> list[int]:
        """The distances of a seat's jetons that are not in the bowl, nearest first."""
        return sorted(distance for distance in self.distances[seat] if distance != IN)

    @property
    def choices(self) -> list[int]:
        return list(dict.fromkeys(self.outside(self.turn)))

    def aimed(self, draft: Draft) -> int:
        """The jeton whose odds are on show: the draft's, or else the nearest."""
        return next((d for d in self.choices if (str(d),) == draft), self.choices[0])


def flick(distance: int, force: int) -> str:
    return f"{distance} force {force}"


def parse(move: str) -> tuple[int, int]:
    distance, force = move.split(" force ")
    return int(distance), int(force)
