"""A game of osselets. The père is the red one, which counts double."""

from dataclasses import dataclass
from typing import NamedTuple

from games.core import Seat


class Held(NamedTuple):
    pere: bool
    others: int

    @property
    def size(self) -> int:
        return self.pere + self.others

    @property
    def points(self) -> int:
        return 2 * self.pere + self.others


ALL, NONE = Held(pere=True, others=4), Held(pere=False, others=0)


class Lying(NamedTuple):
    """An osselet on the table, in the variants. Going for it costs so many chances in 100."""

    cost: int
    face: str = "dos"


@dataclass(frozen=True)
class Toss:
    """The père's figure comes first; a single figure decides for all."""

    seat: Seat
    move: str
    tossed: Held
    figures: tuple[int, ...]
    caught: Held
    points: int
    gain: int  # in its turn so far


@dataclass(frozen=True)
class State:
    variant: str
    rounds: int
    palm: bool  # catching in the palm is easier than on the back of the hand
    most_tosses: int
    goal: str  # the face to turn up in the retournette
    scores: tuple[int, ...]
    turns: int = 0  # finished, by everyone together
    held: Held = ALL
    tosses: int = 0  # made in this turn
    gain: int = 0  # in this turn
    lying: tuple[Lying, ...] = ()  # cheapest first
    last: Toss | None = None
    by_hand: bool = False
    # When all play at once, each seat's own game. The rest is then that of whoever tossed last.
    benches: tuple["State", ...] = ()

    @property
    def turn(self) -> Seat:
        return self.turns % len(self.scores)

    @property
    def round(self) -> int:
        return min(self.rounds, self.turns // len(self.scores) + 1)

    @property
    def over(self) -> bool:
        return self.turns >= self.rounds * len(self.scores)

    @property
    def simple(self) -> bool:
        return self.variant == "simple"
