"""Le jeu du sept: two dice, under or over 7."""

from games.casino.sept.rules import Sept
from games.robots.banking import Bettor

__all__ = ["Bettor", "Sept"]
