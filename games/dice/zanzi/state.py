"""A game of zanzi, and the order of its hands."""

from dataclasses import dataclass
from typing import NamedTuple

from games.core import Seat, Text
from games.kit.dice.faces import Dice
from games.kit.dice.rethrows import THROWS
from games.kit.dice.rounds import InRounds, Round


def is_zanzi(dice: Dice) -> bool:
    return dice[0] == dice[2]


@dataclass(frozen=True)
class Scale:
    faces: tuple[int, ...]  # the points of the ace, the two and so on

    def points(self, dice: Dice) -> int:
        return sum(self.faces[face - 1] for face in dice)

    def merit(self, dice: Dice, throws: int = 1) -> int:
        """Greater for the better hand: any zanzi, then points, then fewer throws."""
        return (self.points(dice) + 1000 * is_zanzi(dice)) * THROWS - throws

    def worth(self, dice: Dice) -> Text:
        if is_zanzi(dice):
            return Text("zanzi.a_zanzi")
        return Text("dice.points", count=self.points(dice))


SCALES = {"livret": Scale((100, 20, 30, 40, 50, 60)), "classique": Scale((100, 2, 3, 4, 5, 60))}


class Result(NamedTuple):
    round: Round
    winner: Seat


@dataclass(frozen=True)
class State(InRounds):
    scale: Scale
    manches: int
    won: tuple[int, ...]
    round: Round
    last: Result | None = None

    @property
    def merits(self) -> dict[Seat, int]:
        """Of the hands made so far in this manche."""
        made = self.round.made.items()
        return {seat: self.scale.merit(hand.dice, hand.throws) for seat, hand in made}
