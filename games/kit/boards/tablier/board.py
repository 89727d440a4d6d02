"""Dames on flèches. Each side counts the flèches from its own talon, where its dames start."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from games.core import Options, Seat

TALON = 1
HOME = 19  # the first of the last six flèches, from which dames are borne off
OFF = 25
FLECHES = range(TALON, OFF)

Side: TypeAlias = tuple[int, ...]
"""How many dames stand on each flèche, by its number, and at `OFF` how many are borne off."""


class Hop(NamedTuple):
    """One dame moved by one die."""

    origin: int
    target: int
    die: int

    @property
    def is_excess(self) -> bool:
        return self.origin + self.die > OFF


Play: TypeAlias = tuple[Hop, ...]


@dataclass(frozen=True, kw_only=True)
class Tablier:
    """What every game on this board keeps. `dice` is the throw to play, higher die first.

    `by_hand`, there is none until the seat to move has thrown.
    """

    options: Options
    sides: tuple[Side, ...]
    turn: Seat
    dice: tuple[int, ...]
    throws: int = 1
    last: tuple[Seat, Play] | None = None
    capped: bool = False
    by_hand: bool = False
    dice_by_turn: bool = False  # or else in one series, which an extra throw shifts for both sides

    @staticmethod
    def across(fleche: int) -> int:
        """The other side's number for a flèche."""
        raise NotImplementedError

    @classmethod
    def turned(cls, side: Side) -> Side:
        """A side's dames in the other's numbering."""
        return (0, *[side[cls.across(fleche)] for fleche in FLECHES], side[OFF])


def side_of(places: Iterable[int]) -> Side:
    """The side with a dame on each of these places."""
    listed = list(places)
    return tuple(listed.count(place) for place in range(OFF + 1))


def held(side: Side) -> list[int]:
    return [fleche for fleche in FLECHES if side[fleche]]


def moved(side: Side, origin: int, target: int) -> Side:
    dames = list(side)
    dames[origin] -= 1
    dames[target] += 1
    return tuple(dames)


def after(side: Side, play: Play) -> Side:
    for origin, target, _ in play:
        side = moved(side, origin, target)
    return side


def all_home(side: Side) -> bool:
    return not any(side[:HOME])


def all_off(side: Side) -> bool:
    return not any(side[:OFF])


def pips(side: Side) -> int:
    """The flèches left to travel, all dames together."""
    return sum((OFF - fleche) * side[fleche] for fleche in FLECHES)


def hops(side: Side, enemy: Side, die: int) -> Iterator[Hop]:
    """Where one die can take a dame. `enemy` is in this side's numbering."""
    origins = held(side)
    for origin in origins:
        target = origin + die
        if target < OFF:
            if not enemy[target]:
                yield Hop(origin, target, die)
        elif origins[0] >= HOME and (target == OFF or origin == origins[0]):
            yield Hop(origin, OFF, die)


def journeys(play: Play) -> list[tuple[int, int]]:
    """Each dame's origin and last stop, the hops of one dame being joined."""
    trips: list[tuple[int, int]] = []
    for origin, target, _ in play:
        stops = [stop for _, stop in trips]
        if origin in stops:
            trips[stops.index(origin)] = (trips[stops.index(origin)][0], target)
        else:
            trips.append((origin, target))
    return trips
