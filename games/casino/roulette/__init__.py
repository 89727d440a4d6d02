"""La roulette: 37 numbers, and 161 spots to bet on."""

from games.casino.roulette.rules import Roulette
from games.coaching.reasons.betting import BettingCoach
from games.robots.banking import Bettor

__all__ = ["BettingCoach", "Bettor", "Roulette"]
