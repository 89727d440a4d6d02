"""What the damier and its miniature have in common."""

from collections.abc import Callable
from typing import TypeAlias

from PIL import Image

from games.kit.boards.damier.board import WHITE, place
from render.core.style import RED, mix
from render.kit.boards.duel import SIDE

Piece: TypeAlias = Callable[[int, int, str], Image.Image]
"""A sprite from a side, a size and a label."""

CELL = SIDE // 10
DARK = (140, 92, 54)
TAKEN = mix(RED, DARK, 0.4)


def seen_from(near: int, square: int) -> tuple[int, int]:
    """Column and row, with that side at the bottom."""
    return place(square if near == WHITE else 51 - square)
