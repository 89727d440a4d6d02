"""A game of bataille navale: what everyone knows, and what each player hides."""

from dataclasses import dataclass
from functools import cached_property

from games.board.bataille_navale.fleet import Fleet, Navy, berth
from games.core import Seat
from games.kit.boards.cells import Cell

ACCEPT = "accepte"
REDRAW = "autre"
PLACE = "flotte"
REDRAWS = 20


@dataclass(frozen=True)
class Chart:
    """One player's shots at the other's grid, and their answers."""

    navy: Navy
    shots: tuple[Cell, ...] = ()
    hits: frozenset[Cell] = frozenset()
    sunk: Fleet = ()

    @cached_property
    def cleared(self) -> frozenset[Cell]:
        """The wrecks and the water around them."""
        return frozenset().union(*map(berth, self.sunk)) & self.navy.sea

    @cached_property
    def targets(self) -> list[Cell]:
        return sorted(self.navy.sea.difference(self.cleared, self.shots))

    @property
    def wounds(self) -> frozenset[Cell]:
        """The hits on ships still afloat."""
        return self.hits - self.cleared

    @property
    def afloat(self) -> tuple[int, ...]:
        lengths = list(self.navy.lengths)
        for ship in self.sunk:
            lengths.remove(len(ship))
        return tuple(lengths)


@dataclass(frozen=True)
class Harbour:
    """A player's fleet: on offer until they are ready."""

    fleet: Fleet
    redraws: int = 0


@dataclass(frozen=True)
class Battle:
    """All that is public."""

    charts: tuple[Chart, ...]  # by the seat that fires
    salvo: int
    hit_is_free: bool
    shots_left: int
    ready: tuple[bool, ...] = (False, False)
    turn: Seat = 0
    volleys: tuple[int, ...] = (0, 0)  # how many shots each fired in their latest turn
    fresh: bool = True  # no shot has been fired in this turn
    over: bool = False

    @property
    def navy(self) -> Navy:
        return self.charts[0].navy

    @property
    def placing(self) -> bool:
        return not all(self.ready)

    @property
    def chart(self) -> Chart:
        return self.charts[self.turn]


@dataclass(frozen=True)
class State:
    battle: Battle
    harbours: tuple[Harbour, ...]


@dataclass(frozen=True)
class View:
    battle: Battle
    seat: Seat | None
    harbours: tuple[Harbour | None, ...]

    @property
    def own(self) -> Harbour:
        harbour = None if self.seat is None else self.harbours[self.seat]
        assert harbour, "a spectator has no fleet"
        return harbour
