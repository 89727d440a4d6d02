"""The contract: a game is pure functions over an immutable state.

Only `Match` calls them. Whatever is shown to a player, or decided for one, is computed from a
view, so it cannot depend on what that seat has not seen.
"""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, TypeVar

from games.core.chance import Chance
from games.core.contract.effort import Effort
from games.core.contract.listing import Listing
from games.core.contract.moves import Moves
from games.core.contract.rules import Rules, Step
from games.core.contract.values import Values
from games.core.contract.views import Views
from games.core.options import Options
from games.core.texts.text import Seat

S = TypeVar("S")
V = TypeVar("V")


class Game(Listing, Rules[S], Views[S, V], Moves[V]):
    """One game, over states `S` and views `V`: frozen dataclasses both.

    Playing it well is the job of a `games.robots.Robot`, which the catalogue pairs it with.
    """

    robot: Callable[[V, Effort, Chance], Values[Any]]
    """That robot's `weigh`."""
    has_engine = False
    """Whether that robot has a level 4, which asks the host's UCI engine."""


class OpenGame(Game[S, V]):
    """A game that the house can bank, at a table where players come and go."""

    @abstractmethod
    def is_open(self, options: Options) -> bool: ...

    @abstractmethod
    def seated(self, state: S) -> Sequence[Seat]: ...

    @abstractmethod
    def is_broke(self, state: S, seat: Seat) -> bool:
        """Whether a seated player has no stack and nothing riding."""

    @abstractmethod
    def join(self, state: S, seat: Seat, stack: int, chance: Chance) -> Step[S]:
        """Seat a newcomer at the next seat number, or someone back at theirs.

        `Match` has made the buy-in's event. Raises `IllegalMove` if the table is full.
        """

    @abstractmethod
    def leave(self, state: S, seat: Seat, chance: Chance) -> Step[S]:
        """Cash a seated player out, now or once their stakes are settled."""

    @abstractmethod
    def fund(self, view: V, move: str, funds: int | None) -> str:
        """Write into a rebuy the amount that `funds` (None: unlimited) allow, for the record.

        Other moves pass through.
        """


AnyGame: TypeAlias = Game[Any, Any]
