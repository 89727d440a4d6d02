"""A throw and its legal plays. A move is known by its result, whichever hops lead there."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from games.core import IllegalMove
from games.kit.boards.tablier.board import (
    OFF,
    Hop,
    Play,
    Side,
    after,
    all_off,
    hopped,
    hops,
    journeys,
)
from games.kit.boards.tablier.notation import Notation, Trips


class Way(NamedTuple):
    play: Play
    result: Side


class Throw(ABC):
    """`numbers` to be played by `own`. `enemy` is in the thrower's numbering."""

    notation = Notation()
    closing = 1  # so many dames close a flèche

    def __init__(self, own: Side, enemy: Side, numbers: tuple[int, ...]) -> None:
        self.own, self.enemy, self.numbers = own, enemy, numbers

    @abstractmethod
    def _legal(self) -> list[Way]: ...

    @abstractmethod
    def objection(self, result: Side) -> IllegalMove | None:
        """The game's own rule against ending in this position, if it has one."""

    def passed_over(self, result: Side) -> IllegalMove:
        """Why a play that moves soundly and uses enough numbers is still not legal."""
        return IllegalMove("tablier.higher_number", die=max(self.numbers))

    def meant(self, moved: Side, trips: Trips) -> Side | None:
        """The legal result, if any, of typed trips that leave the thrower's dames as `moved`."""
        return moved if moved in self.results else None

    def is_closed(self, place: int) -> bool:
        return place < OFF and self.enemy[place] >= self.closing

    def hops(self, side: Side, die: int) -> Iterable[Hop]:
        return hops(side, self.enemy, die, self.closing)

    def is_done(self, side: Side) -> bool:
        return all_off(side)

    @cached_property
    def ways(self) -> list[Way]:
        """The legal plays; with nothing playable, standing still."""
        return self._legal()

    @cached_property
    def results(self) -> dict[Side, Play]:
        results: dict[Side, Play] = {}
        for play, result in self.ways:
            results.setdefault(result, play)
        return results

    @cached_property
    def moves(self) -> dict[str, Side]:
        return {self.name(result): result for result in self.results}

    @property
    def unplayable(self) -> int:
        """How many of the numbers are lost."""
        return len(self.numbers) - self._worth(self.ways[0])[0]

    def name(self, result: Side) -> str:
        return self.notation.spell(journeys(self.results[result]))

    def following(self, made: Play) -> list[Hop]:
        """The hops by which these can go on to a legal play."""
        depth = len(made)
        if len(self.numbers) > 2:
            # With equal numbers no hop can spoil another, so any order plays as many as possible.
            side = after(self.own, made)
            is_over = depth == len(self.numbers) or self.is_done(side)
            return [] if is_over else list(self.hops(side, self.numbers[0]))
        plays = (play for play, _ in self.ways if len(play) > depth and play[:depth] == made)
        return sorted({play[depth] for play in plays})

    def _walk(self) -> Iterator[Way]:
        """Every series of hops, finished or not. Of four numbers, one series a position."""
        yield Way((), self.own)
        for order in dict.fromkeys((self.numbers, self.numbers[::-1])):
            layer = [Way((), self.own)]
            for die in order:
                grown: dict[Side | Play, Way] = {}
                for play, side in layer:
                    for hop in () if self.is_done(side) else self.hops(side, die):
                        result = hopped(side, hop)
                        key = result if len(order) > 2 else (*play, hop)
                        if key not in grown:
                            grown[key] = Way((*play, hop), result)
                layer = list(grown.values())
                yield from layer

    def _worth(self, way: Way) -> tuple[int, int]:
        """As many numbers as possible, then the higher one. A last play counts for them all."""
        if len(way.play) == len(self.numbers) or self.is_done(way.result):
            return len(self.numbers), 0
        return len(way.play), way.play[0].die if way.play else 0


def best(ways: Sequence[Way], merit: Callable[[Way], int | tuple[int, int]]) -> list[Way]:
    merits = [merit(way) for way in ways]
    top = max(merits)
    return [way for way, found in zip(ways, merits, strict=True) if found == top]
