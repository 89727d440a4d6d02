"""A seat's decision, handed to a robot or a coach as a task.

A task may be run later or in another process, which learns no secret by it.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from games.catalog import coach_of
from games.coaching.advice import advise
from games.core import AnyGame, Chance, Order, Seat, Text
from games.robots import Effort, Values, unweighed

LEVELS = (1, 2, 3)
ENGINE_LEVEL = 4


class Question(NamedTuple):
    game: AnyGame
    seat: Seat
    view: Any
    chance: Chance
    passes: bool  # a stand-in never bets the jetons of the player whose seat it keeps

    def move(self, effort: Effort) -> Callable[[], str]:
        return partial(_move_of, self._thought(effort))

    def values(self, effort: Effort) -> Callable[[], Values[str]]:
        return partial(_values_of, self._thought(effort))

    def advice(self, effort: Effort) -> Callable[[], tuple[str, Text]]:
        return partial(advise, coach_of(self.game), self.view, self.seat, effort, self.chance)

    def _thought(self, effort: Effort) -> Callable[[], Values[Any]]:
        game, view, level = self.game, self.view, effort.level
        if level not in LEVELS and not (level == ENGINE_LEVEL and game.has_engine):
            raise ValueError(f"level must be one of {LEVELS}, not {level!r}")
        passing = self.passes and game.default_move(view, self.chance)
        if move := passing or game.orders(view).get(Order.THROW):
            return partial(unweighed, move)
        spent = effort if level > 1 else effort._replace(share=1)
        return partial(game.robot, view, spent, self.chance)


def _move_of(thought: Callable[[], Values[Any]]) -> str:
    return thought().move


def _values_of(thought: Callable[[], Values[Any]]) -> Values[str]:
    return thought().spelt()
