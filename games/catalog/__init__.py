"""The games of the box: every module of a family's package is one, and is named after its id."""

import pkgutil
import sys
from collections.abc import Iterator, Mapping
from importlib import import_module
from inspect import isabstract
from types import MappingProxyType, ModuleType
from typing import Any

from games.coaching import Coach
from games.core import FAMILIES, AnyGame, Game
from games.core.contract.listing import Listing
from games.robots.robot import Indifferent, Robot


def _games() -> Iterator[AnyGame]:
    for family in FAMILIES:
        for found in pkgutil.iter_modules(import_module(f"games.{family}").__path__):
            yield game_in(import_module(f"games.{family}.{found.name}"))


def game_in(module: ModuleType) -> AnyGame:
    """The game that a family's module holds, or a `TypeError` that tells its author what to fix."""
    _, family, name = module.__name__.split(".")
    found = [
        member
        for member in vars(module).values()
        if isinstance(member, type)
        and issubclass(member, Game)
        and module_name(getattr(member, "id", "")) == name
    ]
    if len(found) != 1:
        raise TypeError(
            f"{module.__name__} must define or import one Game whose id gives the name {name!r},"
            f" and has {len(found)}. Code that games share belongs in games/kit/."
        )
    rules = found[0]
    if missing := [field for field in Listing.__annotations__ if not hasattr(rules, field)]:
        raise TypeError(f"{rules.__name__} must declare {', '.join(missing)}")
    if rules.family != family:
        raise TypeError(f"{rules.__name__} is in games/{family}/ but its family is {rules.family}")
    game = rules()
    game.robot = _robot_in(module, game).weigh
    return game


def _robot_in(module: ModuleType, game: AnyGame) -> Robot[Any]:
    """The robot that the same module holds. A game of pure luck may go without."""
    found: list[type[Robot[Any]]] = _classes_in(module, Robot)
    if not found and game.nature == "luck":
        return Indifferent(game)
    if len(found) != 1:
        raise TypeError(f"{module.__name__} must define or import one Robot, and has {len(found)}")
    return found[0](game)


def coach_of(game: AnyGame) -> Coach[Any]:
    """The coach that the game's module exports, or else one that knows only the values."""
    module = sys.modules.get(f"games.{getattr(game, 'family', '')}.{module_name(game.id)}")
    found = _classes_in(module, Coach) if module else []
    if len(found) > 1:
        raise TypeError(f"{game.id} must export one Coach at most, and has {len(found)}")
    coach: Coach[Any] = (found[0] if found else Coach)(game)
    return coach


def _classes_in(module: ModuleType, base: type) -> list[type[Any]]:
    """Those that could be made, less the bases that were imported to define the others."""
    found = [
        member
        for member in vars(module).values()
        if isinstance(member, type) and issubclass(member, base) and not isabstract(member)
    ]
    return [one for one in found if not any(one in other.__mro__[1:] for other in found)]


def module_name(game_id: str) -> str:
    """`nain-jaune` lives in `nain_jaune`, and `421` in `jeu_421`."""
    return ("jeu_" if game_id[:1].isdigit() else "") + game_id.replace("-", "_")


CATALOG: Mapping[str, AnyGame] = MappingProxyType({game.id: game for game in _games()})
