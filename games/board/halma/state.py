"""Where a game of halma stands."""

from dataclasses import dataclass
from typing import TypeAlias

from games.board.halma.star import DISTANCES, NAMES, goal, mask, reach
from games.core import Outcome, Seat
from games.kit.boards.duel import Sight

PASS = "passe"


@dataclass(frozen=True)
class State:
    pions: tuple[tuple[int, ...], ...]  # by seat; a pion keeps its place, and so its number
    jumps_own: bool
    limit: int  # moves each
    moves_made: int = 0
    route: tuple[int, ...] = ()  # of the last move
    end: Outcome | None = None

    @property
    def mover(self) -> Seat:
        return self.moves_made % 2

    def distance(self, seat: Seat) -> int:
        return sum(DISTANCES[seat][hole] for hole in self.pions[seat])

    def camp(self, seat: Seat) -> tuple[int, ...]:
        """The holes that a seat must fill."""
        return goal(seat, len(self.pions[seat]))

    def reach(self, origin: int) -> dict[int, int]:
        own, enemy = mask(self.pions[self.mover]), mask(self.pions[1 - self.mover])
        return reach(origin, own | enemy, own | enemy if self.jumps_own else enemy)

    def targets(self, origin: int) -> list[int]:
        """Where one of the mover's pions can go, furthest ahead first."""
        return sorted(self.reach(origin), key=lambda hole: (DISTANCES[self.mover][hole], hole))


View: TypeAlias = Sight[State]


def spelt(origin: int, target: int) -> str:
    return f"{NAMES[origin]}-{NAMES[target]}"
