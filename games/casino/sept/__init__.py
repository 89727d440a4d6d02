"""Le jeu du sept: two dice, under or over 7."""

from games.casino.sept.rules import Sept
from games.coaching.reasons.betting import BettingCoach
from games.robots.banking import Bettor

__all__ = ["BettingCoach", "Bettor", "Sept"]
