"""A game of mille, and what three dice score."""

from dataclasses import dataclass, field

from games.core import Seat
from games.kit.dice.faces import Dice
from games.kit.dice.three_dice import Hand

MOST_TURNS = 100
POINTS = {
    "sixes": 200,
    "fives": 150,
    "alike": 100,
    "two_sixes": 40,
    "high_run": 40,
    "run": 20,
    "six": 20,
    "nothing": 0,
}


def kind(dice: Dice) -> str:
    low, middle, high = dice
    if low == high:
        return {6: "sixes", 5: "fives"}.get(low, "alike")
    if (middle, high) == (low + 1, low + 2):
        return "high_run" if high == 6 else "run"
    return ("nothing", "six", "two_sixes")[dice.count(6)]


def points(dice: Dice) -> int:
    return POINTS[kind(dice)]


@dataclass(frozen=True)
class State:
    target: int
    rethrows: bool
    scores: tuple[int, ...]
    chains: tuple[tuple[Dice, ...], ...]  # by seat, the coups (hands) of its latest turn
    turns: int = 0  # finished, by everyone together
    hand: Hand = field(default_factory=Hand)
    thrown_for: bool = False  # a coup begins with its dice already thrown

    @property
    def turn(self) -> Seat:
        return self.turns % len(self.scores)

    @property
    def label(self) -> str:
        return f"throw/{self.turns}/{len(self.chains[self.turn])}"

    @property
    def need(self) -> int:
        return self.target - self.scores[self.turn]

    @property
    def in_a_run(self) -> bool:
        """Whether the seat to play has already scored in this turn."""
        chain = self.chains[self.turn]
        return bool(chain and points(chain[-1]))

    @property
    def over(self) -> bool:
        return self.need <= 0 or self.turns == MOST_TURNS * len(self.scores)

    def gain(self, seat: Seat) -> int:
        """What the seat's latest turn has brought."""
        return sum(map(points, self.chains[seat]))
