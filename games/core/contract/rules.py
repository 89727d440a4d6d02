"""How a game goes from one state to the next, and how it ends."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeAlias, TypeVar

from games.core.chance import Chance
from games.core.events import Event
from games.core.options import Options
from games.core.outcome import Outcome
from games.core.texts.text import Seat

S = TypeVar("S")

Step: TypeAlias = tuple[S, list[Event]]


@dataclass(frozen=True)
class Setup:
    """What a game starts from. `stacks` are the seats' buy-ins, zero in a game without jetons.

    `by_hand`, the throw that opens a turn is a move, where it would otherwise come by itself.
    With `takebacks`, a move may be taken back even where chance or a secret has since shown.
    """

    players: int
    options: Options
    stacks: tuple[int, ...]
    revision: int
    by_hand: bool = False
    takebacks: bool = False


@dataclass(frozen=True)
class Window:
    """A wait with one shared deadline, which it is no miss to let pass.

    `number` tells it from the next window. Once `hurried`, a live table shortens the deadline.

    If only some seats are `deciding`, a table gives the others a moment, and then goes on. It waits
    for the `thrower` too. A round that is `under_way` goes on even if nobody is deciding.
    """

    number: int
    hurried: bool = False
    deciding: tuple[Seat, ...] | None = None
    thrower: Seat | None = None
    under_way: bool = False


@dataclass(frozen=True)
class Bets:
    """`placed` are those of the open window, by spot; `standing` await a later throw."""

    placed: Mapping[str, int]
    standing: int


class Rules(ABC, Generic[S]):
    @abstractmethod
    def start(self, setup: Setup, chance: Chance) -> Step[S]:
        """Deal or set up. Raises `BadSetup` if a free-text option makes no sense."""

    @abstractmethod
    def waiting(self, state: S) -> Sequence[Seat]:
        """The seats that owe a decision, in order. Not called once the game is over."""

    def window(self, state: S) -> Window | None:
        return None

    @abstractmethod
    def play(self, state: S, seat: Seat, move: str, chance: Chance) -> Step[S]:
        """Play what `read` returned, for a seat that may move; or raise `IllegalMove`.

        A move with no public event is secret: it changes nothing public but who is waiting.
        Any exception but a refusal, here or in a forced or default move, is a `RulesFault`.
        """

    @abstractmethod
    def scores(self, state: S) -> tuple[int, ...]:
        """The public scores as they stand, each told as `$score` by the `score` message."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None:
        """How the game ended, or None while it goes on."""

    def can_still_win(self, state: S, seat: Seat) -> bool:
        """If not, in a game of two, the other's resignation or lost clock is only a draw."""
        return True

    def on_last_deal(self, state: S) -> S | None:
        """The same game, set to end with the deal in hand; None if no other deal could follow."""
        return None

    # In a game with a `buy_in`

    def jetons(self, state: S) -> Sequence[int]:
        """Every heap of jetons on the table: stacks, bets and pots. Tests see that none is lost."""
        return ()

    def bets(self, state: S, seat: Seat) -> Bets | None:
        """What a seat has on the cloth, in a game played by betting from a stack.

        A server's limits are checked against it after a move, so a move that adds a stake must
        settle nothing: leave that to a later step, or to a forced move.
        """
        return None

    def stop(self, state: S, chance: Chance) -> Step[S]:
        """Called off before its end: pay out whatever is on the table."""
        return state, []

    def walkover(self, state: S, winner: Seat, chance: Chance) -> Step[S]:
        """Like `stop`, when every other seat has given up: a pot that is the prize goes to this."""
        return self.stop(state, chance)
