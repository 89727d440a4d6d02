"""The contract of a robot. A game's package exports its own beside its `Game`."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

from games.core import Chance, Game
from games.core.contract.effort import Effort
from games.core.contract.values import Unit, Values

V = TypeVar("V")


class Robot(ABC, Generic[V]):
    """Plays a game whose views are `V`. It keeps nothing from one decision to the next.

    `self.game` gives `legal` and `imagine`. Its chance is its own, and tells nothing of the game's.
    """

    def __init__(self, game: Game[Any, V]) -> None:
        self.game = game

    @abstractmethod
    def weigh(self, view: V, effort: Effort, chance: Chance) -> Values[Any]:
        """Value a waiting seat's moves. The work is bounded by a count, never by time."""


class Indifferent(Robot[V]):
    """For a game of pure luck, where one move is as good as another: it plays the first."""

    def weigh(self, view: V, effort: Effort, chance: Chance) -> Values[str]:
        return Values(dict.fromkeys(self.game.legal(view), 0), Unit.NONE)
