"""La boule: nine numbers, of which the 5 is the bank's."""

from games.casino.boule.rules import Boule
from games.coaching.reasons.betting import BettingCoach
from games.robots.banking import Bettor

__all__ = ["BettingCoach", "Bettor", "Boule"]
