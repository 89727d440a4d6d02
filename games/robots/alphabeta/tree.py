"""What a game tells the search of itself."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from games.robots.budget import Budget

P = TypeVar("P")
M = TypeVar("M")

WIN = 1_000_000
"""The value of a won game, less one for each move until then. Estimates stay under half of it."""

DECIDED = WIN // 2
INFINITE = 2 * WIN


class Tree(ABC, Generic[P, M]):
    """A game over positions `P` and moves `M`. Every value is for the side to move.

    Positions are immutable and hashable, so that none is searched twice.
    """

    margin = 0
    """How much an estimate may change with each further move searched; 0 if there is no telling."""
    reduces_from = 3
    """The least depth at which a selective search looks less far along late moves."""
    ranks_quiet_moves = False
    """Whether `moves` orders those better than their success elsewhere in the search would."""

    @abstractmethod
    def moves(self, position: P) -> Sequence[M]:
        """All the legal moves, the loud ones first."""

    @abstractmethod
    def after(self, position: P, move: M) -> P:
        """The next position."""

    def after_passing(self, position: P) -> P | None:
        """The other side to move, wherever some move is sure to be better than none."""
        return None

    @abstractmethod
    def estimate(self, position: P) -> int:
        """How good a quiet position looks."""

    def result(self, position: P) -> int | None:
        """`WIN`, `-WIN` or 0 if the game has ended other than for lack of moves."""
        return None

    def stuck(self, position: P) -> int:
        """The value of having no move."""
        return -WIN

    def must_answer(self, position: P) -> bool:
        """Whether no estimate holds, as in check: then every move is followed past the depth."""
        return False

    def loud_moves(self, position: P) -> Sequence[M]:
        """Moves such as captures, to be followed past the depth if they beat the estimate."""
        return ()

    def keeps_turn(self, position: P, move: M) -> bool:
        """Whether the same side moves again after this move."""
        return False

    def is_loud(self, move: M) -> bool:
        """Whether a move is always searched to the full depth, as a capture is."""
        return False

    def gain(self, position: P, move: M) -> int:
        """The most by which a move can raise the estimate."""
        return INFINITE

    def at_the_horizon(
        self, position: P, depth: int, alpha: int, beta: int, budget: Budget
    ) -> int | None:
        """The value near the end of a selective search, if the game has a quicker way to it."""
        return None

    def name(self, move: M) -> str:
        """A move as `Match.play` reads it."""
        return str(move)
