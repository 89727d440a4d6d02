"""Le jeu du sept: two dice, under or over 7."""

from games.casino.sept.rules import Sept

__all__ = ["Sept"]
