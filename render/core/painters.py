"""Finds a game's painter: `paint(scene, say, draft)` in `render/<family>/<game id>`.

The `scene` is all that the reader knows, `say` makes a string of a `Text`, and the `draft` holds
the taps of an unfinished move. Colours and sizes are in `style.py`. All pictures share 256 colours,
so a wide gradient shows bands.
"""

from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from typing import Any, TypeAlias

from games.catalog import CATALOG, module_name
from games.core import Draft, Scene, Speaker
from render.core.avatars import Avatar
from render.core.canvas import Canvas
from render.core.company import drawing
from render.core.lettering import legible

Painter: TypeAlias = Callable[[Scene[Any], Speaker, Draft], Canvas]


def paint(
    scene: Scene[Any],
    language: str,
    names: Sequence[str] = (),
    draft: Draft = (),
    avatars: Sequence[Avatar | None] = (),
) -> bytes:
    return painted(scene, language, names, draft, avatars).png()


def painted(
    scene: Scene[Any],
    language: str,
    names: Sequence[str],
    draft: Draft = (),
    avatars: Sequence[Avatar | None] = (),
) -> Canvas:
    with drawing(names, avatars):
        return _painter(scene.game)(scene, Speaker(language, names, legible), draft)


@cache
def _painter(game_id: str) -> Painter:
    module = import_module(f"render.{CATALOG[game_id].family}.{module_name(game_id)}")
    painter: Painter = module.paint
    return painter
