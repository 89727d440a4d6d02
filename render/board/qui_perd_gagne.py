"""Qui perd gagne: the damier as it is."""

from render.kit.boards.damier import paint

__all__ = ["paint"]
