"""Matador: the race round the tablier."""

from render.race.jacquet import paint

__all__ = ["paint"]
