"""La passe dix: three dice, up to 10 or beyond."""

from games.casino.passe_dix.rules import PasseDix
from games.robots.banking import Bettor

__all__ = ["Bettor", "PasseDix"]
