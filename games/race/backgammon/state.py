"""A match of backgammon as it stands. Places are the kit's: its 1 is the players' 24."""

from dataclasses import dataclass, field
from functools import lru_cache

from games.core import Seat
from games.kit.boards.tablier.board import HOME, OFF, Side, Tablier, side_of
from games.kit.cube import Cube
from games.race.backgammon.moves import BackgammonThrow

START = side_of([1] * 2 + [12] * 5 + [17] * 3 + [19] * 5)
BACK = OFF - HOME + 1  # the first flèche past the other side's home


@dataclass(frozen=True, kw_only=True)
class State(Tablier):
    points: tuple[int, ...] = (0, 0)
    cube: Cube = field(default_factory=Cube)
    game: int = 1
    crawford: bool = False  # this game has no cube
    thrown: tuple[int, ...] = (0, 0)  # by each seat, since this game's opening throw
    is_last_game: bool = False  # whatever the score
    is_over: bool = False

    @staticmethod
    def across(fleche: int) -> int:
        return OFF - fleche

    @property
    def to_act(self) -> Seat:
        return self.turn if self.cube.doubler is None else 1 - self.turn

    @property
    def goal(self) -> int:
        return self.options.number("points")

    @property
    def has_cube(self) -> bool:
        """Whether the match has one."""
        return self.options.on("videau") and self.goal > 1

    @property
    def throw(self) -> BackgammonThrow:
        return _throw(self.sides[self.turn], self.sides[1 - self.turn], self.dice)

    @property
    def may_double(self) -> bool:
        return self.rule_against_doubling(self.turn) is None and self.cube.doubler is None

    def rule_against_doubling(self, seat: Seat) -> str | None:
        """The key of the refusal, if there is one."""
        if not self.has_cube:
            return "backgammon.no_cube"
        if self.crawford:
            return "backgammon.crawford_forbids"
        if not self.cube.is_open_to(seat):
            return "cube.not_yours"
        if self.points[seat] + self.cube.value >= self.goal:
            return "backgammon.nothing_to_gain"
        return "backgammon.double_first" if self.dice else None


def throw_of(own: Side, enemy: Side, dice: tuple[int, ...]) -> BackgammonThrow:
    """`enemy` is in the thrower's numbering."""
    return BackgammonThrow(own, enemy, dice * 2 if dice[0] == dice[1] else dice)


def multiplier(loser: Side) -> int:
    """1, 2 for a gammon, or 3 for a backgammon."""
    return 1 if loser[OFF] else 3 if any(loser[:BACK]) else 2


def rear(side: Side) -> int:
    return next(place for place, count in enumerate(side) if count)


def in_contact(own: Side, other: Side) -> bool:
    """Whether some dames have yet to pass each other."""
    return rear(own) + rear(other) < OFF


@lru_cache(maxsize=64)
def _throw(own: Side, other: Side, dice: tuple[int, ...]) -> BackgammonThrow:
    return throw_of(own, State.turned(other), dice)
