"""A game of 421."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.core import Seat
from games.dice.jeu_421.scale import Scale
from games.kit.dice.faces import Dice
from games.kit.dice.rounds import InRounds, Round

MOST_ROUNDS = 30


@dataclass(frozen=True)
class Result:
    """A finished round. In the prenante the pot pays, and there is no `giver`."""

    dice: Mapping[Seat, Dice]
    giver: Seat | None
    loser: Seat
    amount: int


@dataclass(frozen=True)
class State(InRounds):
    scale: Scale
    nenette: bool
    first_out_ends: bool
    pot: int  # the prenante, where jetons are taken, lasts while it holds any
    held: tuple[int, ...]
    round: Round  # numbered from 1 in the décharge, where they are given away
    left_after: Mapping[Seat, int]  # the round after which each leaver left
    last: Result | None = None
    over: bool = False
