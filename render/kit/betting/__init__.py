"""The casino's table: the last throw, a tapis with chips on it, and the players."""

from render.kit.betting.cloth import CLOTH_TOP, LEFT, RIGHT, Cloth, Field, Place, cloth
from render.kit.betting.table import paint_table

__all__ = ["CLOTH_TOP", "LEFT", "RIGHT", "Cloth", "Field", "Place", "cloth", "paint_table"]
