"""Matador: the race round the tablier."""

from render.kit.boards.tablier import paint_race as paint

__all__ = ["paint"]
