"""La roulette: 37 numbers, and 161 spots to bet on."""

from games.casino.roulette.rules import Roulette
from games.robots.banking import Bettor

__all__ = ["Bettor", "Roulette"]
