"""Dames on flèches. Each side counts them the way that it travels, whatever its players read."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple, TypeAlias

from games.core import Options, Seat

BAR = 0  # where a dame that was hit waits to enter again
TALON = 1
HOME = 19  # the first of the last six flèches, from which dames are borne off
OFF = 25
FLECHES = range(TALON, OFF)

Side: TypeAlias = tuple[int, ...]
"""How many dames stand on each flèche, by its number, and at `OFF` how many are borne off.

The result of a play goes on past `OFF`, with the flèches on which it hit.
"""


class Hop(NamedTuple):
    """One dame moved by one die."""

    origin: int
    target: int
    die: int
    hits: bool = False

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

    @property
    def to_act(self) -> Seat:
        """Who owes a decision, if it is not always the seat whose turn it is."""
        return self.turn

    @staticmethod
    def across(fleche: int) -> int:
        """The other side's number for a flèche."""
        raise NotImplementedError

    @classmethod
    def turned(cls, side: Side) -> Side:
        """A side's dames in the other's numbering."""
        return (side[BAR], *[side[cls.across(fleche)] for fleche in FLECHES], side[OFF])

    def sides_after(self, result: Side) -> tuple[Side, Side]:
        """Both sides, by seat, once the mover's play has had this result."""
        own, other = result[: OFF + 1], self.sides[1 - self.turn]
        for fleche in hit(result):
            other = moved(other, self.across(fleche), BAR)
        return (other, own) if self.turn else (own, other)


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


def hit(result: Side) -> tuple[int, ...]:
    return result[OFF + 1 :]


def hopped(side: Side, hop: Hop) -> Side:
    result = moved(side, hop.origin, hop.target)
    return (*result[: OFF + 1], *sorted((*hit(result), hop.target))) if hop.hits else result


def after(side: Side, play: Play) -> Side:
    return reduce(hopped, play, side)


def all_home(side: Side) -> bool:
    return not any(side[:HOME])


def all_off(side: Side) -> bool:
    return not any(side[:OFF])


def pips(side: Side) -> int:
    """The flèches left to travel, all dames together."""
    return sum((OFF - place) * side[place] for place in range(OFF))


def hops(side: Side, enemy: Side, die: int, closing: int = 1) -> Iterator[Hop]:
    """Where one die can take a dame.

    `enemy` is in this side's numbering. So many of its dames are `closing` a flèche; fewer are hit.
    """
    origins = [BAR] if side[BAR] else held(side)
    for origin in origins:
        target = origin + die
        if target < OFF:
            if not enemy[target]:
                yield Hop(origin, target, die)
            elif enemy[target] < closing:
                yield Hop(origin, target, die, target not in hit(side))
        elif origins[0] >= HOME and (target == OFF or origin == origins[0]):
            yield Hop(origin, OFF, die)


def journeys(play: Play) -> list[tuple[int, int]]:
    """Each dame's origin and last stop, the hops of one dame being joined up to a hit."""
    trips: list[tuple[int, int]] = []
    hits = [hop.target for hop in play if hop.hits]
    for origin, target, *_ in play:
        stops = [stop for _, stop in trips]
        if origin in stops and origin not in hits:
            trips[stops.index(origin)] = (trips[stops.index(origin)][0], target)
        else:
            trips.append((origin, target))
    return trips
