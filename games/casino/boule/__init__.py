"""La boule: nine numbers, of which the 5 is the bank's."""

from games.casino.boule.rules import Boule
from games.robots.banking import Bettor

__all__ = ["Bettor", "Boule"]
