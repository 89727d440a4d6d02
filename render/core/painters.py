"""Finds a game's painter: `paint(scene, say, draft)` in `render/<family>/<game id>`."""

import threading
from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from typing import Any, TypeAlias

from games.catalog import CATALOG, module_name
from games.core import Draft, Scene, Speaker
from render.core.canvas import Canvas
from render.core.lettering import legible

Painter: TypeAlias = Callable[[Scene[Any], Speaker, Draft], Canvas]

# The fonts are shared, and FreeType faces must not be used by two threads at once.
DRAWING = threading.Lock()


def paint(scene: Scene[Any], language: str, names: Sequence[str] = (), draft: Draft = ()) -> bytes:
    return painted(scene, language, names, draft).png()


def painted(scene: Scene[Any], language: str, names: Sequence[str], draft: Draft = ()) -> Canvas:
    with DRAWING:
        return _painter(scene.game)(scene, Speaker(language, names, legible), draft)


@cache
def _painter(game_id: str) -> Painter:
    module = import_module(f"render.{CATALOG[game_id].family}.{module_name(game_id)}")
    painter: Painter = module.paint
    return painter
